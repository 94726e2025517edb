// The problem and the program that `stress` and `grade` are given.
import { dirname, resolve } from 'node:path';
import { toText } from '../api/bytes.ts';
import { type Engine, load } from '../api/engine.ts';
import { languageOfFile } from '../api/languages.ts';
import type { Decode } from '../judge/class/submissions.ts';
import type { Problem } from '../judge/problem.ts';
import { builtinProblem } from '../judge/problems/builtin.ts';
import type { Compiled } from '../judge/runner.ts';
import { compile, type NativeSource } from '../run/native/compile.ts';
import { NativeProgram } from '../run/native/process.ts';
import type { NamedFiles } from '../run/native/run-folder.ts';
import { unwrap } from './exit.ts';
import { readInput } from './files.ts';

let loading: Promise<Engine> | undefined;

function engine(): Promise<Engine> {
  loading ??= load();
  return loading;
}

export async function openProblem(puzzle: string, seconds: number): Promise<Problem> {
  return builtinProblem(await engine(), puzzle, seconds);
}

export const decode: Decode = async (input) => (await engine()).call('decode', { input });

/** `files` is the NAME of --files. A NAME that the source only mentions may be unused, so is optional. */
function namedFilesOf(problem: Problem, files?: string, source = ''): NamedFiles | undefined {
  const name = files ?? problem.fileNames?.find((each) => source.includes(`${each}.in`));
  return name === undefined ? undefined : { name, required: name === files };
}

export function compileFor(
  problem: Problem,
  file: NativeSource,
  files?: string,
): Promise<Compiled> {
  const { platform } = problem.limits;
  return compile({ ...file, platform }, namedFilesOf(problem, files, file.source));
}

/** One word with a language's ending is a source file, unless it comes after "--". */
export async function openProgram(
  problem: Problem,
  words: string[],
  files?: string,
): Promise<Compiled> {
  const [name = ''] = words;
  const language = languageOfFile(name);
  if (words.length > 1 || language === undefined || process.argv.includes('--')) {
    return new NativeProgram(words, { namedFiles: namedFilesOf(problem, files) });
  }

  const { bytes } = await readInput(name);
  const source = toText(unwrap(await decode(bytes), name).text);
  const headers = resolve(dirname(name));
  return compileFor(problem, { name, language, source, headers }, files);
}
