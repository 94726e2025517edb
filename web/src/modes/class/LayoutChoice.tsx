import type { JSX } from 'preact';
import { lenientMark } from '../../../../wasm/judge/class/marks.ts';
import { pluralised } from '../../wording.ts';
import type { Grading } from './grading.ts';

/** It sets the teacher's mark on each row that loses by layout, but for those marked otherwise. */
export function LayoutChoice({ grading }: { readonly grading: Grading }): JSX.Element | null {
  const affected = grading.rows.value.flatMap((row, place) => {
    const mark = lenientMark(row);
    const given = row.review?.mark;
    const isFree = given === undefined || given === mark;
    return mark !== undefined && isFree ? { place, mark, isForgiven: given === mark } : [];
  });
  if (affected.length === 0) {
    return null;
  }

  const isChosen = affected.every(({ isForgiven }) => isForgiven);
  function toggle(): void {
    for (const { place, mark } of affected) {
      grading.review(place, { mark: isChosen ? undefined : mark });
    }
  }

  return (
    <label class="option">
      <input type="checkbox" checked={isChosen} onChange={toggle} />
      Forgive faults of layout, such as spacing, in {pluralised(affected.length, 'program')}
    </label>
  );
}
