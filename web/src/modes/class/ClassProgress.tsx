import { mdiPlayOutline, mdiRefresh, mdiStop } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { pluralised } from '../../wording.ts';
import type { DebugContext } from '../debug/context.ts';
import type { Grading } from './grading.ts';
import { isUnfinished, isWaiting } from './rows.ts';

interface ClassProgressProps {
  readonly context: DebugContext;
  readonly grading: Grading;
}

function statusOf({ rows, skipped, isCollecting, isGrading }: Grading, done: number): string {
  const all = pluralised(rows.value.length, 'program');
  if (isCollecting.value) {
    return 'Reading the files…';
  }
  if (isGrading.value) {
    return `Grading: ${done} of ${all} done`;
  }
  if (done < rows.value.length) {
    return `Not finished: ${done} of ${all} done`;
  }
  const { length } = skipped.value;
  return `Finished: ${all}${length > 0 ? `, and ${pluralised(length, 'file')} not graded` : ''}`;
}

export function ClassProgress({ context, grading }: ClassProgressProps): JSX.Element {
  const rows = grading.rows.value;
  const done = rows.filter((row) => !isUnfinished(row)).length;
  const busy = grading.isGrading.value || grading.isCollecting.value;
  const hasOtherRules = grading.rules.value !== context.rules.value;
  const hasRules = context.hasRules(grading.rules.value);

  return (
    <>
      <div class="panel-head class-progress">
        <h3>{statusOf(grading, done)}</h3>
        {busy && <progress aria-label="Programs graded" value={done} max={rows.length || 1} />}
        {(busy || (hasRules && rows.some(isWaiting))) && (
          <Button
            label={busy ? 'Stop' : 'Grade the rest'}
            icon={busy ? mdiStop : mdiPlayOutline}
            onClick={() => (busy ? grading.stop() : grading.resume())}
          />
        )}
      </div>
      <p class="text-never" role="status">
        {busy ? 'Grading the class.' : `${done} of ${rows.length} are done.`}
      </p>
      {context.RulesChoice && <context.RulesChoice />}
      {hasOtherRules && rows.length > 0 && (
        <div class="panel-remark toolbar">
          {hasRules
            ? 'These grades follow the rules of another judge.'
            : 'The problem has changed since these grades were given.'}
          <Button label="Grade again" icon={mdiRefresh} onClick={() => grading.gradeAgain()} />
        </div>
      )}
    </>
  );
}
