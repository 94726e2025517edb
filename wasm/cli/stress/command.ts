import { writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import { randomSeed } from '../../api/basics.ts';
import { load } from '../../api/engine.ts';
import { resolvePuzzle, seedOption } from '../arguments.ts';
import { CommandError, EXIT_WRONG, unwrap } from '../exit.ts';
import { reasonOf } from '../files.ts';
import { baseOption } from '../link.ts';
import { Hunt } from './hunt.ts';
import { describeFailure, describeLink } from './report.ts';
import { Runner } from './runner.ts';

interface StressOptions {
  readonly seed?: number;
  readonly seconds: number;
  readonly timeLimit: number;
  readonly save?: string;
  readonly files?: string;
  readonly base: string;
}

function seconds(given: string): number {
  if (!(Number(given) > 0 && Number.isFinite(Number(given)))) {
    throw new InvalidArgumentError('Expected a number of seconds above 0.');
  }
  return Number(given);
}

function plainName(given: string): string {
  if (!/^\w[\w.-]*$/.test(given)) {
    throw new InvalidArgumentError('Expected a plain name with no folder, such as chkr.');
  }
  return given;
}

/** One line that rewrites itself, on a terminal only. */
function showProgress(line: string): void {
  if (process.stderr.isTTY) {
    process.stderr.write(`\r\x1b[K${line}`);
  }
}

function cleanUpOnExit(runner: Runner): void {
  process.on('exit', () => {
    showProgress('');
    runner.close();
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

function save(path: string, input: Uint8Array): void {
  try {
    writeFileSync(path, input);
    console.log(`The input is saved in ${path}`);
  } catch (error) {
    throw new CommandError(`${path}: cannot write it: ${reasonOf(error)}`);
  }
}

async function stress(puzzle: string, command: string[], options: StressOptions): Promise<void> {
  const engine = await load();
  const { id } = resolvePuzzle(engine, puzzle);
  const runner = new Runner({ ...options, command });
  cleanUpOnExit(runner);

  const seed = options.seed ?? randomSeed();
  console.log(`seed ${seed} (to repeat this run, add --seed ${seed})`);
  const hunt = new Hunt(engine, puzzle, runner, showProgress);
  const caught = await hunt.search(seed, options.seconds);
  showProgress('');
  if (caught === undefined) {
    console.log(`No mistake found: the program passed all ${hunt.runs} inputs.`);
    return;
  }

  process.exitCode = EXIT_WRONG;
  const { failure, bytesBefore: size } = caught;
  const shrunk = failure.input.length < size ? `, and shrunk from ${size} bytes` : '';
  console.log(`Input ${hunt.runs + 1} failed. It came from ${caught.origin}${shrunk}.`);
  console.log('Its origin need not name your mistake: the input itself is the clue.\n');
  console.log(describeFailure(failure, unwrap(engine.solve(id, failure.input)).output));
  console.log(`\n${describeLink(id, failure, options.base)}`);
  if (options.save !== undefined) {
    save(options.save, failure.input);
  }
}

export function addStress(program: Command): void {
  program
    .command('stress')
    .description('hunt for a small input that a program gets wrong')
    .usage('<puzzle> [options] -- <command...>')
    .argument('<puzzle>', "a puzzle id, or a judge's name for it to keep to that judge's limits")
    .argument('<command...>', 'the program and its arguments, started without a shell')
    .addOption(seedOption())
    .option('--seconds <N>', 'how long to search', seconds, 10)
    .option('--time-limit <N>', 'the seconds that one run may take', seconds, 3)
    .option('--save <FILE>', 'write the failing input to this file')
    .option('--files <NAME>', 'for a program that reads NAME.in and writes NAME.out', plainName)
    .addOption(baseOption())
    .action(stress);
}
