// What a puzzle's folder supplies to the page. Only the description and the example are needed.

import type { Shortcut } from '../controls/shortcuts.ts';
import type { PuzzleId } from '../engine/api.ts';
import type { JudgeSite } from '../session/judge.ts';
import type { Loaders } from '../session/modes.ts';
import type { PlayModule } from './play/context.ts';
import type { SolveModule } from './solve/context.ts';
import type { WatchModule } from './watch/context.ts';

export interface DebugModule {
  /** A short program with one typical mistake. */
  readonly EXAMPLE_PROGRAM: string;
}

/** The problem in our own words, and its keys. The first answer needs none of it. */
export interface Statement {
  readonly story: string;
  readonly input: string;
  readonly output: string;
  /** The judge's own sample input, unless that is the page's example. */
  readonly sample?: string;
  /** Its own keys, for the list under "?". */
  readonly shortcuts?: readonly Shortcut[];
}

/** Each mode's code is fetched when the mode is first shown. */
export interface ModeModules<Id extends PuzzleId> {
  readonly solve: SolveModule<Id>;
  readonly watch: WatchModule<Id>;
  readonly debug: DebugModule;
  readonly play: PlayModule<Id>;
}

export interface PuzzlePage<Id extends PuzzleId> extends Loaders<ModeModules<Id>> {
  /** One short word. */
  readonly tab: string;
  readonly task: string;
  /** The input that the tab first opens with. */
  readonly example: string;
  readonly judges?: readonly JudgeSite[];
  /** Its input is lines of running text, so its boxes wrap. */
  readonly readsSentences?: boolean;
  /** An example to start from. Only the puzzle whose Solve view reads any cryptogram has one. */
  readonly cryptogram?: string;
  readonly statement?: () => Promise<{ readonly STATEMENT: Statement }>;
}

export type PuzzlePages = { readonly [Id in PuzzleId]: PuzzlePage<Id> };
