// The puzzle of the day, and the streak of days on which it was solved.
import { signal } from '@preact/signals';
import type { QuietStore } from '../../document/store.ts';
import type { Level } from '../../engine/api.ts';
import { type Dealt, SolvedDays } from './saved-games.ts';

const LEVEL: Level = 'medium';

export type Deal = (seed: number, level: Level) => Promise<Dealt>;

/** The start of today, on the player's own calendar. */
function lastMidnight(): number {
  return new Date().setHours(0, 0, 0, 0);
}

export class Daily {
  /** By text, so that today's puzzle also counts when it comes in a friend's link. */
  readonly #days = signal<ReadonlyMap<string, number>>(new Map());
  readonly #solved = signal<ReadonlySet<number>>(new Set());
  /** A signal, so that what is drawn of the day changes with it. */
  readonly #today = signal(lastMidnight());
  readonly #stored: SolvedDays;

  constructor(
    puzzle: string,
    store: QuietStore,
    private readonly deal: Deal,
  ) {
    this.#stored = new SolvedDays(puzzle, store);
    this.catchUp();
  }

  get isSolved(): boolean {
    return this.#wasSolved(0);
  }

  /** Today's puzzle may still be solved, so a streak lasts until a whole day is missed. */
  get streak(): number {
    const latest = this.isSolved ? 0 : 1;
    let length = 0;
    while (this.#wasSolved(latest + length)) {
      length += 1;
    }
    return length;
  }

  /** A day's puzzle is known by its text, so it has to be dealt to be recognised. */
  async recognise(): Promise<void> {
    await Promise.all([this.puzzle(0), this.puzzle(1)]);
  }

  async puzzle(daysAgo = 0): Promise<Dealt> {
    this.followCalendar();
    const day = this.#dayOf(daysAgo);
    const dealt = await this.deal(day, LEVEL);
    this.#days.value = new Map(this.#days.value).set(dealt.input, day);
    return dealt;
  }

  isTodays(input: string): boolean {
    return this.#days.value.get(input) === this.#dayOf(0);
  }

  /** A puzzle counts for its own day, also if it is finished on the next. */
  noteWin(input: string): void {
    const day = this.#days.value.get(input);
    if (day !== undefined) {
      this.#stored.add(day);
      this.#solved.value = new Set(this.#solved.value).add(day);
    }
  }

  followCalendar(): void {
    this.#today.value = lastMidnight();
  }

  /** Takes in the days that were solved in other browser tabs. */
  catchUp(): void {
    this.#solved.value = new Set([...this.#solved.peek(), ...this.#stored.list()]);
  }

  /** A date as a number such as 20260131. It is the seed of that day's puzzle. */
  #dayOf(daysAgo: number): number {
    const date = new Date(this.#today.value);
    date.setDate(date.getDate() - daysAgo);
    return date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
  }

  #wasSolved(daysAgo: number): boolean {
    return this.#solved.value.has(this.#dayOf(daysAgo));
  }
}
