// A game in progress: its positions with undo, its clock and its hints. The rules are the core's.
import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { Queue } from '../../../../wasm/judge/queue.ts';
import { type Undoable, UndoStack } from '../../document/undo-stack.ts';
import { reasonOf } from '../../engine/refusal.ts';
import type { GameState, Rules } from './rules.ts';
import { Stopwatch } from './stopwatch.ts';
import type { Score } from './terms.ts';

export type GameStep<Move> = { readonly move: Move } | 'restart' | 'give up';

/** All that is kept of a game. Its positions come back by playing the steps again. */
export interface GameProgress<Move = unknown> extends Score {
  readonly steps: ReadonlyArray<GameStep<Move>>;
  readonly sawAnswer: boolean;
  readonly ending?: GameState['ending'];
}

interface Position<State, Move> {
  readonly state: State;
  /** The steps that led here. */
  readonly steps: ReadonlyArray<GameStep<Move>>;
  /** The kinds of hint that were given here. */
  readonly asked?: readonly unknown[];
}

export class Game<State extends GameState = GameState, Move = unknown> implements Undoable {
  readonly #refusal = signal<string | null>(null);
  readonly #hints = signal(0);
  readonly #sawAnswer = signal(false);

  /** Why the last move was refused; or, if there is no state, why this case makes no game. */
  readonly refusal: ReadonlySignal<string | null> = this.#refusal;
  /** A win after this sets no time for others to beat, and adds to no streak. */
  readonly sawAnswer: ReadonlySignal<boolean> = this.#sawAnswer;

  readonly #positions = new UndoStack<Position<State, Move>>();
  readonly #queue = new Queue();
  #stopwatch = new Stopwatch();
  #isInView = false;

  constructor(
    private readonly rules: Rules<State, Move>,
    earlier: GameProgress<Move> | undefined,
    private readonly save: (progress: GameProgress) => void,
  ) {
    this.#enqueue(() => this.#begin(earlier));
  }

  get state(): State | undefined {
    return this.#positions.top?.state;
  }

  get isRunning(): boolean {
    return this.state !== undefined && this.state.ending === undefined;
  }

  get score(): Score {
    return { seconds: this.#stopwatch.seconds, hints: this.#hints.value };
  }

  /** Neither the first position nor an ending can be undone. */
  get canUndo(): boolean {
    return this.isRunning && this.#positions.size > 1;
  }

  get canRedo(): boolean {
    return this.#positions.canRedo;
  }

  move(move: Move): Promise<void> {
    return this.#whileRunning((position) => this.#take(position, { move }));
  }

  /** For a press whose meaning depends on the position, which waiting moves may yet change. */
  moveBy(choose: (state: State) => Move | undefined): Promise<void> {
    return this.#whileRunning(async (position) => {
      const move = choose(position.state);
      if (move !== undefined) {
        await this.#take(position, { move });
      }
    });
  }

  giveUp(): Promise<void> {
    return this.#whileRunning((position) => this.#take(position, 'give up'));
  }

  /** In a running game this is a step like any other, so the clock and the hints go on. */
  restart(): Promise<void> {
    return this.#enqueue(async () => {
      const position = this.#positions.top;
      if (position && this.isRunning) {
        await this.#take(position, 'restart');
      } else {
        await this.#begin({ steps: [], seconds: 0, hints: 0, sawAnswer: true });
        this.#save();
      }
    });
  }

  /** The same question in the same position is counted once. */
  hint(advise: Rules<State, Move>['hint'] = this.rules.hint): Promise<void> {
    return this.#whileRunning(async (position) => {
      const hint = await advise(position.state);
      if ('plays' in hint) {
        await this.#take(position, { move: hint.plays });
        return;
      }
      const { steps, asked = [] } = position;
      this.#change(() => {
        this.#hints.value += asked.includes(advise) ? 0 : 1;
        this.#positions.undo();
        this.#positions.push({ steps, state: hint.shows, asked: [...asked, advise] });
      });
    });
  }

  undo(): Promise<void> {
    return this.#whileRunning(() => this.#change(() => this.canUndo && this.#positions.undo()));
  }

  redo(): Promise<void> {
    return this.#whileRunning(() => this.#change(() => this.#positions.redo()));
  }

  /** For when the answer is shown outside the game. */
  spoil(): Promise<void> {
    return this.#whileRunning(() => {
      this.#sawAnswer.value = true;
      this.#save();
    });
  }

  /** The clock runs only while the player can see the game. */
  setInView(isInView: boolean): void {
    this.#isInView = isInView;
    this.#stopwatch.setRunning(isInView && this.isRunning);
    if (!isInView && this.isRunning) {
      this.#save();
    }
  }

  async #begin(earlier: GameProgress<Move> | undefined): Promise<void> {
    const first = { state: await this.rules.start(), steps: [] };
    // Stored steps may be damaged in any way, and the game then simply starts afresh.
    const later = await this.#replay(first, earlier?.steps ?? []).catch(() => null);
    const kept = later === null ? undefined : earlier;

    batch(() => {
      while (this.#positions.size > 0) {
        this.#positions.undo();
      }
      for (const position of [first, ...(later ?? [])]) {
        this.#positions.push(position);
      }
      this.#hints.value = kept?.hints ?? 0;
      this.#sawAnswer.value = kept?.sawAnswer ?? false;
      this.#stopwatch = new Stopwatch(kept?.seconds);
      this.#stopwatch.setRunning(this.#isInView && this.isRunning);
    });
  }

  async #replay(
    first: Position<State, Move>,
    steps: ReadonlyArray<GameStep<Move>>,
  ): Promise<Array<Position<State, Move>>> {
    const positions: Array<Position<State, Move>> = [];
    for (const step of steps) {
      positions.push(await this.#after(positions.at(-1) ?? first, step));
    }
    return positions;
  }

  async #after(
    position: Position<State, Move>,
    step: GameStep<Move>,
  ): Promise<Position<State, Move>> {
    const steps = [...position.steps, step];
    if (step === 'restart') {
      return { steps, state: await this.rules.start() };
    }
    if (step === 'give up') {
      return { steps, state: { ...(await this.rules.reveal(position.state)), ending: 'gave up' } };
    }
    return { steps, state: await this.rules.play(position.state, step.move) };
  }

  async #take(position: Position<State, Move>, step: GameStep<Move>): Promise<void> {
    const next = await this.#after(position, step);
    this.#change(() => {
      this.#hints.value += step !== 'give up' && next.state.wasHelped ? 1 : 0;
      this.#positions.push(next);
    });
  }

  #change(change: () => void): void {
    batch(() => {
      change();
      this.#refusal.value = null;
      this.#stopwatch.setRunning(this.#isInView && this.isRunning);
      this.#save();
    });
  }

  #save(): void {
    this.save({
      ...this.score,
      steps: this.#positions.top?.steps ?? [],
      sawAnswer: this.#sawAnswer.value,
      ending: this.state?.ending,
    });
  }

  #whileRunning(task: (position: Position<State, Move>) => void | Promise<void>): Promise<void> {
    return this.#enqueue(async () => {
      const position = this.#positions.top;
      if (position && this.isRunning) {
        await task(position);
      }
    });
  }

  #enqueue(task: () => Promise<void>): Promise<void> {
    return this.#queue.add(async () => {
      try {
        await task();
      } catch (error) {
        this.#refusal.value = reasonOf(error);
      }
    });
  }
}
