import type { Command } from 'commander';
import { announceChoice, loadFor, puzzleArgument } from './arguments.ts';
import { EXIT_WRONG, printNotes, unwrap, usageError } from './exit.ts';
import { readInput } from './files.ts';
import { print } from './terminal.ts';

async function check(puzzle: string, inputPath: string, outputPath: string): Promise<void> {
  if (inputPath === '-' && outputPath === '-') {
    throw usageError('only one of the input and the output can come from standard input');
  }
  const engine = await loadFor(puzzle);
  const input = await readInput(inputPath);
  const output = await readInput(outputPath);
  announceChoice(engine, puzzle, input);
  const { verdict, summary, fault, notes, outputNotes } = unwrap(
    engine.check(puzzle, input.bytes, output.bytes),
    input.name,
  );

  printNotes(input.name, notes);
  printNotes(output.name, outputNotes);
  print(`${verdict}\n${summary}`);
  if (fault !== null) {
    const { line, column } = fault.spot;
    print(`${output.name}:${line}:${column}: case ${fault.caseIndex + 1}: ${fault.message}`);
    process.exitCode = EXIT_WRONG;
  }
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description("judge a program's output, and say why")
    .addArgument(puzzleArgument())
    .argument('<input>', 'the input that the program was given, or -')
    .argument('<output>', 'what the program printed, or -')
    .action(check);
}
