// The games of one text, one for each case, so that a game outlives a look at another case or tab.
import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Document } from '../document/document.ts';
import { type Level, type PuzzleId, randomSeed, toText } from '../engine/api.ts';
import type { PuzzleEngine } from '../engine/puzzle-engine.ts';
import type { Analysis, Answer } from './analysis.ts';
import { Game, type GameState } from './game.ts';
import type { Notices } from './notices.ts';

/** Gives the first position of a game on the current case. */
export type Start = () => Promise<GameState>;

export class Games<Id extends PuzzleId> {
  readonly #current = signal<Game<GameState> | null>(null);
  readonly #level = signal<Level>('easy');

  /** The game on the current case while Play is open, and otherwise null. */
  readonly current: ReadonlySignal<Game<GameState> | null> = this.#current;
  /** The level of the next puzzle that is dealt. */
  readonly level: ReadonlySignal<Level> = this.#level;

  readonly #byCase = new Map<number, Game<GameState>>();
  /** The answer to the text that those games belong to. */
  #answer: Answer | null = null;

  constructor(
    start: ReadonlySignal<Start | null>,
    private readonly document: Document,
    analysis: Analysis<Id>,
    private readonly engine: PuzzleEngine<Id>,
    private readonly notices: Notices,
  ) {
    effect(() => {
      const answer = analysis.answer.value;
      if (answer !== this.#answer) {
        this.#answer = answer;
        this.#byCase.clear();
      }
      const index = analysis.shown.value?.index ?? 0;
      this.#current.value = start.value && this.#gameOn(index, start.value);
    });
  }

  /** Replaces the text with a new puzzle. */
  async deal(level = this.#level.value): Promise<void> {
    this.#level.value = level;
    const dealt = await this.engine.call('generate', { seed: randomSeed(), kind: 'random', level });
    if (dealt.ok) {
      this.document.replace({ input: toText(dealt.input), output: '' }, 'dealt game');
    } else {
      this.notices.say(dealt.error.message);
    }
  }

  #gameOn(index: number, start: Start): Game<GameState> {
    const game = this.#byCase.get(index) ?? new Game(start);
    this.#byCase.set(index, game);
    return game;
  }
}
