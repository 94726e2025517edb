// Deals a tab's puzzles, and has a game for each case that has been played. It loads with Play.
import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import CRC32 from 'crc-32';
import type { Content } from '../../document/document.ts';
import type { Store } from '../../document/store.ts';
import { QuietStore } from '../../document/store.ts';
import { type Level, type PuzzleId, randomSeed, toText } from '../../engine/api.ts';
import { unwrap } from '../../engine/refusal.ts';
import type { CaseProps } from '../../session/analysis.ts';
import type { Mode } from '../../session/modes.ts';
import type { Tab } from '../../session/tab.ts';
import { Daily } from './daily.ts';
import { Game, type GameProgress } from './game.ts';
import type { Rules, RulesProps } from './rules.ts';
import { type Dealt, type DealtGame, type GameSlot, SavedGames } from './saved-games.ts';
import type { GameTerms, Terms } from './terms.ts';

export interface GamesTab<Id extends PuzzleId>
  extends Pick<Tab<Id>, 'engine' | 'page' | 'document' | 'analysis' | 'modes' | 'notices'> {
  readonly terms: Terms;
}

/** Declared as a method, so that TypeScript accepts a `Games<Id>` where any puzzle's is wanted. */
interface Rulebook<Id extends PuzzleId> {
  rulesFor(props: RulesProps<Id>): Rules;
}

/** A begun game that another puzzle has replaced. */
interface LeftGame {
  readonly content: Content;
  readonly caseIndex: number;
  readonly terms: GameTerms;
}

function showsAnswer(mode: Mode): boolean {
  return mode === 'solve' || mode === 'watch';
}

export class Games<Id extends PuzzleId = PuzzleId> {
  readonly #current = signal<Game | null>(null);
  readonly #left = signal<LeftGame | null>(null);

  /** The game on the current case, if Play has been opened on it. */
  readonly current: ReadonlySignal<Game | null> = this.#current;
  /** The level of the puzzle on show, which the next one will have too. */
  readonly level = computed((): Level => this.tab.terms.current.value?.level ?? this.#lastLevel);
  readonly daily: Daily;

  readonly #saved: SavedGames;
  readonly #opened = new Map<string, { readonly game: Game; readonly slot: GameSlot }>();

  /** Includes the score to beat, so that a challenge starts unsolved even for its sender. */
  readonly #caseId = computed((): string | null => {
    const { analysis, terms, document } = this.tab;
    const answer = analysis.currentAnswer.value;
    const index = analysis.shown.value?.index;
    if (answer === null || index !== Math.min(document.caseIndex.value, answer.caseCount - 1)) {
      return null;
    }
    const identity = JSON.stringify([answer.input, index, terms.current.value?.toBeat]);
    return (CRC32.str(identity) >>> 0).toString(36);
  });

  constructor(
    private readonly tab: GamesTab<Id>,
    store: () => Store,
    private readonly rulebook: Rulebook<Id>,
  ) {
    const quietStore = new QuietStore(store);
    this.#saved = new SavedGames(tab.engine.puzzle, quietStore);
    this.daily = new Daily(tab.engine.puzzle, quietStore, (seed, level) => this.#deal(seed, level));

    effect(() => {
      const id = this.#caseId.value;
      const mode = tab.modes.current.value;
      untracked(() => this.#follow(id, mode));
    });
    addEventListener('storage', () => this.catchUp());
  }

  /** The dealt games that were left before their end, newest first. */
  get unfinished(): DealtGame[] {
    const onShow = this.tab.document.input.value;
    return this.#saved.dealt.filter(({ dealt, ending }) => !ending && dealt.input !== onShow);
  }

  get canGoBack(): boolean {
    const left = this.#left.value;
    return left !== null && left.content.input !== this.tab.document.input.value;
  }

  /** Returns to the begun game that was last replaced by another. */
  goBack(): void {
    const { document, terms } = this.tab;
    const left = this.#left.value;
    if (left === null) {
      return;
    }
    batch(() => {
      this.#left.value = null;
      this.#leaveFor(left.content.input);
      document.replace(left.content, left.terms.level ? 'dealt game' : 'saved work');
      document.showCase(left.caseIndex);
      terms.set(left.terms);
    });
  }

  resume(dealt: Dealt): Promise<void> {
    return this.#show(dealt);
  }

  /** Replaces the text with a new puzzle. */
  dealNew(level = this.level.value): Promise<void> {
    return this.#show(this.#deal(randomSeed(), level));
  }

  dealTodays(): Promise<void> {
    return this.#show(this.daily.puzzle());
  }

  wouldGiveAway(mode: Mode): boolean {
    const game = this.#current.value;
    return showsAnswer(mode) && game?.isRunning === true && !game.sawAnswer.value;
  }

  /** Takes in what was played in other browser tabs. */
  catchUp(): void {
    this.daily.catchUp();
    const stale = [...this.#opened].filter(([, { slot }]) => slot.isStale());
    for (const [id] of stale) {
      this.#opened.delete(id);
    }
    if (stale.length > 0) {
      this.#follow(this.#caseId.value, this.tab.modes.current.value);
    }
  }

  get #lastLevel(): Level {
    return this.#saved.dealt[0]?.dealt.level ?? 'easy';
  }

  /** While a new text is being read there is no id, and the old game stays on show. */
  #follow(id: string | null, mode: Mode): void {
    const { document, page, terms, analysis } = this.tab;
    const props = analysis.caseProps.value;
    if (id === null || props === null) {
      return;
    }

    if (mode !== 'play') {
      this.#current.value = this.#opened.get(id)?.game ?? null;
      if (showsAnswer(mode)) {
        this.#current.value?.spoil();
      }
    } else if (document.input.value === page.example && terms.current.value === null) {
      // The tab opens with its example solved, so that would make a poor game.
      this.#current.value = null;
      this.#resumeOrDeal();
    } else {
      this.#current.value = this.#opened.get(id)?.game ?? this.#open(id, props);
    }
  }

  #open(id: string, props: CaseProps<Id>): Game {
    const { engine, document, terms } = this.tab;
    const input = document.input.value;
    const { level, toBeat } = terms.current.value ?? {};
    const slot = this.#saved.open(id);
    const save = (progress: GameProgress): void => {
      slot.save({ ...progress, dealt: level && { input, level, toBeat } });
      if (progress.ending === 'won' && !progress.sawAnswer) {
        this.daily.noteWin(input);
      }
    };

    const game = new Game(this.rulebook.rulesFor({ ...props, engine, input }), slot.saved, save);
    this.#opened.set(id, { game, slot });
    if (this.#saved.hasShownAnswerTo(input)) {
      game.spoil();
    }
    this.daily.recognise().catch(() => {});
    return game;
  }

  #resumeOrDeal(): Promise<void> {
    const [last] = this.#saved.dealt;
    return last && last.ending === undefined ? this.#show(last.dealt) : this.dealNew();
  }

  async #deal(seed: number, level: Level): Promise<Dealt> {
    const dealt = await this.tab.engine.call('generate', { seed, kind: 'random', level });
    return { input: toText(unwrap(dealt).input), level };
  }

  /** Keeps the way back to a game with moves or hints, which another is about to replace. */
  #leaveFor(nextInput: string): void {
    const { document, terms } = this.tab;
    // While a new text is being read, the game on show is still the old text's.
    const game = this.#caseId.value === null ? null : this.#current.value;
    const { content } = document;
    const isBegun = game?.isRunning && (game.canUndo || game.score.hints > 0);
    if (isBegun && content.input !== nextInput) {
      const caseIndex = document.caseIndex.value;
      this.#left.value = { content, caseIndex, terms: terms.current.value ?? {} };
    }
  }

  async #show(dealing: Dealt | Promise<Dealt>): Promise<void> {
    const { document, terms, modes, notices } = this.tab;
    try {
      const { input, level, toBeat } = await dealing;
      // The first deal waits for the engine, and the user may have left Play by then.
      if (modes.current.value === 'play') {
        batch(() => {
          this.#leaveFor(input);
          document.replace({ input, output: '' }, 'dealt game');
          terms.set({ level, toBeat });
        });
      }
    } catch (error) {
      notices.sayRefusal(error);
    }
  }
}

/** A Play module's `newGames`, for a puzzle with these rules. */
export function gamesBy<Id extends PuzzleId>(
  rulesFor: Rulebook<Id>['rulesFor'],
): (tab: GamesTab<Id>, store: () => Store) => Games<Id> {
  return (tab, store) => new Games(tab, store, { rulesFor });
}
