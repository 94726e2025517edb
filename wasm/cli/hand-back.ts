// The files that `grade` reads and writes besides its CSV.
import { existsSync, realpathSync } from 'node:fs';
import type { Export } from '../judge/class/export.ts';
import { type FailureLinker, problemLinker, puzzleLinker } from '../judge/class/failure-links.ts';
import { feedbackZip } from '../judge/class/feedback.ts';
import type { Row } from '../judge/class/grade.ts';
import { canvasMarks, gradebooksOf, moodleMarks } from '../judge/class/gradebooks.ts';
import { withReviews } from '../judge/class/reviews.ts';
import { type Problem, ProblemFault } from '../judge/problem.ts';
import { CommandError, unwrapFile, usageError } from './exit.ts';
import { checkWritable, writeOutput } from './files.ts';
import { describePath } from './problem.ts';
import { readText } from './program.ts';
import { DEFAULT_ADDRESS } from './serve.ts';
import { printError } from './terminal.ts';

const LOCAL_LINKS = 'The links point at this computer. For students, give your site with --base.';

export interface HandBackOptions {
  readonly reviews?: string;
  readonly feedback?: string;
  readonly marks?: string;
  readonly worksheet?: string;
  readonly base: string;
}

function save(path: string, { content, nextStep, notes }: Export): void {
  writeOutput(path, content);
  printError(['', `Saved ${path}. ${nextStep}`.trim(), ...notes].join('\n'));
}

export async function reviewed(rows: Row[], { reviews }: HandBackOptions): Promise<Row[]> {
  if (reviews === undefined) {
    return rows;
  }
  const read = unwrapFile(reviews, withReviews(rows, await readText(reviews)));
  for (const name of read.outdated) {
    printError(`${name} has changed, so your mark and comment on it are left out.`);
  }
  return read.rows;
}

async function moodleWorksheet(rows: readonly Row[], path: string): Promise<Export> {
  return unwrapFile(path, moodleMarks(rows, await readText(path)));
}

/** A forgotten name, as in "--feedback *.c", must not cost the teacher a file. */
function checkOutput(path: string, ending: string, inputs: readonly string[]): void {
  if (!path.toLowerCase().endsWith(ending)) {
    throw new CommandError(`${path}: the file to save must end in ${ending}`);
  }
  const isSame = (input: string): boolean =>
    existsSync(input) && realpathSync(input) === realpathSync(path);
  if (existsSync(path) && inputs.some(isSame)) {
    throw new CommandError(`${path}: this command reads it, so save under another name`);
  }
  checkWritable(path);
}

/** Grading takes minutes, so whatever would go wrong after it is said before. */
export async function checkHandBack(
  rows: readonly Row[],
  paths: readonly string[],
  { reviews, feedback, marks, worksheet }: HandBackOptions,
): Promise<void> {
  const inputs = [...paths, reviews, worksheet].filter((each) => each !== undefined);
  if (feedback !== undefined) {
    checkOutput(feedback, '.zip', inputs);
  }
  if (marks !== undefined) {
    checkOutput(marks, '.csv', inputs);
  }

  if (worksheet !== undefined && marks === undefined) {
    throw usageError('--worksheet needs --marks, the file to save it in.');
  }
  if (worksheet !== undefined) {
    await moodleWorksheet(rows, worksheet);
  } else if (marks !== undefined && !gradebooksOf(rows).includes('Canvas')) {
    throw usageError("--marks needs a class from Canvas, or Moodle's --worksheet.");
  }
}

async function linkerFor(problem: Problem, path: string): Promise<FailureLinker> {
  if (problem.link !== undefined) {
    return puzzleLinker(problem);
  }
  return problemLinker(await describePath(path, problem.limits.seconds));
}

/** `puzzle` is what `problem` was opened from. */
export async function handBack(
  rows: readonly Row[],
  { problem, puzzle }: { readonly problem: Problem | ProblemFault; readonly puzzle: string },
  { feedback, marks, worksheet, base }: HandBackOptions,
): Promise<void> {
  if (problem instanceof ProblemFault) {
    for (const path of [feedback, marks].filter((each) => each !== undefined)) {
      printError(`${path} is not saved, since the problem is at fault.`);
    }
    return;
  }

  const { title } = problem;
  if (feedback !== undefined) {
    save(feedback, feedbackZip(rows, { title, base, linker: await linkerFor(problem, puzzle) }));
    if (base === DEFAULT_ADDRESS) {
      printError(LOCAL_LINKS);
    }
  }

  if (marks !== undefined && worksheet !== undefined) {
    save(marks, await moodleWorksheet(rows, worksheet));
  } else if (marks !== undefined) {
    save(marks, unwrapFile(marks, canvasMarks(rows, title)));
  }
}
