// Asks whether more files are late work, or another class.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Addition } from '../../../../wasm/judge/class/adding.ts';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { pluralised } from '../../wording.ts';
import type { Arrival, Grading } from './grading.ts';

const MOST_NAMES = 8;
const CHANGED =
  'The problem has changed since it was graded. To add to it, first press Grade again.';

interface ArrivalProps {
  readonly grading: Grading;
  readonly arrival: Arrival;
  /** False if the problem has changed since the class was graded. */
  readonly hasRules: boolean;
}

function describeStudents(replaced: Addition['replaced']): string {
  const names = new Set(Array.from(replaced, ({ student }) => student?.name || student?.id));
  return names.size > MOST_NAMES ? pluralised(names.size, 'student') : [...names].join(', ');
}

function describeAddition({ added, replaced }: Addition): string {
  if (added.length === 0) {
    return 'It has all these programs already.';
  }
  const gain = `It would gain ${pluralised(added.length, 'row')}`;
  return replaced.size === 0
    ? `${gain}.`
    : `${gain}. The earlier work of ${describeStudents(replaced)} would move to “Replaced work”, with any mark or comment of yours.`;
}

export function ArrivalDialog({ grading, arrival, hasRules }: ArrivalProps): JSX.Element {
  const heading = grading.heading.value;
  const addition = useMemo(() => grading.additionOf(arrival), [arrival, heading]);

  return (
    <Dialog title="Add these files to the class?" onClose={() => grading.dropArrival()}>
      {(close) => (
        <>
          <p>
            “{heading?.name}” is open. {hasRules ? describeAddition(addition) : CHANGED}
          </p>
          <div class="toolbar">
            {hasRules && addition.added.length > 0 && (
              <Button label="Add them" primary onClick={() => grading.add(arrival)} />
            )}
            <Button label="Start a new class" onClick={() => grading.begin(arrival)} />
            <Button label="Cancel" onClick={close} />
          </div>
        </>
      )}
    </Dialog>
  );
}
