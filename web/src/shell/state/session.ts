// The page's whole state: a workspace for each puzzle that has been opened, and which one is shown.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Autosave } from '../../document/autosave.ts';
import { type Draft, Drafts } from '../../document/drafts.ts';
import type { Store } from '../../document/store.ts';
import type { PuzzleId } from '../../engine/api.ts';
import type { EngineClient } from '../../engine/client.ts';
import { PuzzleEngine } from '../../engine/puzzle-engine.ts';
import type { PuzzlePages } from '../../modes/puzzle-page.ts';
import { Notices } from '../../session/notices.ts';
import { programDrafts } from '../../session/program.ts';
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

  /** Null until the address has been read. */
  readonly active: ReadonlySignal<Workspace | null> = this.#active;
  readonly notices = new Notices();

  readonly #workspaces = new Map<PuzzleId, Workspace>();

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
    this.#active.value = workspace;
  }

  /** For a press on a tab. From a game it opens that tab in Play, unless the user has work there. */
  goTo(puzzle: PuzzleId): void {
    const workspace = this.workspace(puzzle);
    const holdsNoWork = workspace.modes.current.value === 'solve' && workspace.document.isReadyMade;
    if (this.#active.value?.inGame.value && holdsNoWork) {
      workspace.setMode('play');
    }
    this.show(puzzle);
  }

  /** Resolves once there is a first answer or error to draw. */
  firstAnswer(): Promise<void> {
    return once(() => this.#active.value?.ready.value);
  }

  /** Resolves once the user has work in storage that this page put there. */
  firstSave(): Promise<void> {
    return once(() => this.#active.value?.work.autosave.hasSaved.value);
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
    const saved = this.#autosaves().map((autosave) => autosave.flush());
    return saved.every(Boolean);
  }

  #autosaves(): Autosave[] {
    return [...this.#workspaces.values()].flatMap(({ autosave, program }) => [
      autosave,
      program.autosave,
    ]);
  }

  #newWorkspace<Id extends PuzzleId>(puzzle: Id): Workspace<Id> {
    const engine = new PuzzleEngine(puzzle, this.client);
    const workspace = new Workspace(engine, this.pages[puzzle], this.notices, this.store);
    for (const { autosave } of [workspace, workspace.program]) {
      warnWhileFailing(autosave, () => this.#autosaves(), this.notices);
    }
    return workspace;
  }
}
