// A game in progress: its positions so far, with undo. The rules are the core's.
import { batch, signal } from '@preact/signals';
import { Refused } from './editor.ts';

export interface GameState {
  /** What the player is told in this position. */
  readonly message: string;
  readonly ending?: 'won' | 'gave up';
}

export type Move<State> = (state: State) => State | Promise<State>;

export class Game<State extends GameState> {
  /** Why the last move was refused; or, if there is no state, why this case makes no game. */
  readonly refusal = signal<string | null>(null);
  readonly #states = signal<readonly State[]>([]);
  readonly #undone = signal<readonly State[]>([]);
  #queue: Promise<void> = Promise.resolve();

  constructor(start: () => Promise<State>) {
    this.#inTurn(async () => {
      this.#states.value = [await start()];
    });
  }

  get state(): State | undefined {
    return this.#states.value.at(-1);
  }

  get canUndo(): boolean {
    return this.#states.value.length > 1;
  }

  get canRedo(): boolean {
    return this.#undone.value.length > 0;
  }

  /** A move that Undo takes back. */
  move(move: Move<State>): void {
    this.#change(move, (states, next) => [...states, next]);
  }

  /** A change that is no move, such as a hint. */
  amend(change: Move<State>): void {
    this.#change(change, (states, next) => states.with(-1, next));
  }

  undo(): void {
    this.#inTurn(() => this.canUndo && this.#shift(this.#states, this.#undone));
  }

  redo(): void {
    this.#inTurn(() => this.canRedo && this.#shift(this.#undone, this.#states));
  }

  #change(change: Move<State>, keep: (states: readonly State[], next: State) => State[]): void {
    this.#inTurn(async () => {
      const { state } = this;
      if (state !== undefined && state.ending === undefined) {
        const next = await change(state);
        batch(() => {
          this.#states.value = keep(this.#states.value, next);
          this.#undone.value = [];
          this.refusal.value = null;
        });
      }
    });
  }

  #shift(from: { value: readonly State[] }, to: { value: readonly State[] }): void {
    batch(() => {
      to.value = [...to.value, ...from.value.slice(-1)];
      from.value = from.value.slice(0, -1);
      this.refusal.value = null;
    });
  }

  #inTurn(task: () => unknown): void {
    this.#queue = this.#queue.then(async () => {
      try {
        await task();
      } catch (error) {
        if (!(error instanceof Refused)) {
          reportError(error);
        }
        this.refusal.value = (error as Error).message;
      }
    });
  }
}
