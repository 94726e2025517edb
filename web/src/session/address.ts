// Keeps the address bar and the page in step. Edits rewrite the current history entry, and only a
// change of tab adds one.
import { effect } from '@preact/signals';
import { sameContent } from '../document/document.ts';
import { isPuzzleId, PUZZLES, type PuzzleId } from '../engine/api.ts';
import { LatestTask } from '../engine/latest-task.ts';
import { contentOf, fragmentOf, goToPlace, linkOf, visit } from './links.ts';
import { factsOf, type Session } from './session.ts';
import type { Workspace } from './workspace.ts';

const DELAY_MS = 200;

/** Marks the history entries that this page wrote: their draft may have moved on since. */
interface EntryState {
  readonly draft?: string;
}

export class Address {
  readonly #reading = new LatestTask();
  readonly #writing = new LatestTask();
  /** The puzzle of the current history entry; null while that entry is being read. */
  #entry: PuzzleId | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly session: Session) {}

  start(): void {
    addEventListener('popstate', () => this.#read());
    this.#read();
    effect(() => this.#follow());
  }

  #read(): void {
    this.#entry = null;
    clearTimeout(this.#timer);
    this.#writing.cancel();
    this.#reading.run(async (abort) => {
      const puzzle = await this.#open(location.hash, (history.state ?? {}) as EntryState, abort);
      this.#entry = puzzle;
      this.session.show(puzzle);
      this.#follow();
    });
  }

  /** Loads what an address holds, and gives the puzzle to show. */
  async #open(fragment: string, state: EntryState, abort: AbortSignal): Promise<PuzzleId> {
    const [, name = '', ...rest] = fragment.split('/');
    if (rest.length === 0 && !fragment.includes('%')) {
      const puzzle = await this.#puzzleNamed(name, abort);
      const workspace = this.session.workspace(puzzle);
      this.#resume(workspace, state.draft ?? workspace.drafts.list()[0]?.id);
      return puzzle;
    }

    const link = await this.session.engine.decodeLink(fragment);
    abort.throwIfAborted();
    if (!link.ok) {
      const message = `${link.error.message} Nothing was opened from it.`;
      this.session.notices.show({ message, lasting: true });
      return isPuzzleId(name) ? name : this.#fallback();
    }

    const workspace = this.session.workspace(link.puzzle);
    const content = await contentOf(workspace, link);
    abort.throwIfAborted();
    if (
      !this.#resume(workspace, state.draft) &&
      !sameContent(content, workspace.document.content)
    ) {
      visit(workspace, content);
    }
    goToPlace(workspace, link);
    return link.puzzle;
  }

  /** Returns to a draft as it is now, if it still exists. */
  #resume(workspace: Workspace, id: string | undefined): boolean {
    if (id === workspace.drafts.currentId) {
      return true;
    }
    const draft = workspace.drafts.list().find((each) => each.id === id);
    if (draft !== undefined) {
      workspace.autosave.visit(draft);
    }
    return draft !== undefined;
  }

  async #puzzleNamed(name: string, abort: AbortSignal): Promise<PuzzleId> {
    if (name === '' || isPuzzleId(name)) {
      return name === '' ? this.#fallback() : name;
    }
    const described = await this.session.engine.call(
      'describe',
      { puzzle: name, input: null },
      abort,
    );
    if (!described.ok) {
      this.session.notices.show({ message: described.error.message, lasting: true });
    }
    return described.ok && isPuzzleId(described.id) ? described.id : this.#fallback();
  }

  #fallback(): PuzzleId {
    return this.session.active.peek()?.puzzle ?? PUZZLES[0].id;
  }

  #follow(): void {
    const workspace = this.session.active.value;
    if (workspace === null) {
      return;
    }
    const link = linkOf(workspace, { withCase: true, withStep: false, withOutput: true });
    if (this.#entry === null) {
      return;
    }

    document.title = `${factsOf(workspace.puzzle).title} - Jumpboard`;
    const route = `#/${workspace.puzzle}`;
    const state: EntryState = { draft: workspace.autosave.draftId };
    if (this.#entry !== workspace.puzzle) {
      this.#entry = workspace.puzzle;
      history.pushState(state, '', route);
    } else if ((history.state as EntryState | null)?.draft !== state.draft) {
      // At once, since a reload may come before the link is ready.
      history.replaceState(state, '');
    }

    clearTimeout(this.#timer);
    this.#writing.cancel();
    const write = async (abort: AbortSignal): Promise<void> => {
      const fragment = await fragmentOf(workspace, link, abort);
      workspace.autosave.flush();
      history.replaceState({ draft: workspace.autosave.draftId }, '', fragment ?? route);
    };
    this.#timer = setTimeout(() => this.#writing.run(write), DELAY_MS);
  }
}
