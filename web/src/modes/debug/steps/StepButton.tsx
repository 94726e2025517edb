// In a result: which line printed the first wrong character, and the way into the steps.
import { mdiDebugStepInto } from '@mdi/js';
import type { JSX } from 'preact';
import type { RecordedRun } from '../../../../../wasm/judge/steps/record.ts';
import { Button } from '../../../controls/Button.tsx';
import { quote } from './narration.ts';
import { spanOf, stepAt } from './replay.ts';
import type { Stepping } from './stepping.ts';

export const STEP_THROUGH = 'Step through my program';

const BYTES_BEFORE = 20;

function whatItDid({ recording, opening, wrongByte = 0 }: RecordedRun): string | undefined {
  if (opening.reason === 'missing output') {
    return 'was the last to run, and more output was expected';
  }
  const [start, end] = spanOf(recording, opening.step, 'printed');
  const piece = recording.printed?.subarray(Math.max(start, wrongByte - BYTES_BEFORE), end);
  return opening.reason === 'wrong output' && piece ? `printed this: ${quote(piece)}` : undefined;
}

interface StepButtonProps {
  readonly stepping: Stepping;
  readonly onPickLine: (line: number) => void;
}

export function StepButton({ stepping, onPickLine }: StepButtonProps): JSX.Element | null {
  const run = stepping.run.value;
  const line = run && stepAt(run.recording, run.opening.step)?.line;
  const deed = run && whatItDid(run);

  return (
    stepping.subject.value && (
      <div class="step-offer">
        <Button label={STEP_THROUGH} icon={mdiDebugStepInto} onClick={() => stepping.open()} />
        {line !== undefined && deed !== undefined && (
          <p class="fault-line">
            <button type="button" onClick={() => onPickLine(line)}>
              line {line}
            </button>{' '}
            {deed}
          </p>
        )}
      </div>
    )
  );
}
