import { existsSync, statSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { inMegabytes } from '../judge/class/files.ts';
import { isPackageName, PACKAGE_LIMITS } from '../judge/package/contents.ts';
import { ProblemFault } from '../judge/problem.ts';
import {
  EMPTY_PROBLEM,
  type ProblemDescription,
  type StoredTest,
  sample,
  toleranceFlags,
} from '../judge/problems/description.ts';
import { platformOf } from '../judge/problems/toolbox.ts';
import { refuseMissing } from './arguments.ts';
import { CommandError, usageError } from './exit.ts';
import { readInput } from './files.ts';
import { buildProblem, describePath } from './problem.ts';
import { compileFor, readSource, readText } from './program.ts';
import { OWN_PROBLEM } from './report.ts';
import { addSearchOptions, type SearchOptions, search } from './stress.ts';

const ANSWER_ENDINGS = ['.ans', '.out'];
const SAVE_AS_FILE = 'save it as FILE, and add --format FILE';

interface CompareOptions extends SearchOptions {
  readonly format?: string;
  readonly generator?: string;
  readonly validator?: readonly string[];
  readonly checker?: string;
  readonly tolerance?: number;
}

function parseTolerance(given: string): number {
  if (given.trim() === '' || !(Number(given) >= 0 && Number.isFinite(Number(given)))) {
    throw new InvalidArgumentError('Expected a number, 0 or more, such as 1e-6.');
  }
  return Number(given);
}

/** Where the output of NAME.in may lie. */
function answerPathsOf(path: string): string[] {
  return path.endsWith('.in') ? ANSWER_ENDINGS.map((end) => path.replace(/\.in$/, end)) : [];
}

async function samplesAt(path: string): Promise<readonly StoredTest[]> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() || isPackageName(path)) {
    return (await describePath(path)).tests;
  }
  if (ANSWER_ENDINGS.some((end) => path.endsWith(end))) {
    throw new CommandError(
      `${path}: it is named as an output. Give the NAME.in that lies beside it.`,
    );
  }

  const { name, bytes } = await readInput(path);
  if (bytes.length > PACKAGE_LIMITS.testBytes) {
    throw new CommandError(`${name}: it is larger than ${inMegabytes(PACKAGE_LIMITS.testBytes)}`);
  }
  const answerPath = answerPathsOf(path).find((each) => existsSync(each));
  return [sample(name, bytes, answerPath && (await readInput(answerPath)).bytes)];
}

/** A pattern such as samples/* names the outputs too. */
async function samplesIn(paths: readonly string[]): Promise<StoredTest[]> {
  const answerPaths = paths.flatMap(answerPathsOf);
  const inputPaths = paths.filter((path) => !answerPaths.includes(path));
  return (await Promise.all(inputPaths.map(samplesAt))).flat();
}

async function describe(
  reference: string,
  samples: readonly string[],
  { format, generator, validator = [], checker, tolerance, timeLimit }: CompareOptions,
): Promise<ProblemDescription> {
  const references = [await readSource(reference)];
  if (samples.length === 0 && format === undefined && generator === undefined) {
    throw usageError('give a sample input, or --format, or --generator\nTry --help.');
  }
  return {
    ...EMPTY_PROBLEM,
    seconds: timeLimit,
    references,
    tests: await samplesIn(samples),
    format: format === undefined ? undefined : { text: await readText(format), isGuess: false },
    generator: generator === undefined ? undefined : await readSource(generator),
    validators: await Promise.all(validator.map(readSource)),
    checker: checker === undefined ? undefined : await readSource(checker),
    flags: tolerance === undefined ? [] : toleranceFlags(tolerance),
  };
}

async function compare(
  source: string,
  reference: string,
  samples: string[],
  options: CompareOptions,
): Promise<void> {
  const code = await readSource(source);
  const description = await describe(reference, samples, options);
  function placeInFormat(error: unknown): never {
    if (error instanceof ProblemFault && error.part === 'format' && error.details.line) {
      const { line, column } = error.details;
      throw new CommandError(`${options.format}:${line}:${column}: ${error.message}`);
    }
    throw error;
  }

  // The two compilers work at the same time. All these programs are the user's own choice.
  const [problem, program] = await Promise.all([
    buildProblem(description, SAVE_AS_FILE, { files: options.files, sandbox: false }).catch(
      placeInFormat,
    ),
    compileFor({ limits: { platform: platformOf(description) } }, code, options.files),
  ]);
  await search(problem, program, { ...options, wording: OWN_PROBLEM, source });
}

function fileOption(flags: string, description: string): Option {
  return new Option(flags, description).argParser((given) => refuseMissing('The file', given));
}

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('hunt for a small input on which two programs disagree, for any problem')
    .argument('<source>', 'the program to test: a C, C++, Python, JavaScript or Java file')
    .argument('<reference>', 'a right solution, which may be slow')
    .argument(
      '[sample...]',
      'input files, or folders of them; NAME.ans or NAME.out beside NAME.in is its output',
    )
    .addOption(fileOption('--format <FILE>', 'the input format, or a .ctd (default: a guess)'))
    .addOption(fileOption('--generator <SOURCE>', 'prints an input, given a seed as its argument'))
    .option(
      '--validator <SOURCE>',
      'exits with 42 or 0 if its input is legal; may be repeated',
      (given, earlier: string[] = []) => [...earlier, refuseMissing('The file', given)],
    )
    .addOption(
      fileOption('--checker <SOURCE>', "judges an output, by Kattis's or testlib's convention"),
    )
    .addOption(
      new Option(
        '--tolerance <X>',
        'the absolute or relative error that a number may have',
      ).argParser(parseTolerance),
    );
  addSearchOptions(command).action(compare);
}
