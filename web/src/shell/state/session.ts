// The page's whole state: a workspace for each puzzle that has been opened, and which one is shown.

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Autosave } from '../../document/autosave.ts';
import { type Draft, Drafts } from '../../document/drafts.ts';
import type { Store } from '../../document/store.ts';
import { PUZZLES, type PuzzleId } from '../../engine/api.ts';
import type { EngineClient } from '../../engine/client.ts';
import { PuzzleEngine } from '../../engine/puzzle-engine.ts';
import type { PuzzlePages } from '../../modes/puzzle-page.ts';
import type { Cover } from '../../session/covers.ts';
import type { Mode } from '../../session/modes.ts';
import { Notices } from '../../session/notices.ts';
import { type DebugView, programDrafts } from '../../session/program.ts';
import type { Recognition } from './recognition.ts';
import { warnWhileFailing } from './save-warnings.ts';
import type { WorkspaceProps } from './workspace.ts';
import { Workspace } from './workspace.ts';

/** For a part of the shell that can reach other tabs than its own. */
export interface TabProps extends WorkspaceProps {
  readonly session: Session;
}

function once(condition: () => boolean | undefined): Promise<void> {
  return new Promise((resolve) => computed(condition).subscribe((holds) => holds && resolve()));
}

export class Session {
  readonly #active = signal<Workspace | null>(null);
  readonly #cover = signal<Cover | null>(null);

  /** Null until the address has been read. */
  readonly active: ReadonlySignal<Workspace | null> = this.#active;
  /** What is on show in place of the active puzzle's tab, which stays as it was. */
  readonly cover: ReadonlySignal<Cover | null> = this.#cover;
  readonly notices = new Notices();

  readonly #workspaces = new Map<PuzzleId, Workspace>();
  readonly #autosaves = signal<readonly Autosave[]>([]);
  #lastAsked?: { readonly text: string; readonly reply: Promise<Recognition | null> };

  constructor(
    readonly pages: PuzzlePages,
    readonly client: EngineClient,
    readonly store: () => Store,
  ) {
    client.crashes.subscribe((crashes) => {
      if (crashes > 0) {
        this.notices.say('The solver stopped unexpectedly, and has been restarted.');
      }
    });
  }

  workspace(puzzle: PuzzleId): Workspace {
    const workspace = this.#workspaces.get(puzzle) ?? this.#newWorkspace(puzzle);
    this.#workspaces.set(puzzle, workspace);
    return workspace;
  }

  show(puzzle: PuzzleId): void {
    const workspace = this.workspace(puzzle);
    workspace.modes.fetchCurrent();
    this.#active.value?.player.pause();
    batch(() => {
      this.#active.value = workspace;
      this.#cover.value = null;
    });
  }

  coverWith(cover: Cover): void {
    this.#active.value?.player.pause();
    this.#cover.value = cover;
  }

  /** Goes to a tab, a mode and one of Debug's views, as one step of the history. */
  open(puzzle: PuzzleId, mode: Mode, view?: DebugView): void {
    const workspace = this.workspace(puzzle);
    batch(() => {
      workspace.setMode(mode);
      workspace.program.show(view ?? workspace.program.view.value);
      this.show(puzzle);
    });
  }

  /** Opens the tab that cracks, on an example. The user's own work there stays saved. */
  openCryptogram(): void {
    for (const { id } of PUZZLES) {
      const { cryptogram } = this.pages[id];
      if (cryptogram !== undefined) {
        this.workspace(id).examples.open(cryptogram, 'A cryptogram');
        this.open(id, 'solve');
      }
    }
  }

  /** Several parts ask about one paste, so the last reply is kept, unless the asking failed. */
  async recognise(text: string): Promise<Recognition> {
    if (this.#lastAsked?.text !== text) {
      const reply = import('./recognition.ts').then(
        ({ recognise }) => recognise(this.client, this.pages, text),
        () => null,
      );
      this.#lastAsked = { text, reply };
    }
    const found = await this.#lastAsked.reply;
    if (found === null) {
      this.#lastAsked = undefined;
    }
    return found ?? { kind: 'unknown' };
  }

  /** For a press on a tab. It stays in Play or in Debug, unless the user has work in that tab. */
  goTo(puzzle: PuzzleId): void {
    const from = this.#cover.value ? null : this.#active.value;
    const { modes, document } = this.workspace(puzzle);
    const holdsNoWork = modes.current.value === 'solve' && document.isReadyMade;
    if (holdsNoWork && from?.inGame.value) {
      this.open(puzzle, 'play');
    } else if (holdsNoWork && from?.modes.current.value === 'debug') {
      this.open(puzzle, 'debug', from.program.view.value === 'class' ? 'class' : 'program');
    } else {
      this.show(puzzle);
    }
  }

  /** Resolves once there is a first answer or error to draw. */
  firstAnswer(): Promise<void> {
    return once(() => this.#active.value?.ready.value);
  }

  /** Resolves once the user has work in storage that this page put there. */
  firstSave(): Promise<void> {
    return once(() => this.#autosaves.value.some(({ hasSaved }) => hasSaved.value));
  }

  /** Newest first. The puzzle's tab need not have been opened. */
  savedWork(puzzle: PuzzleId): Draft[] {
    return new Drafts(puzzle, this.store).list();
  }

  savedPrograms(puzzle: PuzzleId): Draft[] {
    return programDrafts(puzzle, this.store).list();
  }

  /** Gives false if there is work that could not be saved. */
  saveAll(): boolean {
    const saved = this.#autosaves.value.map((autosave) => autosave.flush());
    return saved.every(Boolean);
  }

  /** From now on, it is saved with all the rest, and the user is told if that fails. */
  keepSaved(autosave: Autosave): void {
    this.#autosaves.value = [...this.#autosaves.peek(), autosave];
    warnWhileFailing(autosave, () => this.#autosaves.peek(), this.notices);
  }

  #newWorkspace<Id extends PuzzleId>(puzzle: Id): Workspace<Id> {
    const engine = new PuzzleEngine(puzzle, this.client);
    const workspace = new Workspace(engine, this.pages[puzzle], this.notices, this.store, (text) =>
      this.recognise(text),
    );
    this.keepSaved(workspace.autosave);
    this.keepSaved(workspace.program.autosave);
    return workspace;
  }
}
