// A game in progress: its positions so far, with undo. The rules are the core's.
import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { type Undoable, UndoStack } from '../document/undo-stack.ts';
import { Queue } from '../engine/queue.ts';
import { Refused } from '../engine/refusal.ts';

export interface GameState {
  /** What the player is told in this position. */
  readonly message: string;
  readonly ending?: 'won' | 'gave up';
}

/** Gives the next position, or throws `Refused`. */
export type Move<State> = (state: State) => State | Promise<State>;

export class Game<State extends GameState> implements Undoable {
  readonly #refusal = signal<string | null>(null);

  /** Why the last move was refused; or, if there is no state, why this case makes no game. */
  readonly refusal: ReadonlySignal<string | null> = this.#refusal;

  readonly #positions = new UndoStack<State>();
  readonly #queue = new Queue();

  constructor(start: () => Promise<State>) {
    this.#enqueue(async () => this.#positions.push(await start()));
  }

  get state(): State | undefined {
    return this.#positions.top;
  }

  /** The first position is no move, so it stays. */
  get canUndo(): boolean {
    return this.#positions.size > 1;
  }

  get canRedo(): boolean {
    return this.#positions.canRedo;
  }

  /** Makes a move that Undo takes back. */
  move(move: Move<State>): Promise<void> {
    return this.#play(move, (next) => this.#positions.push(next));
  }

  /** Changes the position without adding a move, as a hint does. */
  amend(change: Move<State>): Promise<void> {
    return this.#play(change, (next) => {
      this.#positions.undo();
      this.#positions.push(next);
    });
  }

  undo(): Promise<void> {
    return this.#enqueue(() => {
      if (this.canUndo) {
        this.#update(() => this.#positions.undo());
      }
    });
  }

  redo(): Promise<void> {
    return this.#enqueue(() => {
      if (this.canRedo) {
        this.#update(() => this.#positions.redo());
      }
    });
  }

  #play(move: Move<State>, keep: (next: State) => void): Promise<void> {
    return this.#enqueue(async () => {
      const { state } = this;
      if (state !== undefined && state.ending === undefined) {
        const next = await move(state);
        this.#update(() => keep(next));
      }
    });
  }

  #update(change: () => void): void {
    batch(() => {
      change();
      this.#refusal.value = null;
    });
  }

  #enqueue(task: () => void | Promise<void>): Promise<void> {
    return this.#queue.add(async () => {
      try {
        await task();
      } catch (error) {
        if (!(error instanceof Refused)) {
          throw error;
        }
        this.#refusal.value = error.message;
      }
    });
  }
}
