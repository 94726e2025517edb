// What a puzzle's Play view is given, and what it supplies.
import type { JSX } from 'preact';
import type { Store } from '../../document/store.ts';
import type { PuzzleId } from '../../engine/api.ts';
import type { CaseProps } from '../../session/analysis.ts';
import type { Tab } from '../../session/tab.ts';
import type { Game } from './game.ts';
import type { Games, GamesTab } from './games.ts';
import type { GameState } from './rules.ts';
import type { Terms } from './terms.ts';

export interface PlayContext<Id extends PuzzleId = PuzzleId>
  extends Pick<Tab<Id>, 'engine' | 'document' | 'player' | 'notices' | 'setMode'> {
  readonly terms: Terms;
}

export interface PlayProps<
  Id extends PuzzleId = PuzzleId,
  State extends GameState = GameState,
  Move = unknown,
> extends CaseProps<Id> {
  readonly context: PlayContext<Id>;
  readonly games: Games<Id>;
  readonly game: Game<State, Move>;
}

export interface PlayModule<Id extends PuzzleId> {
  /** A puzzle may narrow the game's types to those of its own rules. */
  View(props: PlayProps<Id>): JSX.Element;
  newGames(tab: GamesTab<Id>, store: () => Store): Games<Id>;
}
