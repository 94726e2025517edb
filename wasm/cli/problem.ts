// The problem that a command is given: one of the six, a package, or the user's own.
import { existsSync } from 'node:fs';
import type { SourceFile } from '../judge/class/submissions.ts';
import { isPackageName } from '../judge/package/contents.ts';
import { FORMAT_PATH, openPackage } from '../judge/package/open.ts';
import type { Problem } from '../judge/problem.ts';
import { builtinProblem } from '../judge/problems/builtin.ts';
import { type CustomProblem, customProblem, type ProblemTools } from '../judge/problems/custom.ts';
import type { InputFormat, ProblemDescription } from '../judge/problems/description.ts';
import { compile } from '../run/native/compile.ts';
import { isAuto, type SandboxChoice } from './arguments.ts';
import { CommandError, exitOnSignals, unwrapFile, usageError } from './exit.ts';
import { treeAt } from './file-trees.ts';
import { decode, engine } from './program.ts';
import { printError, showStatusLine } from './terminal.ts';

const NO_REFERENCE =
  'The problem has no right solution, so only its own tests have an expected output, and a wrong answer cannot be shrunk. If you have one, use "jumpboard compare".';

/** A puzzle's name wins over a folder of that name, which can be written "./NAME". */
export async function isPath(puzzle: string): Promise<boolean> {
  const described = (await engine()).call('describe', { puzzle, input: null });
  if (described.ok || isAuto(puzzle)) {
    return false;
  }
  if (/[/\\]/.test(puzzle) || isPackageName(puzzle) || existsSync(puzzle)) {
    return true;
  }
  throw usageError(`${described.error.message} Or give the path of a problem.`);
}

/** `seconds` replaces the package's own time limit. */
export async function describePath(path: string, seconds?: number): Promise<ProblemDescription> {
  const tree = await treeAt(path);
  if (!('list' in tree) && !isPackageName(path)) {
    throw new CommandError(`${path}: a problem is a folder, or a .zip or .kpp file`);
  }
  const { description } = unwrapFile(path, await openPackage([tree], decode));
  return { ...description, seconds: seconds ?? description.seconds };
}

export async function nativeTools({ sandbox }: SandboxChoice): Promise<ProblemTools> {
  exitOnSignals();
  return {
    engine: await engine(),
    compile: (code) => compile(code, { isSandboxed: sandbox }),
    onProgress: showStatusLine,
  };
}

/** A guess is shown, so that it can be saved and corrected. `advice` says how to use it then. */
export function printSetup(notes: readonly string[], format?: InputFormat, advice = ''): void {
  showStatusLine('');
  for (const note of notes) {
    printError(`jumpboard: note: ${note}`);
  }
  if (format?.isGuess) {
    printError(`--- input format, guessed from the tests ---\n${format.text.trimEnd()}`);
    printError(`--- To correct it, or to add the statement's limits, ${advice} ---\n`);
  }
}

export async function buildProblem(
  description: ProblemDescription,
  advice: string,
  { files, sandbox }: SandboxChoice & { readonly files?: string },
): Promise<CustomProblem> {
  // With --files, a reference may use those files too.
  const namedFiles = files === undefined ? undefined : { name: files, required: false };
  const isReference = ({ name }: SourceFile): boolean => name === description.references[0]?.name;
  const problem = await customProblem(description, {
    ...(await nativeTools({ sandbox })),
    compile: (code) =>
      compile(code, {
        namedFiles: isReference(code) ? namedFiles : undefined,
        isSandboxed: sandbox,
      }),
  });
  const lacks = description.references.length === 0 ? [NO_REFERENCE] : [];
  printSetup([...problem.notes, ...lacks], problem.format, advice);
  return problem;
}

export const SAVE_IN_PACKAGE = `save it in the problem as ${FORMAT_PATH}`;

/** Rejects with a ProblemFault if one of a package's own parts fails. */
export async function openProblem(
  puzzle: string,
  { timeLimit: seconds, sandbox }: SandboxChoice & { readonly timeLimit?: number },
): Promise<Problem> {
  return (await isPath(puzzle))
    ? buildProblem(await describePath(puzzle, seconds), SAVE_IN_PACKAGE, { sandbox })
    : builtinProblem(await engine(), puzzle, seconds);
}
