// A task's progress while it has no result, and then the result.
import type { JSX } from 'preact';
import { LANGUAGE_NAMES } from '../../../../wasm/api/languages.ts';
import type { SourceFault } from '../../../../wasm/judge/runner.ts';
import { causeOf } from '../../../../wasm/judge/verdict.ts';
import type { Language } from '../../engine/api.ts';
import { pluralised } from '../../wording.ts';
import type { DebugContext } from './context.ts';
import { FaultLines } from './FaultLines.tsx';
import { OutcomeView } from './OutcomeView.tsx';
import { StepButton } from './steps/StepButton.tsx';
import type { Activity, Task } from './task.ts';
import { inputCount, megabytes } from './wording.ts';

interface Description {
  readonly title: string;
  readonly detail?: string;
  /** From 0 to 1. Left out where the end is not known. */
  readonly share?: number;
  /** What is known already, while the test goes on. */
  readonly fault?: SourceFault;
}

export function describeActivity(activity: Activity, language: Language): Description {
  switch (activity.phase) {
    case 'downloading':
      return {
        title: `Downloading the tools for ${LANGUAGE_NAMES[activity.language ?? language]}`,
        detail: `${megabytes(activity.loaded)} of ${megabytes(activity.total)}`,
        share: activity.loaded / activity.total,
      };
    case 'starting':
      return { title: 'Getting ready' };
    case 'preparing':
      return { title: 'Getting the problem ready', detail: activity.step };
    case 'compiling':
      return { title: 'Compiling the program' };
    case 'running':
    case 'diagnosing':
      return { title: 'Running the program' };
    case 'searching':
      return {
        title: 'Looking for an input that fails',
        detail: `${inputCount(activity.tried)} tried`,
        share: activity.share,
        fault: activity.findings.map(causeOf).find(Boolean),
      };
    case 'overdue':
      return {
        title: 'Past the time limit. Giving it more time',
        detail: 'It may be in an endless loop, or only slower here than at the judge.',
        fault: activity.place,
      };
    case 'shrinking':
      return {
        title: 'Found one. Making it smaller',
        detail: pluralised(activity.smallest.input.length, 'byte'),
      };
  }
}

interface ProgressProps {
  readonly task: Task;
  readonly onPickLine?: (line: number) => void;
}

export function Progress({ task, onPickLine }: ProgressProps): JSX.Element {
  const activity = task.activity.value ?? { phase: 'starting' };
  const { title, detail, share, fault } = describeActivity(activity, task.language.current.value);
  return (
    <div class="debug-progress">
      <h3>{title}…</h3>
      <progress key={title} aria-label={title} value={share} />
      <p class="muted">{detail}</p>
      {onPickLine && <FaultLines faults={[fault]} onPickLine={onPickLine} />}
    </div>
  );
}

interface TaskViewProps {
  readonly context: DebugContext;
  readonly task: Task;
  readonly isForOtherInput?: boolean;
  readonly isUndrawn?: boolean;
  readonly onPickLine: (line: number) => void;
  readonly onTryAgain: () => void;
}

export function TaskView({ task, isForOtherInput, ...props }: TaskViewProps): JSX.Element {
  const result = task.result.value;
  if (result === null) {
    return <Progress task={task} onPickLine={props.onPickLine} />;
  }
  return (
    <>
      {(task.isOutdated.value || isForOtherInput) && (
        <p class="outdated">
          This result is from before your last change. Test again to see if it holds.
        </p>
      )}
      <OutcomeView
        {...props}
        program={result}
        outcome={result.outcome}
        isDiagnosing={task.isBusy.value}
        stepButton={<StepButton stepping={task.steps} onPickLine={props.onPickLine} />}
      />
    </>
  );
}
