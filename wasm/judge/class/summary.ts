// How a whole class did, and which mistakes are worth a lesson.
import type { Mistake } from '../../api/types.ts';
import { describeRuling, gradeOf, type Row, type Ruling } from './grade.ts';

export interface ProgramGroup<Item> {
  readonly item: Item;
  /** The names of the programs that have it. */
  readonly programs: readonly string[];
}

/** Each list has the commonest first. */
export interface Summary {
  readonly verdicts: readonly ProgramGroup<Ruling>[];
  readonly mistakes: readonly ProgramGroup<Mistake>[];
  /** The programs whose output is wrong in a way that no known mistake explains. */
  readonly unexplained: readonly string[];
}

class Counter<Item> {
  readonly #tallies = new Map<string, { item: Item; programs: string[] }>();

  add(key: string, item: Item, program: string): void {
    const tally = this.#tallies.get(key) ?? { item, programs: [] };
    tally.programs.push(program);
    this.#tallies.set(key, tally);
  }

  commonestFirst(): ProgramGroup<Item>[] {
    return [...this.#tallies.values()].sort(
      (one, other) => other.programs.length - one.programs.length,
    );
  }
}

export function summarise(rows: readonly Row[]): Summary {
  const verdicts = new Counter<Ruling>();
  const mistakes = new Counter<Mistake>();
  const unexplained: string[] = [];

  for (const { submission, outcome } of rows) {
    const { verdict, caveat, mistake } = gradeOf(outcome);
    const ruling = { verdict, caveat };
    verdicts.add(describeRuling(ruling), ruling, submission.name);
    if (mistake !== undefined) {
      mistakes.add(mistake.id, mistake, submission.name);
    } else if (verdict === 'wrong answer' || verdict === 'presentation error') {
      unexplained.push(submission.name);
    }
  }
  return { verdicts: verdicts.commonestFirst(), mistakes: mistakes.commonestFirst(), unexplained };
}
