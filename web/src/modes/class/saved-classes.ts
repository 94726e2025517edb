// One puzzle's stored classes, as this browser tab knows them. Nothing here rejects: what storage
// refuses becomes a `trouble` to show.
import { type ReadonlySignal, signal } from '@preact/signals';
import { QuietStore } from '../../document/store.ts';
import type { ClassHeading, Progress, Review, StoredClass } from './class-format.ts';
import {
  deleteClass,
  listClasses,
  mergeClass,
  readClass,
  renameClass,
  saveProgress,
  saveReview,
} from './class-store.ts';

export class SavedClasses {
  readonly #all = signal<readonly ClassHeading[]>([]);
  readonly #unsaved = signal<ReadonlySet<string>>(new Set());
  readonly #trouble = signal<'read' | 'deleted' | null>(null);
  /** The ids whose new name is still to be saved. Any other name here may be out of date. */
  readonly #refusedNames = new Set<string>();

  /** Newest first. */
  readonly all: ReadonlySignal<readonly ClassHeading[]> = this.#all;
  /** The ids of the classes of which something could not be saved. */
  readonly unsaved: ReadonlySignal<ReadonlySet<string>> = this.#unsaved;
  /** Set if classes could not be read, or one deleted, on the last attempt. */
  readonly trouble: ReadonlySignal<'read' | 'deleted' | null> = this.#trouble;

  /** Each browser tab has its own, so a reload brings back that tab's class. */
  readonly #tabStore = new QuietStore(() => sessionStorage);
  readonly #shownKey: string;

  constructor(private readonly puzzle: string) {
    this.#shownKey = `jumpboard/1/class/${puzzle}`;
  }

  /** The class that this browser tab showed last, or else the newest. */
  get lastShown(): ClassHeading | undefined {
    const shown = this.#tabStore.read(this.#shownKey);
    return this.#all.value.find(({ id }) => id === shown) ?? this.#all.value[0];
  }

  noteShown(id: string): void {
    this.#tabStore.write(this.#shownKey, id);
  }

  async refresh(): Promise<void> {
    const headings = await this.#attempt('read', listClasses());
    this.#all.value = headings?.filter(({ puzzle }) => puzzle === this.puzzle) ?? [];
  }

  read(id: string): Promise<StoredClass | undefined> {
    return this.#attempt('read', readClass(id));
  }

  /** A class that gains files gets a new id, but keeps its time of creation. */
  async readLatest({ id, createdAt }: ClassHeading): Promise<StoredClass | undefined> {
    const stored = await this.read(id);
    if (stored !== undefined) {
      return stored;
    }
    await this.refresh();
    const larger = this.#all.value.find((heading) => heading.createdAt === createdAt);
    return larger && this.read(larger.id);
  }

  delete(id: string): Promise<boolean | undefined> {
    return this.#attempt(
      'deleted',
      deleteClass(id).then(() => true),
    );
  }

  async save(stored: StoredClass): Promise<void> {
    try {
      await mergeClass(stored);
      if (this.#refusedNames.has(stored.id)) {
        await renameClass(stored.id, stored.name);
        this.#refusedNames.delete(stored.id);
      }
      this.#unsaved.value = new Set([...this.#unsaved.value].filter((id) => id !== stored.id));
    } catch {
      this.#noteUnsaved(stored.id);
    }
  }

  saveProgress(id: string, place: number, progress: Progress): Promise<void> {
    return saveProgress(id, place, progress).catch(() => this.#noteUnsaved(id));
  }

  saveReview(id: string, place: number, change: Review): Promise<void> {
    return saveReview(id, place, change).catch(() => this.#noteUnsaved(id));
  }

  async rename(id: string, name: string): Promise<void> {
    try {
      await renameClass(id, name);
      this.#refusedNames.delete(id);
    } catch {
      this.#refusedNames.add(id);
      this.#noteUnsaved(id);
    }
  }

  #noteUnsaved(id: string): void {
    this.#unsaved.value = new Set(this.#unsaved.value).add(id);
  }

  async #attempt<Value>(
    action: 'read' | 'deleted',
    work: Promise<Value>,
  ): Promise<Value | undefined> {
    this.#trouble.value = null;
    try {
      return await work;
    } catch {
      this.#trouble.value = action;
      return undefined;
    }
  }
}
