// How to call Emscripten's programs, whether they were found or installed.
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { getTool, placeInCache } from './install.ts';
import { BINARYEN, EMSCRIPTEN } from './tools.ts';

export interface Emscripten {
  /** The folder that holds emcc, emcmake and em-config. */
  readonly programs: string;
  readonly env: NodeJS.ProcessEnv;
}

export async function getEmscripten(): Promise<Emscripten> {
  const emcc = await getTool(EMSCRIPTEN);
  const env: NodeJS.ProcessEnv = {};
  if (emcc === placeInCache(EMSCRIPTEN)) {
    env.EM_BINARYEN_ROOT = join(await getTool(BINARYEN), '../..');
  }
  return { programs: dirname(emcc), env };
}

/** One of Emscripten's own settings, such as CACHE. */
export async function emscriptenSetting(name: string): Promise<string> {
  const { programs, env } = await getEmscripten();
  const options = { encoding: 'utf8', env: { ...process.env, ...env } } as const;
  return execFileSync(join(programs, 'em-config'), [name], options).trim();
}
