// What all the modes of one puzzle's tab share. Each mode's context picks the parts that it uses.
import type { Autosave } from '../document/autosave.ts';
import type { Document } from '../document/document.ts';
import type { PuzzleId } from '../engine/api.ts';
import type { PuzzleEngine } from '../engine/puzzle-engine.ts';
import type { Analysis } from './analysis.ts';
import type { Examples } from './examples.ts';
import type { Mode, Modes } from './modes.ts';
import type { Notices } from './notices.ts';
import type { Player } from './player.ts';
import type { Presentation } from './presentation.ts';
import type { Selection } from './selection.ts';

export interface Tab<Id extends PuzzleId = PuzzleId> {
  readonly engine: PuzzleEngine<Id>;
  readonly page: { readonly example: string };
  readonly document: Document;
  readonly autosave: Autosave;
  readonly analysis: Analysis<Id>;
  readonly selection: Selection;
  readonly examples: Examples;
  readonly player: Player;
  readonly presentation: Presentation;
  readonly notices: Notices;
  readonly modes: Pick<Modes, 'current'>;
  /** Opens a mode with its picture at rest. `method` is the algorithm that Watch shows, from 0. */
  setMode(mode: Mode, method?: number): void;
}
