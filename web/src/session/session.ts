// The page's whole state: a workspace for each puzzle that has been opened, and which is on show.
import { computed, type Signal, signal } from '@preact/signals';
import type { Store } from '../document/drafts.ts';
import { isPuzzleId, MOST_INPUT_BYTES, PUZZLES, type PuzzleId, toText } from '../engine/api.ts';
import { EngineClient } from '../engine/client.ts';
import { Notices } from './notices.ts';
import { Workspace } from './workspace.ts';

export function factsOf(puzzle: PuzzleId): (typeof PUZZLES)[number] {
  return PUZZLES.find(({ id }) => id === puzzle) ?? PUZZLES[0];
}

export class Session {
  readonly engine = new EngineClient();
  readonly notices = new Notices();
  /** Null until the address has been read. */
  readonly active: Signal<Workspace | null> = signal(null);
  readonly #workspaces = new Map<PuzzleId, Workspace>();

  constructor(
    private readonly exampleOf: (puzzle: PuzzleId) => string,
    private readonly store: () => Store,
  ) {
    this.engine.deaths.subscribe((deaths) => {
      if (deaths > 0) {
        this.notices.say('The solver stopped unexpectedly, and has been restarted.');
      }
    });
  }

  workspace(puzzle: PuzzleId): Workspace {
    const workspace =
      this.#workspaces.get(puzzle) ??
      new Workspace(puzzle, this.exampleOf(puzzle), this.store, this.engine, this.notices);
    this.#workspaces.set(puzzle, workspace);
    return workspace;
  }

  show(puzzle: PuzzleId): void {
    this.active.value?.player.pause();
    this.active.value = this.workspace(puzzle);
  }

  /** Resolves once the first answer or error is on screen. */
  firstDrawn(): Promise<void> {
    const drawn = computed(() => this.active.value?.drawn.value);
    return new Promise((resolve) => drawn.subscribe((isDrawn) => isDrawn && resolve()));
  }

  /** Gives false if there is work that could not be saved. */
  saveAll(): boolean {
    const saved = [...this.#workspaces.values()].map(({ autosave }) => autosave.flush());
    return saved.every(Boolean);
  }

  /** Replaces a whole input, and moves it to another tab if it is clearly another puzzle's. */
  async replaceInput(here: Workspace, input: string): Promise<void> {
    if (input === here.document.input.value) {
      return;
    }
    here.load(input, here.document.output.value);

    const detected = await this.engine.call('detect', { input });
    const puzzle = (detected.ok && detected.clear && detected.candidates[0]) || '';
    if (isPuzzleId(puzzle) && puzzle !== here.puzzle && here.document.input.value === input) {
      this.#move(input, here, this.workspace(puzzle));
    }
  }

  /** A file's text, or undefined after a notice that says why it has none. */
  async readFile(file: File): Promise<string | undefined> {
    const bytes = await file
      .slice(0, MOST_INPUT_BYTES + 1)
      .arrayBuffer()
      .catch(() => undefined);
    const decoded = bytes && (await this.engine.call('decode', { input: new Uint8Array(bytes) }));
    if (!decoded?.ok) {
      const reason = decoded?.error.message ?? 'It could not be read.';
      this.notices.show({ message: `${file.name} was not opened. ${reason}`, lasting: true });
      return undefined;
    }
    if (decoded.encoding !== null) {
      this.notices.say(`${file.name} is saved as ${decoded.encoding}, and was read as such.`);
    }
    return toText(decoded.text);
  }

  async openFile(workspace: Workspace, file: File): Promise<void> {
    const text = await this.readFile(file);
    if (text !== undefined) {
      await this.replaceInput(workspace, text);
    }
  }

  async openOutputFile(workspace: Workspace, file: File): Promise<void> {
    const text = await this.readFile(file);
    if (text !== undefined) {
      workspace.checking.takeOutput(text);
    }
  }

  #move(input: string, from: Workspace, to: Workspace): void {
    const displaced = to.document.content;
    from.document.undo();
    to.autosave.startDraft({ input, output: '' });
    this.show(to.puzzle);

    const keepHere = (): void => {
      if (to.document.input.value === input) {
        to.autosave.abandonDraft(displaced);
      }
      from.document.change({ input, caseIndex: 0 });
      this.show(from.puzzle);
    };
    this.notices.show({
      message: `That is input for ${factsOf(to.puzzle).title}, so it was opened in that tab.`,
      action: { label: `Keep it in ${factsOf(from.puzzle).title} instead`, run: keepHere },
    });
  }
}
