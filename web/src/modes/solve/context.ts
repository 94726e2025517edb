// What a puzzle's Solve view is given, and what it supplies.
import type { JSX } from 'preact';
import type { PuzzleId } from '../../engine/api.ts';
import type { CaseProps } from '../../session/analysis.ts';
import type { Timeline } from '../../session/player.ts';
import type { Tab } from '../../session/tab.ts';
import type { Checking } from './checking.ts';
import type { Editor } from './editor.ts';

export interface SolveContext<Id extends PuzzleId = PuzzleId>
  extends Pick<
    Tab<Id>,
    'engine' | 'document' | 'analysis' | 'selection' | 'player' | 'notices' | 'setMode'
  > {
  readonly editor: Editor<Id>;
  readonly checking: Pick<Checking, 'result'>;
}

export interface SolveProps<Id extends PuzzleId> extends CaseProps<Id> {
  readonly context: SolveContext<Id>;
}

export interface SolveModule<Id extends PuzzleId> {
  View(props: SolveProps<Id>): JSX.Element;
  /** Left out for a picture that does not move. */
  timeline?(props: SolveProps<Id>): Timeline;
}
