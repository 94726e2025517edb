import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { inMegabytes } from '../judge/class/files.ts';
import { PACKAGE_LIMITS } from '../judge/package/contents.ts';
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
import { buildProblem } from './problem.ts';
import { compileFor, readSource, readText } from './program.ts';
import { OWN_PROBLEM } from './report.ts';
import { addSearchOptions, type SearchOptions, search } from './stress.ts';

const ANSWER_ENDINGS = ['.ans', '.out'];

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

/** The output of NAME.in may lie beside it. */
async function sampleAt(path: string): Promise<StoredTest> {
  const { name, bytes } = await readInput(path);
  if (bytes.length > PACKAGE_LIMITS.testBytes) {
    throw new CommandError(`${name}: it is larger than ${inMegabytes(PACKAGE_LIMITS.testBytes)}`);
  }
  const beside = path.endsWith('.in')
    ? ANSWER_ENDINGS.map((end) => path.replace(/\.in$/, end))
    : [];
  const answerPath = beside.find((each) => existsSync(each));
  return sample(name, bytes, answerPath && (await readInput(answerPath)).bytes);
}

async function describe(
  reference: string,
  samples: readonly string[],
  { format, generator, validator = [], checker, tolerance, timeLimit }: CompareOptions,
): Promise<ProblemDescription> {
  if (samples.length === 0 && format === undefined && generator === undefined) {
    throw usageError('give a sample input, or --format, or --generator\nTry --help.');
  }
  return {
    ...EMPTY_PROBLEM,
    seconds: timeLimit,
    references: [await readSource(reference)],
    tests: await Promise.all(samples.map(sampleAt)),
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
  // The two compilers work at the same time.
  const [problem, program] = await Promise.all([
    buildProblem(description, 'save it as FILE, and add --format FILE', options.files).catch(
      (error: unknown) => {
        const line = error instanceof ProblemFault && error.part === 'format' && error.details.line;
        throw line ? new CommandError(`${options.format}:${line}:1: ${error.message}`) : error;
      },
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
    .argument('[sample...]', 'input files; NAME.ans or NAME.out beside NAME.in is its output')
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
