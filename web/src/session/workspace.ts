// One puzzle's tab. It holds no state itself: it builds the owner of each piece, and connects them.
// An owner follows only those that are listed before it, so state flows one way.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { Autosave } from '../document/autosave.ts';
import { Document } from '../document/document.ts';
import { Drafts, type Store } from '../document/drafts.ts';
import type { Undoable } from '../document/undo-stack.ts';
import type { PuzzleId } from '../engine/api.ts';
import type { PuzzleEngine } from '../engine/puzzle-engine.ts';
import { Advice } from './advice.ts';
import { Analysis } from './analysis.ts';
import { Breaking } from './breaking.ts';
import { Checking } from './checking.ts';
import { Editor } from './editor.ts';
import { Examples } from './examples.ts';
import type { Games } from './games.ts';
import { Judge } from './judge.ts';
import { Modes } from './modes.ts';
import type { Notices } from './notices.ts';
import { Player, type Timeline } from './player.ts';
import { Presentation } from './presentation.ts';
import { Program } from './program.ts';
import type { CaseProps, PuzzlePage } from './puzzle-page.ts';
import { warnOfUnsavedWork } from './save-warnings.ts';
import { Selection } from './selection.ts';
import { Terms } from './terms.ts';
import { Traces } from './traces.ts';

export class Workspace<Id extends PuzzleId = PuzzleId> {
  readonly drafts: Drafts;
  readonly document: Document;
  readonly autosave: Autosave;
  readonly program: Program;
  readonly judge: Judge;
  readonly modes: Modes<Id>;
  readonly selection: Selection;
  readonly analysis: Analysis<Id>;
  readonly advice: Advice;
  readonly editor: Editor<Id>;
  readonly examples: Examples;
  readonly checking: Checking<Id>;
  readonly traces: Traces<Id>;
  readonly terms: Terms;
  readonly player: Player;
  readonly presentation: Presentation;
  readonly breaking: Breaking;

  readonly #games = signal<Games<Id> | null>(null);
  /** Null until Play is first opened, since its code comes with that mode. */
  readonly games: ReadonlySignal<Games<Id> | null> = this.#games;

  /** What the current mode's view is given, or null while there is no case. */
  readonly caseProps = computed((): CaseProps<Id> | null => {
    const shown = this.analysis.shown.value;
    return shown && { workspace: this, shown: shown.case, evidence: shown.evidence };
  });

  /** True once there is an answer or an error to draw. What is not urgent loads after that. */
  readonly ready = computed((): boolean => {
    const answered = this.analysis.answer.value !== null && this.modes.status.value !== 'loading';
    return answered || this.analysis.error.value !== null;
  });

  /** A game gives way to the text while the text cannot be read. */
  readonly inGame = computed((): boolean => {
    return this.modes.current.value === 'play' && this.analysis.error.value === null;
  });

  constructor(
    readonly engine: PuzzleEngine<Id>,
    readonly page: PuzzlePage<Id>,
    readonly notices: Notices,
    store: () => Store,
  ) {
    this.drafts = new Drafts(engine.puzzle, store);
    const [newest] = this.drafts.list();
    this.document = newest
      ? new Document(newest, 'saved work')
      : new Document({ input: page.example, output: '' });
    this.autosave = new Autosave(this.document, this.drafts);
    this.program = new Program(engine.puzzle, store, notices);
    this.judge = new Judge(engine.puzzle, page.judges);
    this.modes = new Modes(page);
    this.selection = new Selection(this.document);
    this.analysis = new Analysis(this.document, this.selection, engine);
    this.advice = new Advice(this.document, this.analysis, this.ready, engine);
    this.editor = new Editor(this.document, this.analysis, engine, notices);
    this.examples = new Examples(this.document, this.judge, engine, notices);
    this.checking = new Checking(this.document, this.judge, this.analysis, engine.client);
    this.traces = new Traces(this.analysis, this.modes, engine, notices);
    this.terms = new Terms(this.document);
    this.player = new Player(computed(() => this.#timeline()));
    this.presentation = new Presentation(this.document);
    this.breaking = new Breaking(this);

    this.document.input.subscribe(() => this.player.seek(null));
    this.document.caseIndex.subscribe(() => this.player.seek(null));
    warnOfUnsavedWork(this.title, this.document, this.autosave, notices);
    warnOfUnsavedWork(
      `${this.title}'s Debug`,
      this.program.document,
      this.program.autosave,
      notices,
    );
    this.modes.modules.subscribe(
      ({ debug }) => debug && this.program.beginWith(debug.EXAMPLE_PROGRAM),
    );
    this.modes.modules.subscribe(({ play }) => {
      this.#games.value ??= play?.newGames(this, store) ?? null;
    });
  }

  get puzzle(): Id {
    return this.engine.puzzle;
  }

  get title(): string {
    return this.engine.facts.title;
  }

  /** The text that the user is working on: the program in Debug, and otherwise the input. */
  get work(): Pick<Program, 'drafts' | 'document' | 'autosave'> {
    return this.modes.current.value === 'debug' ? this.program : this;
  }

  /** What Undo and Redo act on: the game while one is played, and otherwise the text. */
  get history(): Undoable {
    return (this.inGame.value && this.games.value?.current.value) || this.work.document;
  }

  undo(): Promise<void> {
    return this.editor.afterEdits(() => this.history.undo());
  }

  redo(): Promise<void> {
    return this.editor.afterEdits(() => this.history.redo());
  }

  /** Opens a mode with its picture at rest. */
  setMode(mode: string | undefined, method?: number): void {
    batch(() => {
      this.player.seek(null);
      this.selection.showUserAnswer(true);
      this.modes.choose(mode, method);
    });
  }

  /** Opens a pasted program in Debug. */
  debug(source: string): void {
    this.program.open(source, 'pasted program');
    this.setMode('debug');
  }

  #timeline(): Timeline | null {
    const { solve, watch } = this.modes.modules.value;
    const props = this.caseProps.value;
    if (watch) {
      return { steps: this.traces.current.value?.steps.length ?? 0, restsAt: 'start' };
    }
    return solve?.timeline && props ? solve.timeline(props) : null;
  }
}
