import type { Command } from 'commander';
import type { SolveOptions } from '../api/engine.ts';
import { inputArgument, loadFor, puzzleArgument } from './arguments.ts';
import { printNotes, unwrap } from './exit.ts';
import { readInput } from './files.ts';

async function solve(
  puzzle: string,
  path: string | undefined,
  options: SolveOptions,
): Promise<void> {
  const engine = await loadFor(puzzle);
  const { name, bytes } = await readInput(path);
  const { output, notes } = unwrap(engine.solve(puzzle, bytes, options), name);
  printNotes(name, notes);
  process.stdout.write(output);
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
