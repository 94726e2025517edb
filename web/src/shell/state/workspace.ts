// One puzzle's tab. It holds no state itself: it builds the owner of each piece, and connects them.
// An owner follows only those that are built before it, so state flows one way. Only the shell sees
// all of it: a mode sees it through that mode's context.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { Autosave } from '../../document/autosave.ts';
import { Document } from '../../document/document.ts';
import { Drafts } from '../../document/drafts.ts';
import type { Store } from '../../document/store.ts';
import type { Undoable } from '../../document/undo-stack.ts';
import type { PuzzleId } from '../../engine/api.ts';
import type { PuzzleEngine } from '../../engine/puzzle-engine.ts';
import type { Games } from '../../modes/play/games.ts';
import { Terms } from '../../modes/play/terms.ts';
import type { ModeModules, PuzzlePage } from '../../modes/puzzle-page.ts';
import { Checking } from '../../modes/solve/checking.ts';
import { Editor } from '../../modes/solve/editor.ts';
import { Breaking } from '../../modes/watch/breaking.ts';
import { Traces } from '../../modes/watch/traces.ts';
import { Analysis } from '../../session/analysis.ts';
import { Examples } from '../../session/examples.ts';
import { Judge } from '../../session/judge.ts';
import { Modes } from '../../session/modes.ts';
import type { Notices } from '../../session/notices.ts';
import { Player, type Timeline } from '../../session/player.ts';
import { Presentation } from '../../session/presentation.ts';
import { Program } from '../../session/program.ts';
import { Selection } from '../../session/selection.ts';
import type { Tab } from '../../session/tab.ts';
import { Advice } from './advice.ts';
import type { Recognise } from './offers.ts';
import { warnOfUnsavedWork } from './save-warnings.ts';

export interface WorkspaceProps {
  readonly workspace: Workspace;
}

export class Workspace<Id extends PuzzleId = PuzzleId> implements Tab<Id> {
  readonly drafts: Drafts;
  readonly document: Document;
  readonly autosave: Autosave;
  readonly program: Program;
  readonly judge: Judge;
  readonly modes: Modes<ModeModules<Id>>;
  readonly selection: Selection;
  readonly analysis: Analysis<Id>;
  readonly advice: Advice;
  readonly editor: Editor<Id>;
  readonly examples: Examples;
  readonly checking: Checking;
  readonly traces: Traces<Id>;
  readonly terms: Terms;
  readonly player: Player;
  readonly presentation: Presentation;
  readonly breaking: Breaking;

  readonly #games = signal<Games<Id> | null>(null);
  /** Null until Play is first opened, since its code comes with that mode. */
  readonly games: ReadonlySignal<Games<Id> | null> = this.#games;

  #wasReady = false;
  /** True from the first answer or error that can be drawn. What is not urgent loads after that. */
  readonly ready = computed((): boolean => {
    const answered = this.analysis.answer.value !== null && this.modes.status.value !== 'loading';
    this.#wasReady ||= answered || this.analysis.error.value !== null;
    return this.#wasReady;
  });

  /** False in Play while the input is unreadable, so that the text is shown and can be fixed. */
  readonly inGame = computed((): boolean => {
    return this.modes.current.value === 'play' && this.analysis.error.value === null;
  });

  constructor(
    readonly engine: PuzzleEngine<Id>,
    readonly page: PuzzlePage<Id>,
    readonly notices: Notices,
    store: () => Store,
    readonly recognise: Recognise,
  ) {
    this.drafts = new Drafts(engine.puzzle, store);
    const [newest] = this.drafts.list();
    this.document = newest
      ? new Document(newest, 'saved work')
      : new Document({ input: page.example, output: '' });
    this.autosave = new Autosave(this.document, this.drafts);
    this.program = new Program(engine.puzzle, store, notices);
    this.judge = new Judge(engine.puzzle, page.judges);
    this.modes = new Modes<ModeModules<Id>>(page);
    this.selection = new Selection(this.document);
    this.analysis = new Analysis(this.document, this.selection, engine);
    this.advice = new Advice(this, this.ready);
    this.editor = new Editor(this.document, this.analysis, engine, notices);
    this.examples = new Examples(this.document, this.judge, engine, notices);
    this.checking = new Checking(this.document, this.judge, this.analysis, engine.client);
    const methodCount = computed(() => this.modes.modules.value.watch?.METHODS.length ?? 0);
    this.breaking = new Breaking(this);
    this.traces = new Traces(this.analysis, this.breaking.current, methodCount, engine, notices);
    this.terms = new Terms(this.document);
    this.player = new Player(computed(() => this.#timeline()));
    this.presentation = new Presentation(this.document);

    this.document.input.subscribe(() => this.player.seek(null));
    this.document.caseIndex.subscribe(() => this.player.seek(null));
    this.presentation.isOn.subscribe(() => this.selection.clear());
    warnOfUnsavedWork(this.title, this.document, this.autosave, notices);
    warnOfUnsavedWork(
      `${this.title}'s Debug`,
      this.program.document,
      this.program.autosave,
      notices,
    );
    // The example is all but a solution, so an assignment starts without it.
    const firstProgram = computed(() =>
      this.program.instructions.value === null
        ? this.modes.modules.value.debug?.EXAMPLE_PROGRAM
        : '',
    );
    firstProgram.subscribe((source) => source !== undefined && this.program.beginWith(source));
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

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  undo(): Promise<void> {
    return this.editor.afterEdits(() => this.history.undo());
  }

  redo(): Promise<void> {
    return this.editor.afterEdits(() => this.history.redo());
  }

  setMode(mode: string | undefined, method = 0): void {
    batch(() => {
      this.player.seek(null);
      this.selection.clear();
      this.traces.chooseMethod(method);
      this.modes.choose(mode);
    });
  }

  /** Opens a pasted program in Debug. */
  debug(source: string, name?: string): void {
    this.program.open(source, 'pasted program', name);
    this.setMode('debug');
  }

  #timeline(): Timeline | null {
    const { solve, watch } = this.modes.modules.value;
    const props = this.analysis.caseProps.value;
    if (watch) {
      return { steps: this.traces.current.value?.steps.length ?? 0, restsAt: 'start' };
    }
    return solve?.timeline && props ? solve.timeline({ ...props, context: this }) : null;
  }
}
