// The package of the problem on show. The boxes hold its samples, format and first reference
// solution, and its files wait in storage.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { FileTree } from '../../../../wasm/judge/class/files.ts';
import { openPackage } from '../../../../wasm/judge/package/open.ts';
import type { JurySubmission } from '../../../../wasm/judge/problems/description.ts';
import { parseProblem } from '../../../../wasm/judge/problems/own-problem.ts';
import type { EngineClient } from '../../engine/client.ts';
import { LatestTask } from '../../engine/latest-task.ts';
import type { Notices } from '../../session/notices.ts';
import { messageOf } from '../../wording.ts';
import { boxesOf, type OpenPackage } from './describing.ts';
import { readPackageFiles, treeOfPackage } from './package-files.ts';
import { addPackage, deletePackages, readPackage, type StoredPackage } from './package-store.ts';
import type { ProblemDocument } from './problem-document.ts';

const LOST = "This problem's package is not in this browser's storage. Open its files again.";
const NOT_SAVED =
  'The package could not be saved: storage is blocked or full. After a reload, open its files again.';

export type PackageState =
  | { readonly kind: 'none' | 'loading' }
  | { readonly kind: 'lost'; readonly reason: string }
  | ({ readonly kind: 'open' } & OpenPackage);

export class Packages {
  readonly #state = signal<PackageState>({ kind: 'none' });
  readonly #isReading = signal(false);
  readonly #refusal = signal<string | null>(null);

  readonly state: ReadonlySignal<PackageState> = this.#state;
  /** True while dropped files are read. */
  readonly isReading: ReadonlySignal<boolean> = this.#isReading;
  /** Why the last files were not taken, until the problem on show is changed. */
  readonly refusal: ReadonlySignal<string | null> = this.#refusal;

  readonly submissions = computed((): readonly JurySubmission[] => {
    const state = this.#state.value;
    return state.kind === 'open' ? state.description.submissions : [];
  });

  /** The last one that was opened. It may be the only copy, if storage has refused it. */
  #held?: OpenPackage;
  readonly #reading = new LatestTask();
  readonly #loading = new LatestTask();
  #loaded = Promise.resolve();

  constructor(
    private readonly problems: ProblemDocument,
    private readonly client: EngineClient,
    private readonly notices: Notices,
  ) {
    computed(() => problems.problem.value.package).subscribe(() => this.#follow());
    problems.problem.subscribe(() => {
      this.#refusal.value = null;
    });

    // A deleted problem can be restored until the page is closed, so its package goes only now.
    const isUnused = (id: string): boolean =>
      id !== this.#held?.boxes.id &&
      !problems.drafts
        .list()
        .some(({ input }) => (parseProblem(input)?.package ?? input).includes(id));
    deletePackages(isUnused).catch(() => {});
  }

  /** Gives nothing for a problem without a package. Throws if its package is lost. */
  async settled(): Promise<OpenPackage | undefined> {
    await this.#loaded;
    const state = this.#state.value;
    if (state.kind === 'lost') {
      throw new Error(state.reason);
    }
    return state.kind === 'open' ? state : undefined;
  }

  /** Makes these files the problem on show. If they are refused, the problem before stays. */
  take(trees: readonly FileTree[]): Promise<void> {
    return this.#reading.run(async (abort) => {
      this.#isReading.value = true;
      this.#refusal.value = null;
      let stored: StoredPackage;
      try {
        stored = await readPackageFiles(trees);
        const opened = await this.#open(stored);
        abort.throwIfAborted();
        this.#held = opened;
      } catch (error) {
        abort.throwIfAborted();
        this.#isReading.value = false;
        this.#refusal.value = `${trees[0]?.name} was not opened. ${messageOf(error)}`;
        return;
      }

      // The problem is saved first, so that no other tab takes its package for unused.
      this.problems.openPackage(this.#held.boxes);
      this.problems.autosave.flush();
      this.#follow();
      await addPackage(stored).catch(() =>
        this.notices.show({ message: NOT_SAVED, lasting: true }),
      );
      abort.throwIfAborted();
      this.#isReading.value = false;
    });
  }

  async #open(stored: StoredPackage): Promise<OpenPackage> {
    const opened = await openPackage([treeOfPackage(stored)], (input) =>
      this.client.call('decode', { input }),
    );
    if (!opened.ok) {
      throw new Error(opened.error.message);
    }
    const { description } = opened;
    return { description, boxes: await boxesOf(stored.id, description, this.client) };
  }

  #follow(): void {
    const id = this.problems.problem.peek().package;
    this.#loaded = this.#loading.run(async (abort) => {
      if (id === undefined) {
        this.#state.value = { kind: 'none' };
      } else if (this.#held?.boxes.id === id) {
        this.#state.value = { kind: 'open', ...this.#held };
      } else {
        this.#state.value = { kind: 'loading' };
        const state = await this.#load(id);
        abort.throwIfAborted();
        this.#state.value = state;
      }
    });
  }

  async #load(id: string): Promise<PackageState> {
    try {
      const stored = await readPackage(id);
      return stored
        ? { kind: 'open', ...(await this.#open(stored)) }
        : { kind: 'lost', reason: LOST };
    } catch (error) {
      return {
        kind: 'lost',
        reason: `This problem's package could not be read. ${messageOf(error)}`,
      };
    }
  }
}
