// All that Debug is given: by its tab, and by the page as a whole.
import type { Store } from '../../document/store.ts';
import type { PuzzleId } from '../../engine/api.ts';
import type { Sandbox } from '../../engine/sandbox/sandbox.ts';
import type { Judge } from '../../session/judge.ts';
import type { Modes } from '../../session/modes.ts';
import type { Program } from '../../session/program.ts';
import type { Tab } from '../../session/tab.ts';
import type { PuzzlePage } from '../puzzle-page.ts';

export interface DebugContext
  extends Pick<Tab, 'engine' | 'document' | 'autosave' | 'examples' | 'notices' | 'setMode'> {
  readonly page: PuzzlePage<PuzzleId>;
  readonly program: Program;
  readonly judge: Judge;
  readonly modes: Pick<Modes, 'current' | 'available'>;
}

/** What all tabs share. */
export interface DebugTools {
  readonly sandbox: Pick<Sandbox, 'compile' | 'prepare'>;
  /** New sandboxes, one for each program of a class that may be tested at once. */
  newSandboxes(): readonly Pick<Sandbox, 'compile' | 'close'>[];
  readonly searchSeconds: number;
  readonly store: () => Store;
}
