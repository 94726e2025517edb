// The arguments that several commands share.
import { Argument, InvalidArgumentError } from 'commander';
import { type Engine, load } from '../api/engine.ts';
import { unwrap } from './exit.ts';

export function puzzleArgument(): Argument {
  return new Argument('<puzzle>', "a puzzle id, a judge's name for it, or auto");
}

export function inputArgument(): Argument {
  return new Argument('[input]', 'a file; standard input if it is - or left out');
}

export function wholeNumber(least: number, most: number): (given: string) => number {
  return (given) => {
    const number = Number(given);
    if (!/^\d+$/.test(given) || number < least || number > most) {
      throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
    }
    return number;
  };
}

/** Refuses a mistyped puzzle at once, rather than after waiting for standard input. */
export async function loadFor(puzzle: string): Promise<Engine> {
  const engine = await load();
  if (puzzle.toLowerCase() !== 'auto') {
    unwrap(engine.call('describe', { puzzle }));
  }
  return engine;
}
