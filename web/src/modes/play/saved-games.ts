// One puzzle's games in the browser's storage, one entry each. docs/links.md gives the format.

import type { Merged } from '../../document/drafts.ts';
import type { QuietStore } from '../../document/store.ts';
import { LEVELS, type Level } from '../../engine/api.ts';
import type { GameProgress } from './game.ts';
import type { Score } from './terms.ts';

/** Each puzzle keeps this many. Untouched games make room first, and then the oldest. */
export const MOST_GAMES = 20;

export interface Dealt {
  readonly input: string;
  readonly level: Level;
  /** Set if it came as a challenge. */
  readonly toBeat?: Score;
}

export interface SavedGame extends GameProgress {
  /** Autosave leaves a dealt puzzle out, so its text is kept here. */
  readonly dealt?: Dealt;
}

interface StoredGame extends SavedGame {
  readonly savedAt: number;
}

export interface DealtGame extends StoredGame {
  readonly dealt: Dealt;
}

/** True if there is nothing to lose but the puzzle itself. */
function isUntouched({ steps, hints, sawAnswer }: GameProgress): boolean {
  return steps.length === 0 && hints === 0 && !sawAnswer;
}

/** True if `later` has all that was done in `game`, and more. */
function goesOnFrom(game: GameProgress, later: GameProgress): boolean {
  const start = later.steps.slice(0, game.steps.length);
  return (
    JSON.stringify(start) === JSON.stringify(game.steps) &&
    later.hints >= game.hints &&
    (later.steps.length > game.steps.length || later.hints > game.hints)
  );
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** The steps themselves are checked by playing them. */
function isWhole({ steps, seconds, hints, sawAnswer, savedAt, dealt }: StoredGame): boolean {
  return (
    Array.isArray(steps) &&
    [seconds, hints, savedAt].every(isCount) &&
    typeof sawAnswer === 'boolean' &&
    (dealt === undefined || (typeof dealt.input === 'string' && LEVELS.includes(dealt.level)))
  );
}

function parse(stored: string | null): StoredGame | undefined {
  try {
    const entry = JSON.parse(stored ?? '') as StoredGame;
    return isWhole(entry) ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** One game's place in storage, as one page has seen it. */
export interface GameSlot {
  readonly saved: SavedGame | undefined;
  /** True once another browser tab has played on. */
  isStale(): boolean;
  /** Does nothing if the slot is stale, so that old moves never replace newer ones. */
  save(game: SavedGame): void;
}

export class SavedGames {
  readonly #prefix: string;

  constructor(
    puzzle: string,
    private readonly store: QuietStore,
  ) {
    this.#prefix = `jumpboard/games/1/${puzzle}/`;
  }

  /** The games on dealt puzzles, from the one that was played last. */
  get dealt(): DealtGame[] {
    return this.#games().filter((game): game is DealtGame => game.dealt !== undefined);
  }

  /** The games that have something to lose, by id, from the one that was played last. */
  get begun(): Array<[string, StoredGame]> {
    return this.#keys().flatMap((key): Array<[string, StoredGame]> => {
      const game = parse(this.store.read(key));
      return game && !isUntouched(game) ? [[key.slice(this.#prefix.length), game]] : [];
    });
  }

  /** Takes in a game from a backup. It costs no move that was made here. */
  merge(id: string, entry: unknown): Merged | 'damaged' {
    const key = this.#prefix + id;
    const game = parse(JSON.stringify(entry));
    const own = parse(this.store.read(key));
    if (game === undefined) {
      return 'damaged';
    }
    if (own !== undefined && !goesOnFrom(own, game)) {
      return 'already there';
    }
    const hasRoom = own !== undefined || this.begun.length < MOST_GAMES;
    const sawAnswer = game.sawAnswer || own?.sawAnswer === true;
    return hasRoom && this.#write(key, { ...game, sawAnswer }) ? 'added' : 'no room';
  }

  /** A challenge is saved as a game of its own, but its answer may be known from another. */
  hasShownAnswerTo(input: string): boolean {
    return this.#games().some(
      ({ dealt, sawAnswer, ending }) =>
        dealt?.input === input && (sawAnswer || ending === 'gave up'),
    );
  }

  open(id: string): GameSlot {
    const key = this.#prefix + id;
    let seen = this.store.read(key);
    const isStale = (): boolean => ![seen, null].includes(this.store.read(key));
    const save = (game: SavedGame): void => {
      if (!isStale()) {
        this.#write(key, { ...game, savedAt: Date.now() });
        seen = this.store.read(key);
      }
    };
    return { saved: parse(seen), isStale, save };
  }

  #games(): StoredGame[] {
    return this.#keys().flatMap((key) => parse(this.store.read(key)) ?? []);
  }

  /** Newest first. */
  #keys(): string[] {
    return this.store
      .keys(this.#prefix)
      .map((key) => ({ key, savedAt: parse(this.store.read(key))?.savedAt ?? 0 }))
      .sort((one, other) => other.savedAt - one.savedAt)
      .map(({ key }) => key);
  }

  #keysByWorth(): string[] {
    const worth = (key: string): number => {
      const game = parse(this.store.read(key));
      return game === undefined || isUntouched(game) ? 0 : 1;
    };
    return this.#keys().sort((one, other) => worth(other) - worth(one));
  }

  #write(key: string, entry: StoredGame): boolean {
    const isNew = this.store.read(key) === null;
    for (const old of isNew ? this.#keysByWorth().slice(MOST_GAMES - 1) : []) {
      this.store.remove(old);
    }
    return this.store.write(key, JSON.stringify(entry));
  }
}

/** The puzzles of the day that were solved, as dates such as 20260131. */
export class SolvedDays {
  readonly #prefix: string;

  constructor(
    puzzle: string,
    private readonly store: QuietStore,
  ) {
    this.#prefix = `jumpboard/days/1/${puzzle}/`;
  }

  list(): number[] {
    return this.store.keys(this.#prefix).map((key) => Number(key.slice(this.#prefix.length)));
  }

  /** Each day has an entry of its own, so two browser tabs cannot undo each other's. */
  add(day: number): Merged {
    if (this.store.read(this.#prefix + day) !== null) {
      return 'already there';
    }
    return this.store.write(this.#prefix + day, '1') ? 'added' : 'no room';
  }
}
