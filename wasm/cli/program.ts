// The programs that a command is given.
import { dirname, resolve } from 'node:path';
import { type Engine, load } from '../api/engine.ts';
import { languageOfFile } from '../api/languages.ts';
import type { Decode } from '../judge/class/submissions.ts';
import { plainText } from '../judge/plain-text.ts';
import type { Limits, Problem } from '../judge/problem.ts';
import type { Compiled } from '../judge/runner.ts';
import { type CompileOptions, compile, type NativeSource } from '../run/native/compile.ts';
import { NativeProgram } from '../run/native/process.ts';
import type { NamedFiles } from '../run/native/run-folder.ts';
import { CommandError, unwrap } from './exit.ts';
import { readInput } from './files.ts';

let loading: Promise<Engine> | undefined;

export function engine(): Promise<Engine> {
  loading ??= load();
  return loading;
}

export const decode: Decode = async (input) => (await engine()).call('decode', { input });

export async function readText(path: string): Promise<string> {
  const { name, bytes } = await readInput(path);
  return plainText(unwrap(await decode(bytes), name).text);
}

export async function readSource(name: string): Promise<NativeSource> {
  const language = languageOfFile(name);
  if (language === undefined) {
    throw new CommandError(`${name}: it is not named as C, C++, Python, JavaScript or Java`);
  }
  return { name, language, source: await readText(name), headers: resolve(dirname(name)) };
}

/** What a program's build needs to know of its problem. */
interface Setting extends Pick<Problem, 'fileNames'> {
  readonly limits: Pick<Limits, 'platform'>;
}

/** `files` is the NAME of --files. A NAME that the source only mentions may be unused, so is optional. */
function namedFilesOf(problem: Setting, files?: string, source = ''): NamedFiles | undefined {
  const name = files ?? problem.fileNames?.find((each) => source.includes(`${each}.in`));
  return name === undefined ? undefined : { name, required: name === files };
}

export function compileFor(
  problem: Setting,
  file: NativeSource,
  files?: string,
  options?: Omit<CompileOptions, 'namedFiles'>,
): Promise<Compiled> {
  const { platform } = problem.limits;
  const namedFiles = namedFilesOf(problem, files, file.source);
  return compile({ ...file, platform }, { ...options, namedFiles });
}

/** One word with a language's ending is a source file, unless it comes after "--". */
export async function openProgram(
  problem: Setting,
  words: string[],
  files?: string,
): Promise<Compiled> {
  const [name = ''] = words;
  const language = languageOfFile(name);
  if (words.length > 1 || language === undefined || process.argv.includes('--')) {
    return new NativeProgram(words, { namedFiles: namedFilesOf(problem, files) });
  }
  return compileFor(problem, await readSource(name), files);
}
