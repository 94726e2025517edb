// Everything that belongs to one puzzle's tab.
import { batch, signal } from '@preact/signals';
import { Autosave } from '../document/autosave.ts';
import { Document } from '../document/document.ts';
import { Drafts, type Store } from '../document/drafts.ts';
import type { Level, PuzzleId } from '../engine/api.ts';
import type { EngineClient } from '../engine/client.ts';
import { Analysis } from './analysis.ts';
import { Checking } from './checking.ts';
import { Editor } from './editor.ts';
import type { Game, GameState } from './game.ts';
import type { Notices } from './notices.ts';
import { Player } from './player.ts';

const NOT_SAVED =
  'This work is not being autosaved: storage is blocked or full, or the text is too large. ' +
  'Share it as a link or a file to keep it.';

export type Mode = 'solve' | 'watch' | 'play';

export class Workspace<Id extends PuzzleId = PuzzleId> {
  readonly document: Document;
  readonly drafts: Drafts;
  readonly autosave: Autosave;
  readonly analysis: Analysis<Id>;
  readonly editor: Editor<Id>;
  readonly checking: Checking<Id>;
  readonly player = new Player();

  /** Whether the first answer or error is on screen: what is not urgent loads only after that. */
  readonly drawn = signal(false);

  readonly mode = signal<Mode>('solve');
  /** Which of the puzzle's algorithms is watched, from 0. */
  readonly method = signal(0);
  readonly level = signal<Level>('easy');
  /** While one is on show, Undo and Redo are its own. */
  readonly game = signal<Game<GameState> | null>(null);

  /** The line of this case's answer that the user points at, in the text or the picture. From 0. */
  readonly pointedLine = signal<number | null>(null);
  /** The line of this case's answer that the player has reached. */
  readonly playedLine = signal<number | null>(null);

  constructor(
    readonly puzzle: Id,
    example: string,
    store: () => Store,
    readonly engine: EngineClient,
    readonly notices: Notices,
  ) {
    this.drafts = new Drafts(puzzle, store);
    this.document = new Document(this.drafts.list()[0] ?? { input: example, output: '' });
    this.autosave = new Autosave(this.document, this.drafts, () =>
      notices.show({ topic: 'saving', message: NOT_SAVED, lasting: true }),
    );
    this.analysis = new Analysis(puzzle, this.document, engine);
    this.editor = new Editor(puzzle, this.document, this.analysis, engine, notices);
    this.checking = new Checking(puzzle, this.document, this.analysis, engine);

    this.document.input.subscribe(() => this.player.seek(null));
    this.document.caseIndex.subscribe(() => {
      this.player.seek(null);
      this.analysis.focus.value = null;
      this.pointedLine.value = null;
    });
  }

  /** Replaces the whole input, and with it the user's output for the old one. */
  load(input: string, output = ''): void {
    this.analysis.focus.value = null;
    this.document.change({ input, output, caseIndex: 0 });
  }

  setMode(mode: Mode, method = 0): void {
    batch(() => {
      this.player.seek(null);
      this.mode.value = mode;
      this.method.value = method;
    });
  }

  showCase(index: number): void {
    this.document.caseIndex.value = index;
  }
}
