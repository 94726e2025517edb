// Keeps the address bar and the page in step. Edits rewrite the current history entry, and only a
// change of tab, mode or view adds one.
import { batch, effect } from '@preact/signals';
import { isPuzzleId, PUZZLES, type PuzzleId, toText } from '../../engine/api.ts';
import { LatestTask } from '../../engine/latest-task.ts';
import type { Cover } from '../../session/covers.ts';
import { MODES } from '../../session/modes.ts';
import type { DebugView } from '../../session/program.ts';
import { HistoryWriter } from './history-writer.ts';
import { contentOf, goToLinkPlace, linkOf, openLinkContent } from './links.ts';
import type { Session } from './session.ts';
import type { Workspace } from './workspace.ts';

const DELAY_MS = 200;

/** Kept with each history entry, so that Back and a reload find the draft as it is by then. */
export interface EntryState {
  readonly draft?: string;
  /** For a text that has no draft yet. */
  readonly name?: string;
  /** A link does not say which of Debug's views was on show. */
  readonly view?: DebugView;
}

/** While saving fails the draft is out of date, so the entry leaves it out and the link is used. */
function entryStateOf({ document, autosave, program }: Workspace): EntryState {
  return {
    draft: autosave.failing.value ? undefined : autosave.draftId.value,
    name: document.origin.value.name,
    view: program.view.value,
  };
}

/** Two states with the same place share one history entry. */
function placeOf({ puzzle, modes, program, presentation }: Workspace): string {
  const mode = modes.current.value;
  return [puzzle, mode, mode === 'debug' && program.view.value, presentation.isOn.value].join();
}

/** The puzzle that a fragment starts with, by its id or an alias. */
export function puzzleIn(fragment: string): PuzzleId | undefined {
  const name = fragment.split('/')[1]?.toLowerCase();
  return PUZZLES.find(({ id, aliases }) => [id, ...aliases].some((each) => each === name))?.id;
}

/** The Any problem tab reads and writes the rest of its address itself. */
export function coverIn(fragment: string): Cover | undefined {
  return /^#\/(home|any)(\/|%2F|$)/.exec(fragment)?.[1] as Cover | undefined;
}

export class Address {
  readonly #reading = new LatestTask();
  readonly #writing = new LatestTask();
  readonly #history = new HistoryWriter();
  /** The place of the current history entry; null while that entry is being read. */
  #entry: string | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly session: Session) {}

  start(): void {
    addEventListener('popstate', () => this.#read());
    // If the address changes while a reload is under way, the old one opens without its state.
    addEventListener('beforeunload', () => this.#cancelLink());
    this.#read();
    effect(() => this.#follow());
  }

  #cancelLink(): void {
    clearTimeout(this.#timer);
    this.#writing.cancel();
  }

  #read(): void {
    this.#entry = null;
    this.#cancelLink();
    this.#history.cancel();
    this.#reading.run(async (abort) => {
      const { session } = this;
      const cover = coverIn(location.hash);
      const state = (history.state ?? {}) as EntryState;
      const puzzle = cover ? this.#fallback() : await this.#open(location.hash, state, abort);
      const workspace = session.workspace(puzzle);
      batch(() => {
        session.show(puzzle);
        if (cover) {
          session.coverWith(cover);
        } else {
          workspace.program.show(state.view ?? 'program');
        }
      });
      this.#entry = cover ?? placeOf(workspace);
      this.#follow();
    });
  }

  /** Loads what an address holds, and gives the puzzle to show. */
  async #open(fragment: string, state: EntryState, abort: AbortSignal): Promise<PuzzleId> {
    const [, name = '', ...rest] = fragment.split('/');
    const mode = MODES.find((each) => each === rest.join('/'));
    if ((rest.length === 0 || mode) && !fragment.includes('%')) {
      const puzzle = puzzleIn(fragment) ?? (await this.#insteadOf(name, abort));
      const workspace = this.session.workspace(puzzle);
      workspace.judge.choose(name.toLowerCase());
      if (mode === 'play' && state.draft === undefined) {
        // On the example, Play takes up its own last game.
        workspace.examples.open(workspace.page.example);
      } else {
        this.#resume(workspace, state.draft ?? workspace.drafts.list()[0]?.id);
      }
      // A typed route without a mode keeps the tab's. One that the page wrote means Solve.
      if (mode || state.name !== undefined) {
        workspace.setMode(mode);
        workspace.presentation.present(false);
      }
      return puzzle;
    }

    const link = await this.session.client.decodeLink(fragment);
    abort.throwIfAborted();
    if (!link.ok) {
      const message = `${link.error.message} Nothing was opened from it.`;
      this.session.notices.show({ message, lasting: true });
      return isPuzzleId(name) ? name : this.#fallback();
    }

    const workspace = this.session.workspace(link.puzzle);
    const content = await contentOf(workspace, link);
    abort.throwIfAborted();
    if (state.name === undefined && state.draft === undefined) {
      openLinkContent(workspace, content);
    } else if (!this.#resume(workspace, state.draft)) {
      // The page wrote this link itself, so there is nothing to tell the user.
      workspace.document.replace(content, 'link', state.name);
    }
    // An entry that the page wrote must not bring back a program that has been edited since.
    const isStale = state.name !== undefined && workspace.program.hasBegun;
    if (link.source !== undefined && !isStale) {
      workspace.program.openLinked(toText(link.source));
    }
    goToLinkPlace(workspace, link);
    return link.puzzle;
  }

  /** Returns to a draft as it is now, if it still exists. */
  #resume({ document, autosave, drafts }: Workspace, id: string | undefined): boolean {
    if (id === autosave.draftId.value) {
      return true;
    }
    const draft = id === undefined ? undefined : drafts.get(id);
    if (draft !== undefined) {
      document.replace(draft, 'saved work');
    }
    return draft !== undefined;
  }

  /** For a name that is no puzzle's. The engine says which names there are. */
  async #insteadOf(name: string, abort: AbortSignal): Promise<PuzzleId> {
    const { client, notices } = this.session;
    const reply =
      name === '' ? null : await client.call('describe', { puzzle: name, input: null }, abort);
    if (reply?.ok === false) {
      notices.show({ message: reply.error.message, lasting: true });
    }
    return this.#fallback();
  }

  #fallback(): PuzzleId {
    return this.session.active.peek()?.puzzle ?? PUZZLES[0].id;
  }

  #follow(): void {
    const workspace = this.session.active.value;
    if (workspace === null) {
      return;
    }
    // The user's own program stays out of the address. One from a link stays in, as it is not saved.
    const withSource = workspace.program.isOnlyInLink.value;
    const link = linkOf(workspace, {
      withCase: true,
      withStep: false,
      withOutput: true,
      withSource,
      instructions: workspace.program.instructions.value ?? undefined,
    });
    const state = entryStateOf(workspace);
    const cover = this.session.cover.value;
    const place = placeOf(workspace);
    const mode = workspace.modes.current.value;
    // The signals are read before this return, so that the effect always subscribes to them.
    if (this.#entry === null) {
      return;
    }

    this.#cancelLink();
    if (cover) {
      document.title = cover === 'any' ? 'Any problem - Jumpboard' : 'Jumpboard';
      return;
    }

    document.title = `${workspace.title} - Jumpboard`;
    const route = `#/${workspace.judge.alias.value}${mode === 'solve' ? '' : `/${mode}`}`;
    const isNewPlace = this.#entry !== place;
    if (isNewPlace) {
      this.#entry = place;
      this.#history.push(state, route);
    } else if (JSON.stringify(history.state) !== JSON.stringify(state)) {
      // At once, since a reload may come before the link is ready.
      this.#history.replace(state);
    }

    const write = async (abort: AbortSignal): Promise<void> => {
      const fragment = await this.session.client.fragmentOf(link, abort);
      workspace.autosave.flush();
      this.#history.replace(entryStateOf(workspace), fragment ?? route);
    };
    this.#timer = setTimeout(() => this.#writing.run(write), isNewPlace ? 0 : DELAY_MS);
  }
}
