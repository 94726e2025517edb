import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { MAX_SEED } from '../api/basics.ts';
import { withoutReplaced } from '../judge/class/adding.ts';
import { collect } from '../judge/class/collect.ts';
import { toCsv } from '../judge/class/csv.ts';
import { inMegabytes, LIMITS } from '../judge/class/files.ts';
import { firstRow, gradeOf, inParallel, type Row, testedRow } from '../judge/class/grade.ts';
import { type Detect, isReadable, type SourceFile } from '../judge/class/submissions.ts';
import { EXAM_SEED, examineForScore, testCompiled } from '../judge/exam.ts';
import { brokeDown, type Outcome } from '../judge/outcome.ts';
import { ProblemFault } from '../judge/problem.ts';
import { isFailure } from '../judge/verdict.ts';
import { PrecompiledHeader } from '../run/native/precompiled.ts';
import {
  filesOption,
  judgeArgument,
  type SandboxChoice,
  sandboxOption,
  timeLimitOption,
  wholeNumber,
} from './arguments.ts';
import { describeClass, describeRow, describeSkipped } from './class-report.ts';
import { EXIT_BAD_INPUT, EXIT_WRONG, exitOnSignals, unwrap } from './exit.ts';
import { treeAt } from './file-trees.ts';
import { checkHandBack, type HandBackOptions, handBack, reviewed } from './hand-back.ts';
import { baseOption } from './link.ts';
import { openProblem } from './problem.ts';
import { compileFor, decode, engine } from './program.ts';
import { printData, printError } from './terminal.ts';

/** Past this, the one thread that makes and judges the inputs is the limit. */
const MOST_JOBS = 4;

const HELP = `
The programs are built and run in the system's sandbox. There they cannot use your
files or the network, and have limits on memory and disk. Without a sandbox they are
not judged: use "Grade a class" on the site, or --no-sandbox.

Every program gets the same inputs. The CSV goes to standard output; progress
and the commonest mistakes go to standard error.
An archive may have ${inMegabytes(LIMITS.zipBytes)}, and ${inMegabytes(LIMITS.unpackedBytes)} of it is unpacked at most. A class may have
${LIMITS.files} files.`;

interface GradeOptions extends SandboxChoice, HandBackOptions {
  readonly seed: number;
  readonly timeLimit?: number;
  readonly jobs: number;
  readonly files?: string;
}

const detect: Detect = async (input) => (await engine()).detect(input);

function exitStatusOf(rows: readonly Row[]): number {
  const verdicts = rows.map(({ outcome }) => gradeOf(outcome).verdict);
  if (verdicts.some(isFailure)) {
    return EXIT_WRONG;
  }
  return verdicts.includes('not judged') ? EXIT_BAD_INPUT : 0;
}

async function grade(puzzle: string, paths: string[], options: GradeOptions): Promise<void> {
  const { seed, jobs, files, sandbox } = options;
  // If the problem is at fault, each program still gets a row that says so.
  const problem = await openProblem(puzzle, options).catch((error: unknown) => {
    if (error instanceof ProblemFault) {
      return error;
    }
    throw error;
  });

  const trees = await Promise.all(paths.map(treeAt));
  const collected = unwrap(await collect(trees, decode, detect));
  const downloads = trees.map(({ name }) => name);
  const { submissions, skipped } = withoutReplaced(collected, downloads);
  for (const each of skipped) {
    printError(describeSkipped(each));
  }

  const rows = await reviewed(submissions.map(firstRow), options);
  await checkHandBack(rows, [puzzle, ...paths], options);

  // If it is interrupted, the grades so far are still worth having.
  const printGrades = (): void => printData(toCsv(rows));
  process.on('exit', printGrades);
  exitOnSignals();

  const precompiled = new PrecompiledHeader(submissions.filter(isReadable));
  const building = { isSandboxed: sandbox, precompiled };
  async function test(submission: SourceFile): Promise<Outcome> {
    if (problem instanceof ProblemFault) {
      throw problem;
    }
    const compiled = await compileFor(problem, submission, files, building);
    return testCompiled(compiled, (runner) => examineForScore(problem, runner, { seed }));
  }

  let finished = 0;
  async function gradeOne([index, row]: [number, Row]): Promise<void> {
    const { submission } = row;
    // One program's trouble must not cost the others their grades.
    const graded = isReadable(submission)
      ? await testedRow(submission, (program) => test(program).catch(brokeDown))
      : row;
    rows[index] = { ...row, ...graded };
    finished += 1;
    printError(`[${finished}/${rows.length}] ${describeRow(graded)}`);
  }

  printError(`Grading ${'title' in problem ? problem.title : puzzle}, with seed ${seed}`);
  await inParallel([...rows.entries()], Array(jobs).fill(gradeOne));

  process.off('exit', printGrades);
  process.exitCode = exitStatusOf(rows);
  printGrades();
  printError(describeClass(rows));
  await handBack(rows, { problem, puzzle }, options);
}

export function addGrade(program: Command): void {
  const jobs = Math.max(2, Math.min(MOST_JOBS, availableParallelism()));
  program
    .command('grade')
    .description("test a class's programs in a sandbox, and print the grades as CSV")
    .addArgument(judgeArgument())
    .argument('<path...>', 'C, C++, Python, JavaScript or Java files; or folders or zips of them')
    .addOption(
      new Option('--seed <N>', 'chooses the generated inputs')
        .argParser(wholeNumber(0, MAX_SEED))
        .default(EXAM_SEED),
    )
    .addOption(timeLimitOption())
    .option('--jobs <N>', 'how many programs to test at once', wholeNumber(1, MOST_JOBS), jobs)
    .addOption(filesOption())
    .option('--reviews <CSV>', 'earlier grades, in which you have edited "mark" and "comment"')
    .option('--feedback <ZIP>', "save a sheet for each student, for Moodle's or Canvas's upload")
    .option('--marks <CSV>', 'save the marks for Canvas, or with --worksheet for Moodle')
    .option('--worksheet <CSV>', "Moodle's grading worksheet, as you downloaded it")
    .addOption(baseOption())
    .addOption(sandboxOption('the programs'))
    .addHelpText('after', HELP)
    .action(grade);
}
