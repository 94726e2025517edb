// How a whole class did, and which mistakes are worth a lesson.
import type { Mistake } from '../../api/types.ts';
import { type Grade, gradeOf, type Row, type Ruling } from './grade.ts';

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

/** Groups the rows by the item that `itemOf` finds in their grades, with the commonest first. */
function groupBy<Item>(
  rows: readonly Row[],
  itemOf: (grade: Grade) => Item | undefined,
): ProgramGroup<Item>[] {
  const groups = new Map<string, ProgramGroup<Item>>();
  for (const { submission, outcome } of rows) {
    const item = itemOf(gradeOf(outcome));
    if (item !== undefined) {
      const key = JSON.stringify(item);
      groups.set(key, { item, programs: [...(groups.get(key)?.programs ?? []), submission.name] });
    }
  }
  return [...groups.values()].sort((one, other) => other.programs.length - one.programs.length);
}

function isUnexplained({ outcome }: Row): boolean {
  const { verdict, mistake } = gradeOf(outcome);
  return mistake === undefined && (verdict === 'wrong answer' || verdict === 'presentation error');
}

export function summarise(rows: readonly Row[]): Summary {
  return {
    verdicts: groupBy(rows, ({ verdict, caveat }) => ({ verdict, caveat })),
    mistakes: groupBy(rows, ({ mistake }) => mistake),
    unexplained: rows.filter(isUnexplained).map(({ submission }) => submission.name),
  };
}
