// What a puzzle's folder must supply to the page.
import type { ComponentType } from 'preact';
import type { CaseOf, EvidenceOf, PuzzleId } from '../engine/api.ts';
import type { Workspace } from './workspace.ts';

export interface CaseProps<Id extends PuzzleId> {
  readonly workspace: Workspace<Id>;
  readonly shown: CaseOf<Id>;
  readonly evidence: EvidenceOf<Id>;
}

type View<Id extends PuzzleId> = () => Promise<{ readonly default: ComponentType<CaseProps<Id>> }>;

export interface Shortcut {
  readonly keys: readonly string[];
  readonly does: string;
}

export interface PuzzlePage<Id extends PuzzleId> {
  /** One short word. */
  readonly tab: string;
  readonly task: string;
  readonly inputFormat: string;
  readonly outputFormat: string;
  readonly judges: ReadonlyArray<{ readonly name: string; readonly url: string }>;
  /** Its own keys, for the list under "?". */
  readonly shortcuts: readonly Shortcut[];
  /** The input that the tab first opens with. */
  readonly example: string;
  /** One view a mode, each loaded when it is first shown. Not every puzzle has a game. */
  readonly solve: View<Id>;
  readonly watch: View<Id>;
  readonly play?: View<Id>;
}

export type PuzzlePages = { readonly [Id in PuzzleId]: PuzzlePage<Id> };
