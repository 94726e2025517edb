import type { Command } from 'commander';
import { randomSeed } from '../api/basics.ts';
import { languageOfFile } from '../api/languages.ts';
import { type HuntProgress, hunt } from '../judge/hunt.ts';
import { type Coverage, describeOldStandard, type Failed } from '../judge/outcome.ts';
import type { Problem } from '../judge/problem.ts';
import type { Compiled, Executable } from '../judge/runner.ts';
import { describeFault } from '../judge/verdict.ts';
import {
  filesOption,
  judgeArgument,
  parseSeconds,
  refuseMissing,
  type SandboxChoice,
  sandboxOption,
  seedOption,
  timeLimitOption,
} from './arguments.ts';
import { CommandError, EXIT_WRONG, exitOnSignals, usageError } from './exit.ts';
import { writeOutput } from './files.ts';
import { baseOption } from './link.ts';
import { isPath, openProblem } from './problem.ts';
import { openProgram } from './program.ts';
import {
  describeCompileError,
  describeConclusion,
  describeFailure,
  describeLink,
  describePass,
  describeProblemFault,
  describeProgress,
  describeWarning,
  PACKAGE,
  PUZZLE,
  type Wording,
} from './report.ts';
import { print, showStatusLine } from './terminal.ts';

const MAX_OUTPUT_BYTES_IN_LINK = 1024 * 1024;

export interface SearchOptions {
  readonly seed?: number;
  readonly seconds: number;
  readonly timeLimit?: number;
  readonly save?: string;
  readonly files?: string;
  readonly base: string;
}

interface Search extends SearchOptions {
  readonly wording: Wording;
  /** The program's file, or the first word of its command. */
  readonly source: string;
}

/** The failing input is printed at once, since naming its mistake may take a while. */
function showProgress(progress: HuntProgress, wording: Wording): void {
  if (progress.phase === 'diagnosing') {
    showStatusLine('');
    print(describeFailure(progress.failed, wording));
  }
  showStatusLine(describeProgress(progress, wording));
}

async function reportPass(
  tried: Coverage,
  program: Executable,
  { seconds, wording, source }: Search,
): Promise<void> {
  print(describePass(tried, seconds, wording));
  // The pass stands, even if this check cannot be made.
  const feature = await program.newerFeature?.().catch(() => undefined);
  if (feature !== undefined) {
    print(`\n${describeOldStandard(languageOfFile(source))}\n${describeFault(feature)}`);
  }
}

function reportFailure(failed: Failed, problem: Problem, options: Search): void {
  const { input, run, caseIndex = 0 } = failed.found;
  const link = problem.link?.(input, run.output.subarray(0, MAX_OUTPUT_BYTES_IN_LINK), caseIndex);
  for (const paragraph of describeConclusion(failed, options.seconds, options.wording)) {
    print(`\n${paragraph}`);
  }
  if (link !== undefined) {
    print(`\n${describeLink(link, options.base)}`);
  }
  if (options.save !== undefined) {
    writeOutput(options.save, input);
    print(`The input is saved in ${options.save}`);
  }
}

/** Hunts, prints the outcome, and sets the exit status. */
export async function search(problem: Problem, program: Compiled, options: Search): Promise<void> {
  if (program.kind === 'compile error') {
    print(describeCompileError(program));
    process.exitCode = EXIT_WRONG;
    return;
  }

  const { seed = randomSeed(), seconds, wording } = options;
  print(`seed ${seed} (to repeat this run, add --seed ${seed})`);
  for (const warning of program.warnings ?? []) {
    print(describeWarning(warning));
  }
  const onProgress = (progress: HuntProgress): void => showProgress(progress, wording);
  const outcome = await hunt(problem, program, { seed, seconds, onProgress });
  showStatusLine('');

  if (outcome.kind === 'problem fault') {
    throw new CommandError(describeProblemFault(outcome));
  }
  if (outcome.kind === 'failed') {
    process.exitCode = EXIT_WRONG;
    reportFailure(outcome, problem, options);
  } else {
    await reportPass(outcome.tried, program, options);
  }
}

async function stress(
  puzzle: string,
  command: string[],
  options: SearchOptions & SandboxChoice,
): Promise<void> {
  const [source = ''] = command;
  const mistyped = [puzzle, source].find((word) => word.startsWith('-'));
  if (mistyped !== undefined) {
    throw usageError(`unknown option '${mistyped}'\nTry --help.`);
  }

  const wording = (await isPath(puzzle)) ? PACKAGE : PUZZLE;
  const problem = await openProblem(puzzle, options);
  exitOnSignals();
  const program = await openProgram(problem, command, options.files);
  await search(problem, program, { ...options, wording, source });
}

export function addSearchOptions(command: Command): Command {
  return command
    .addOption(seedOption())
    .option(
      '--seconds <N>',
      'how long to search; the fixed tests are always finished',
      parseSeconds,
      10,
    )
    .addOption(timeLimitOption())
    .option('--save <FILE>', 'write the failing input to this file', (given) =>
      refuseMissing('FILE', given),
    )
    .addOption(filesOption())
    .addOption(baseOption());
}

export function addStress(program: Command): void {
  const command = program
    .command('stress')
    .description('hunt for a small input that a program gets wrong')
    .usage('<puzzle> [options] <source> | <puzzle> [options] -- <command...>')
    .addArgument(judgeArgument())
    .argument(
      '<command...>',
      'a C, C++, Python, JavaScript or Java file; or a program and its arguments, started without a shell',
    )
    // PowerShell drops the "--" on its way here, and the program's own options then look like ours.
    .allowUnknownOption();
  addSearchOptions(command).addOption(sandboxOption()).action(stress);
}
