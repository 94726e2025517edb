// What a puzzle's Watch view is given, and what it supplies.
import type { JSX } from 'preact';
import type { Size } from '../../controls/hooks.ts';
import type { PuzzleId } from '../../engine/api.ts';
import type { CaseProps } from '../../session/analysis.ts';
import type { Tab } from '../../session/tab.ts';
import type { Breaking } from './breaking.ts';
import type { Traces } from './traces.ts';

export interface WatchContext<Id extends PuzzleId = PuzzleId>
  extends Pick<Tab<Id>, 'engine' | 'examples' | 'player' | 'presentation' | 'setMode'> {
  readonly traces: Traces<Id>;
  readonly breaking: Breaking;
}

export interface WatchProps<Id extends PuzzleId> extends CaseProps<Id> {
  readonly context: WatchContext<Id>;
}

export interface QuestionProps<Id extends PuzzleId> extends CaseProps<Id> {
  readonly size: Size;
}

/** One of the algorithms that a puzzle teaches. The core numbers them in the same order. */
export interface Method<Event extends string> {
  readonly name: string;
  /** Said before the first step. */
  readonly opening: string;
  readonly file: string;
  /** The text of that file, which the build takes from the core. */
  readonly header: string;
  readonly pseudocode: string;
  /** The line of the pseudocode that each step lights, from 1. */
  readonly lines: Partial<Record<Event, number>>;
  /** In a wrong program, the lines that differ from the taught ones. */
  readonly changed?: { readonly header: readonly number[]; readonly pseudocode: number };
}

export interface WatchModule<Id extends PuzzleId> {
  View(props: WatchProps<Id>): JSX.Element;
  /** The case with no sign of its answer, drawn to fit in `size`. */
  Question(props: QuestionProps<Id>): JSX.Element;
  readonly METHODS: ReadonlyArray<Method<string>>;
}
