#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { escapeControls } from '../api/escape.ts';
import { PUZZLES } from '../generated/types.ts';
import { reasonOf } from '../run/native/files.ts';
import { addCheck } from './check.ts';
import { addCrack } from './crack.ts';
import { CommandError, EXIT_BAD_INPUT } from './exit.ts';
import { addGenerate } from './generate.ts';
import { addGrade } from './grade.ts';
import { addLinks } from './link.ts';
import { addServe } from './serve.ts';
import { addSolve } from './solve.ts';
import { addStress } from './stress.ts';
import { printError } from './terminal.ts';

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

const program = new Command('jumpboard')
  .description('Solve, check and share classic judge problems.')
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
  addGrade,
  addCrack,
  addLinks,
];
for (const addCommand of COMMANDS) {
  addCommand(program);
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  } else {
    printError(error instanceof CommandError ? error.message : `jumpboard: ${reasonOf(error)}`);
    process.exitCode = EXIT_BAD_INPUT;
  }
}
