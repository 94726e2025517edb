import { signal } from '@preact/signals';

interface Stacks<Item> {
  readonly done: readonly Item[];
  readonly undone: readonly Item[];
}

/** An undo history. Reading it subscribes to it, as reading a signal does. */
export class UndoStack<Item> {
  readonly #stacks = signal<Stacks<Item>>({ done: [], undone: [] });

  /** Past `limit` items, the oldest is forgotten. */
  constructor(private readonly limit = Number.POSITIVE_INFINITY) {}

  get size(): number {
    return this.#stacks.value.done.length;
  }

  get top(): Item | undefined {
    return this.#stacks.value.done.at(-1);
  }

  /** What Redo could put back. */
  get undone(): readonly Item[] {
    return this.#stacks.value.undone;
  }

  get canRedo(): boolean {
    return this.#stacks.value.undone.length > 0;
  }

  /** Whatever was undone can no longer be redone. */
  push(item: Item): void {
    const { done } = this.#stacks.value;
    this.#stacks.value = { done: [...done, item].slice(-this.limit), undone: [] };
  }

  /** Gives the item that was taken back, if there was one. */
  undo(): Item | undefined {
    const { done, undone } = this.#stacks.value;
    const item = done.at(-1);
    if (item !== undefined) {
      this.#stacks.value = { done: done.slice(0, -1), undone: [...undone, item] };
    }
    return item;
  }

  /** Gives the item that was put back, if there was one. */
  redo(): Item | undefined {
    const { done, undone } = this.#stacks.value;
    const item = undone.at(-1);
    if (item !== undefined) {
      this.#stacks.value = { done: [...done, item], undone: undone.slice(0, -1) };
    }
    return item;
  }
}

/** What the Undo and Redo buttons act on. */
export interface Undoable {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
}
