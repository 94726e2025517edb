// Small things that the page needs before any heavy part of the API has loaded.
import { PUZZLES } from '../generated/types.ts';
import type { Failure, PuzzleId, PuzzleInfo } from './types.ts';

/** Past this many characters, chat programs may cut a link. */
export const SAFE_LINK_LENGTH = 2000;

export const MAX_SEED = Number.MAX_SAFE_INTEGER;

/** Short enough to read out and type again. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

export function isPuzzleId(name: string): name is PuzzleId {
  return PUZZLES.some(({ id }) => id === name);
}

/** What a link holds for a puzzle that was asked for by `name`: an id, an alias or "auto". */
export function linkTarget(puzzle: PuzzleInfo, name: string): { puzzle: PuzzleId; judge?: string } {
  const judge = puzzle.aliases.find((alias) => alias === name.toLowerCase());
  return { puzzle: puzzle.id as PuzzleId, judge };
}

export function failure(message: string): Failure {
  return { ok: false, error: { kind: 'usage', message, line: 1, column: 1, spots: [] } };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
