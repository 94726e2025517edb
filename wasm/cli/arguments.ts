// The arguments that several commands share.

import { Argument, InvalidArgumentError, Option } from 'commander';
import { MAX_SEED } from '../api/basics.ts';
import type { Engine } from '../api/engine.ts';
import type { PuzzleId, PuzzleInfo } from '../api/types.ts';
import { DEFAULT_SECONDS } from '../judge/problem.ts';
import { unwrap } from './exit.ts';
import type { InputFile } from './files.ts';
import { engine as loadEngine } from './program.ts';
import { printError } from './terminal.ts';

export function puzzleArgument(): Argument {
  return new Argument('<puzzle>', "a puzzle id, a judge's name for it, or auto");
}

export function judgeArgument(): Argument {
  const description =
    "a puzzle id, a judge's name for it to keep to that judge's limits, or the path of a problem";
  return new Argument('<puzzle>', description);
}

export function inputArgument(): Argument {
  return new Argument('[input]', 'a file; standard input if it is - or left out');
}

export function wholeNumber(min: number, max: number): (given: string) => number {
  return (given) => {
    const number = Number(given);
    if (!/^\d+$/.test(given) || number < min || number > max) {
      throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
    }
    return number;
  };
}

export function seedOption(): Option {
  return new Option('--seed <N>', 'gives the same inputs again (default: a random one)').argParser(
    wholeNumber(0, MAX_SEED),
  );
}

export function parseSeconds(given: string): number {
  if (!(Number(given) > 0 && Number.isFinite(Number(given)))) {
    throw new InvalidArgumentError('Expected a number of seconds above 0.');
  }
  return Number(given);
}

/** An option with no value of its own takes the "--" that follows it. */
export function refuseMissing(what: string, given: string): string {
  if (given.startsWith('--')) {
    throw new InvalidArgumentError(`${what} is missing: write it before "${given}".`);
  }
  return given;
}

function parseFileName(given: string): string {
  refuseMissing('NAME', given);
  if (!/^\w[\w.-]*$/.test(given)) {
    throw new InvalidArgumentError('Expected a plain name with no folder, such as chkr.');
  }
  return given;
}

export function timeLimitOption(): Option {
  const description = `the seconds that one run may take (default: a package's own, or ${DEFAULT_SECONDS})`;
  return new Option('--time-limit <N>', description).argParser(parseSeconds);
}

export function filesOption(): Option {
  const description = 'for a program that reads NAME.in and writes NAME.out';
  return new Option('--files <NAME>', description).argParser(parseFileName);
}

/** `whose` names the programs that the command runs in the sandbox. */
export function sandboxOption(whose = "a package's programs"): Option {
  return new Option('--no-sandbox', `run ${whose} unprotected, with your own rights`);
}

export interface SandboxChoice {
  readonly sandbox: boolean;
}

export function isAuto(puzzle: string): boolean {
  return puzzle.toLowerCase() === 'auto';
}

/** Refuses a mistyped puzzle at once, rather than after waiting for standard input. */
export async function loadFor(puzzle: string): Promise<Engine> {
  const engine = await loadEngine();
  if (!isAuto(puzzle)) {
    resolvePuzzle(engine, puzzle);
  }
  return engine;
}

/** The puzzle that an id, an alias or "auto" means for this file. */
export function resolvePuzzle(
  engine: Engine,
  puzzle: string,
  file?: InputFile,
): PuzzleInfo & { id: PuzzleId } {
  const described = engine.call('describe', { puzzle, input: file?.bytes ?? null });
  return unwrap(described, file?.name) as PuzzleInfo & { id: PuzzleId };
}

/** A guess can be wrong, so "auto" says what it chose. */
export function announceChoice(engine: Engine, puzzle: string, file: InputFile): void {
  if (isAuto(puzzle)) {
    printError(`jumpboard: auto chose ${resolvePuzzle(engine, puzzle, file).id}`);
  }
}
