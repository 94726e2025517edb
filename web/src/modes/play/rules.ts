// What a puzzle supplies to make a game of one case.
import type { PuzzleId } from '../../engine/api.ts';
import type { PuzzleEngine } from '../../engine/puzzle-engine.ts';
import type { CaseProps } from '../../session/analysis.ts';

/** The case that is played, and the whole text that it comes from. */
export interface RulesProps<Id extends PuzzleId> extends CaseProps<Id> {
  readonly engine: PuzzleEngine<Id>;
  readonly input: string;
}

export interface GameState {
  /** What the player is told in this position. */
  readonly message: string;
  /** The move that led here gave something away, and so counts as a hint. */
  readonly wasHelped?: boolean;
  readonly ending?: 'won' | 'gave up';
}

/** A hint either points something out in this position, or makes a move that `wasHelped`. */
export type Hint<State, Move> = { readonly shows: State } | { readonly plays: Move };

/** Moves are stored as JSON, so they must be plain values. */
export interface Rules<State extends GameState = GameState, Move = unknown> {
  /** The first position. Throws `Refused` if the case makes no game. */
  start(): Promise<State>;
  /** The next position. Throws `Refused` if the move is not allowed. */
  play(state: State, move: Move): Promise<State>;
  /** Gives away one step, and no more. */
  hint(state: State): Hint<State, Move> | Promise<Hint<State, Move>>;
  /** The position with the answer shown. */
  reveal(state: State): State | Promise<State>;
}
