// What a puzzle's folder must supply to the page.
import type { ComponentType } from 'preact';
import type { CaseOf, EvidenceOf, PuzzleId } from '../engine/api.ts';
import type { Workspace } from '../session/workspace.ts';

export interface CaseProps<Id extends PuzzleId> {
  readonly workspace: Workspace<Id>;
  readonly shown: CaseOf<Id>;
  readonly evidence: EvidenceOf<Id>;
}

export interface PuzzlePage<Id extends PuzzleId> {
  /** One short word. */
  readonly tab: string;
  readonly task: string;
  readonly inputFormat: string;
  readonly outputFormat: string;
  readonly judges: ReadonlyArray<{ readonly name: string; readonly url: string }>;
  /** The input that the tab first opens with. */
  readonly example: string;
  /** The editor and picture. It is loaded when the tab is first shown. */
  readonly solve: () => Promise<{ readonly default: ComponentType<CaseProps<Id>> }>;
}

export type PuzzlePages = { readonly [Id in PuzzleId]: PuzzlePage<Id> };
