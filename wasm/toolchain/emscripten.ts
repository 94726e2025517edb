import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { download, firstRoute, fromConda, installOnce } from './install.ts';
import { announce, findProgram, isAtLeast, run } from './shell.ts';

const EMSCRIPTEN = '4.0.9';
// conda-forge's Emscripten brings Binaryen 117, which cannot link at -O3.
const BINARYEN = '121';

export interface Emscripten {
  /** The folder that holds emcmake. */
  readonly programs: string;
  readonly env: NodeJS.ProcessEnv;
}

function alreadyInstalled(): Emscripten | undefined {
  const inEmsdk = process.env.EMSDK && join(process.env.EMSDK, 'upstream/emscripten/emcc');
  const emcc = findProgram('emcc') ?? inEmsdk;
  if (emcc && existsSync(emcc) && isAtLeast(emcc, EMSCRIPTEN)) {
    return { programs: dirname(emcc), env: {} };
  }
  return undefined;
}

async function fromCondaForge(): Promise<Emscripten | undefined> {
  const prefix = await fromConda(EMSCRIPTEN, 'emscripten');
  const binaryen = prefix && (await fromConda(BINARYEN, 'binaryen'));
  if (!prefix || !binaryen) {
    return undefined;
  }
  // The prefix has a Node of its own. Going last on PATH keeps the user's for everything else.
  const programs = join(prefix, 'bin');
  return {
    programs,
    env: { EM_BINARYEN_ROOT: binaryen, PATH: `${process.env.PATH}${delimiter}${programs}` },
  };
}

async function fromEmsdk(): Promise<Emscripten> {
  const emsdk = await installOnce(`emsdk-${EMSCRIPTEN}`, async (folder) => {
    const archive = join(folder, 'emsdk.tar.gz');
    await download(
      `https://github.com/emscripten-core/emsdk/archive/refs/tags/${EMSCRIPTEN}.tar.gz`,
      archive,
    );
    await run('tar', ['-xzf', archive, '-C', folder, '--strip-components=1']);
    announce(`Installing Emscripten ${EMSCRIPTEN} with emsdk into ${folder}`);
    await run(join(folder, 'emsdk'), ['install', EMSCRIPTEN]);
    await run(join(folder, 'emsdk'), ['activate', EMSCRIPTEN], { quiet: true });
  });
  return {
    programs: join(emsdk, 'upstream/emscripten'),
    env: { EM_CONFIG: join(emsdk, '.emscripten') },
  };
}

export function findEmscripten(): Promise<Emscripten> {
  return firstRoute(
    [alreadyInstalled, fromCondaForge, fromEmsdk],
    `Jumpboard needs Emscripten ${EMSCRIPTEN} or later, and could not get it. Install micromamba ` +
      '(https://mamba.readthedocs.io), or Emscripten itself (https://emscripten.org) with emcc on ' +
      'PATH, and run this command again.',
  );
}

/** One of Emscripten's own settings, such as CACHE. */
export async function emscriptenSetting(name: string): Promise<string> {
  const { programs, env } = await findEmscripten();
  const options = { encoding: 'utf8', env: { ...process.env, ...env } } as const;
  return execFileSync(join(programs, 'em-config'), [name], options).trim();
}
