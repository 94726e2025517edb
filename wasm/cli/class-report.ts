// What `grade` says on standard error.

import { describeRuling, gradeOf, type Row } from '../judge/class/grade.ts';
import { describeScore } from '../judge/class/marks.ts';
import type { RejectedFile } from '../judge/class/submissions.ts';
import { summarise } from '../judge/class/summary.ts';

export function describeSkipped({ name, reason }: RejectedFile): string {
  return `Skipped ${name}: ${reason}`;
}

export function describeRow({ submission, outcome }: Row): string {
  const { score } = outcome;
  const grade = gradeOf(outcome);
  const line = `${submission.name}: ${describeRuling(grade)}`;
  const more = grade.verdict === 'not judged' ? grade.detail : score && describeScore(score);
  return more ? `${line}. ${more}` : line;
}

function counted(programs: readonly string[], what: string): string {
  return `${String(programs.length).padStart(4)}  ${what}`;
}

export function describeClass(rows: readonly Row[]): string {
  const { verdicts, mistakes, unexplained } = summarise(rows);
  const lines = ['', 'Verdicts:'];
  lines.push(...verdicts.map(({ item, programs }) => counted(programs, describeRuling(item))));

  if (mistakes.length > 0) {
    lines.push('', 'Commonest mistakes:');
    lines.push(...mistakes.map(({ item, programs }) => counted(programs, item.name)));
    if (unexplained.length > 0) {
      lines.push(counted(unexplained, '(wrong output that matches no known mistake)'));
    }
  }
  return lines.join('\n');
}
