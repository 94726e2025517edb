import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { randomSeed } from '../api/basics.ts';
import { languageOfFile } from '../api/languages.ts';
import { type HuntProgress, hunt } from '../judge/hunt.ts';
import { describeOldStandard } from '../judge/outcome.ts';
import { describeFault } from '../judge/verdict.ts';
import { reasonOf } from '../run/native/files.ts';
import {
  filesOption,
  judgeArgument,
  parseSeconds,
  refuseMissing,
  seedOption,
  timeLimitOption,
} from './arguments.ts';
import { CommandError, EXIT_WRONG, exitOnSignals, usageError } from './exit.ts';
import { baseOption } from './link.ts';
import { openProblem, openProgram } from './program.ts';
import {
  describeCompileError,
  describeConclusion,
  describeFailure,
  describeLink,
  describePass,
  describeProgress,
  describeWarning,
} from './report.ts';
import { print, showStatusLine } from './terminal.ts';

const MAX_OUTPUT_BYTES_IN_LINK = 1024 * 1024;

interface StressOptions {
  readonly seed?: number;
  readonly seconds: number;
  readonly timeLimit: number;
  readonly save?: string;
  readonly files?: string;
  readonly base: string;
}

function save(path: string, input: Uint8Array): void {
  try {
    writeFileSync(path, input);
    print(`The input is saved in ${path}`);
  } catch (error) {
    throw new CommandError(`${path}: cannot write it: ${reasonOf(error)}`);
  }
}

/** The failing input is printed at once, since naming its mistake may take a while. */
function showProgress(progress: HuntProgress): void {
  if (progress.phase === 'diagnosing') {
    showStatusLine('');
    print(describeFailure(progress.failed));
  }
  showStatusLine(describeProgress(progress));
}

async function stress(puzzle: string, command: string[], options: StressOptions): Promise<void> {
  const mistyped = [puzzle, command[0]].find((word) => word?.startsWith('-'));
  if (mistyped !== undefined) {
    throw usageError(`unknown option '${mistyped}'\nTry --help.`);
  }

  const problem = await openProblem(puzzle, options.timeLimit);
  exitOnSignals();
  const program = await openProgram(problem, command, options.files);
  if (program.kind === 'compile error') {
    print(describeCompileError(program));
    process.exitCode = EXIT_WRONG;
    return;
  }

  const { seed = randomSeed(), seconds } = options;
  print(`seed ${seed} (to repeat this run, add --seed ${seed})`);
  for (const warning of program.warnings ?? []) {
    print(describeWarning(warning));
  }
  const outcome = await hunt(problem, program, { seed, seconds, onProgress: showProgress });
  showStatusLine('');
  if (outcome.kind !== 'failed') {
    print(describePass(outcome.tried, seconds));
    // The pass stands, even if this check cannot be made.
    const feature = await program.newerFeature?.().catch(() => undefined);
    if (feature !== undefined) {
      print(
        `\n${describeOldStandard(languageOfFile(command[0] ?? ''))}\n${describeFault(feature)}`,
      );
    }
    return;
  }

  process.exitCode = EXIT_WRONG;
  const { input, run, caseIndex = 0 } = outcome.found;
  const link = problem.link?.(input, run.output.subarray(0, MAX_OUTPUT_BYTES_IN_LINK), caseIndex);
  for (const paragraph of describeConclusion(outcome, seconds)) {
    print(`\n${paragraph}`);
  }
  if (link !== undefined) {
    print(`\n${describeLink(link, options.base)}`);
  }
  if (options.save !== undefined) {
    save(options.save, input);
  }
}

export function addStress(program: Command): void {
  program
    .command('stress')
    .description('hunt for a small input that a program gets wrong')
    .usage('<puzzle> [options] <source> | <puzzle> [options] -- <command...>')
    .addArgument(judgeArgument())
    .argument(
      '<command...>',
      'a C, C++, Python, JavaScript or Java file; or a program and its arguments, started without a shell',
    )
    .addOption(seedOption())
    .option('--seconds <N>', 'how long to search; the traps are always finished', parseSeconds, 10)
    .addOption(timeLimitOption())
    .option('--save <FILE>', 'write the failing input to this file', (given) =>
      refuseMissing('FILE', given),
    )
    .addOption(filesOption())
    .addOption(baseOption())
    // PowerShell drops the "--" on its way here, and the program's own options then look like ours.
    .allowUnknownOption()
    .action(stress);
}
