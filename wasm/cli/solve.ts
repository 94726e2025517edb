import type { Command } from 'commander';
import type { SolveOptions } from '../api/engine.ts';
import { announceChoice, inputArgument, loadFor, puzzleArgument } from './arguments.ts';
import { printNotes, unwrap } from './exit.ts';
import { readInput } from './files.ts';
import { printData } from './terminal.ts';

async function solve(
  puzzle: string,
  path: string | undefined,
  options: SolveOptions,
): Promise<void> {
  const engine = await loadFor(puzzle);
  const file = await readInput(path);
  announceChoice(engine, puzzle, file);
  const { output, notes } = unwrap(engine.solve(puzzle, file.bytes, options), file.name);
  printNotes(file.name, notes);
  printData(output);
}

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description("print the judge's output")
    .addArgument(puzzleArgument())
    .addArgument(inputArgument())
    .option('--strict', 'refuse what the judge would not send')
    .action(solve);
}
