// The program that `stress` tests: a command, or a source file that is built first.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toText } from '../api/bytes.ts';
import type { Engine } from '../api/engine.ts';
import type { PuzzleInfo } from '../api/types.ts';
import { build, languageOf, type SourceFile } from '../run/build.ts';
import { ProcessRunner } from '../run/process.ts';
import { unwrap } from './exit.ts';
import { readInput } from './files.ts';

/** One word with a language's ending is a source file, unless it comes after "--". */
async function sourceIn(engine: Engine, words: string[]): Promise<SourceFile | undefined> {
  const [path = ''] = words;
  const language = languageOf(path);
  if (words.length > 1 || language === undefined || process.argv.includes('--')) {
    return undefined;
  }
  const { text } = unwrap(engine.call('decode', { input: (await readInput(path)).bytes }), path);
  return { path, language, text: toText(text) };
}

function commandFor(source: SourceFile): string[] {
  const folder = mkdtempSync(join(tmpdir(), 'jumpboard-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return build(source, folder);
}

/** Throws `CompileError`. `files` is the NAME of NAME.in and NAME.out, if the user gave one. */
export async function runnerFor(
  engine: Engine,
  puzzle: PuzzleInfo,
  words: string[],
  files?: string,
): Promise<ProcessRunner> {
  const source = await sourceIn(engine, words);
  const command = source === undefined ? words : commandFor(source);

  // USACO's programs open the files that are named after the problem, though some only at home.
  const name = files ?? puzzle.aliases.find((alias) => source?.text.includes(`${alias}.in`));
  return new ProcessRunner(
    command,
    name === undefined ? undefined : { name, required: name === files },
  );
}
