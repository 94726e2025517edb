#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { escapeControls } from '../api/escape.ts';
import { PUZZLES } from '../generated/types.ts';
import { problemAtFault } from '../judge/outcome.ts';
import { ProblemFault } from '../judge/problem.ts';
import { reasonOf } from '../run/native/files.ts';
import { addCheck } from './check.ts';
import { addCompare } from './compare.ts';
import { addCrack } from './crack.ts';
import { CommandError, EXIT_BAD_INPUT } from './exit.ts';
import { addGenerate } from './generate.ts';
import { addGrade } from './grade.ts';
import { addLinks } from './link.ts';
import { describeProblemFault } from './report.ts';
import { addServe } from './serve.ts';
import { addSolve } from './solve.ts';
import { addStress } from './stress.ts';
import { printError, showStatusLine } from './terminal.ts';
import { addVerify } from './verify.ts';

const { version } = createRequire(import.meta.url)('jumpboard/package.json') as { version: string };

const FOOTER = `
Puzzles: ${PUZZLES.map(({ id }) => id).join(', ')}
Exit status: 0 fine; 1 the answer or program is wrong, or no good reading; 2 bad input or usage`;

// A reader such as `head` may close the pipe early, which is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') {
    printError(`jumpboard: cannot write the output: ${reasonOf(error)}`);
    process.exitCode = EXIT_BAD_INPUT;
  }
  process.exit();
});

// Progress that nobody reads any more is no reason to stop the work.
process.stderr.on('error', () => {});

const program = new Command('jumpboard')
  .description(
    'Solve, check and share classic judge problems, and find the bug in a solution to any problem.',
  )
  .version(version)
  .addHelpText('afterAll', FOOTER)
  .configureOutput({
    outputError: (text, write) => write(escapeControls(text).replace(/^error:/, 'jumpboard:')),
  })
  .showHelpAfterError('Try --help.')
  .exitOverride();

const COMMANDS = [
  addServe,
  addSolve,
  addCheck,
  addGenerate,
  addStress,
  addCompare,
  addGrade,
  addVerify,
  addCrack,
  addLinks,
];
for (const addCommand of COMMANDS) {
  addCommand(program);
}

function describeError(error: unknown): string {
  if (error instanceof ProblemFault) {
    return describeProblemFault(problemAtFault(error));
  }
  return error instanceof CommandError ? error.message : `jumpboard: ${reasonOf(error)}`;
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  } else {
    showStatusLine('');
    printError(describeError(error));
    process.exitCode = EXIT_BAD_INPUT;
  }
}
