import { writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import { randomSeed } from '../api/basics.ts';
import { load } from '../api/engine.ts';
import { diagnose } from '../api/hunt/diagnose.ts';
import { isMinor } from '../api/hunt/findings.ts';
import { hunt } from '../api/hunt/hunt.ts';
import { CompileError } from '../run/build.ts';
import type { ProcessRunner } from '../run/process.ts';
import { reasonOf } from '../run/system-error.ts';
import { resolvePuzzle, seedOption } from './arguments.ts';
import { CommandError, EXIT_WRONG, unwrap, usageError } from './exit.ts';
import { baseOption } from './link.ts';
import { runnerFor } from './program.ts';
import {
  describeCompileError,
  describeCounterexample,
  describeLink,
  describeMistake,
  describeOtherFinding,
  describePass,
  describeProgress,
  describeSearch,
} from './report.ts';
import { print, showStatusLine } from './terminal.ts';

interface StressOptions {
  readonly seed?: number;
  readonly seconds: number;
  readonly timeLimit: number;
  readonly save?: string;
  readonly files?: string;
  readonly base: string;
}

function parseSeconds(given: string): number {
  if (!(Number(given) > 0 && Number.isFinite(Number(given)))) {
    throw new InvalidArgumentError('Expected a number of seconds above 0.');
  }
  return Number(given);
}

/** An option with no value of its own takes the "--" that follows it. */
function refuseMissing(what: string, given: string): string {
  if (given.startsWith('--')) {
    throw new InvalidArgumentError(`${what} is missing: write it before "${given}".`);
  }
  return given;
}

function parseFileName(given: string): string {
  refuseMissing('NAME', given);
  if (!/^\w[\w.-]*$/.test(given)) {
    throw new InvalidArgumentError('Expected a plain name with no folder, such as chkr.');
  }
  return given;
}

function cleanUpOnExit(runner: ProcessRunner): void {
  process.on('exit', () => {
    showStatusLine('');
    runner.close();
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

function save(path: string, input: Uint8Array): void {
  try {
    writeFileSync(path, input);
    print(`The input is saved in ${path}`);
  } catch (error) {
    throw new CommandError(`${path}: cannot write it: ${reasonOf(error)}`);
  }
}

async function stress(puzzle: string, command: string[], options: StressOptions): Promise<void> {
  const mistyped = [puzzle, command[0]].find((word) => word?.startsWith('-'));
  if (mistyped !== undefined) {
    throw usageError(`unknown option '${mistyped}'\nTry --help.`);
  }

  const engine = await load();
  const info = resolvePuzzle(engine, puzzle);
  const { id } = info;
  let runner: ProcessRunner;
  try {
    runner = await runnerFor(engine, info, command, options.files);
  } catch (error) {
    if (!(error instanceof CompileError)) {
      throw error;
    }
    print(describeCompileError(error.message));
    process.exitCode = EXIT_WRONG;
    return;
  }
  cleanUpOnExit(runner);

  const seed = options.seed ?? randomSeed();
  print(`seed ${seed} (to repeat this run, add --seed ${seed})`);
  const { tried, findings } = await hunt(engine, runner, {
    puzzle,
    seed,
    seconds: options.seconds,
    timeLimit: options.timeLimit,
    onProgress: (progress) => showStatusLine(describeProgress(progress)),
  });
  showStatusLine('');

  const [counterexample, ...others] = findings;
  if (counterexample === undefined) {
    print(describePass(tried, options.seconds));
    return;
  }

  process.exitCode = EXIT_WRONG;
  const expected = unwrap(engine.solve(id, counterexample.input)).output;
  print(describeCounterexample(counterexample, expected));

  showStatusLine('Comparing with the known mistakes');
  const { timeLimit } = options;
  const mistake = await diagnose(engine, runner, { puzzle, timeLimit, failed: counterexample });
  showStatusLine('');
  if (mistake !== null) {
    print(`\n${describeMistake(mistake)}`);
  }

  for (const other of others) {
    print(`\n${describeOtherFinding(other)}`);
  }
  if (findings.every(isMinor)) {
    print(`\n${describeSearch(tried, options.seconds)}`);
  }
  print(`\n${describeLink(id, counterexample, options.base)}`);
  if (options.save !== undefined) {
    save(options.save, counterexample.input);
  }
}

export function addStress(program: Command): void {
  program
    .command('stress')
    .description('hunt for a small input that a program gets wrong')
    .usage('<puzzle> [options] <source> | <puzzle> [options] -- <command...>')
    .argument('<puzzle>', "a puzzle id, or a judge's name for it to keep to that judge's limits")
    .argument(
      '<command...>',
      'a C, C++, Python, JavaScript or Java file; or a program and its arguments, started without a shell',
    )
    .addOption(seedOption())
    .option('--seconds <N>', 'how long to search; the traps are always finished', parseSeconds, 10)
    .option('--time-limit <N>', 'the seconds that one run may take', parseSeconds, 3)
    .option('--save <FILE>', 'write the failing input to this file', (given) =>
      refuseMissing('FILE', given),
    )
    .option('--files <NAME>', 'for a program that reads NAME.in and writes NAME.out', parseFileName)
    .addOption(baseOption())
    // PowerShell drops the "--" on its way here, and the program's own options then look like ours.
    .allowUnknownOption()
    .action(stress);
}
