// A task's progress while it has no result, and then the result.
import type { JSX } from 'preact';
import type { DebugContext } from './context.ts';
import { OutcomeView } from './OutcomeView.tsx';
import { Progress } from './Progress.tsx';
import type { Task } from './task.ts';

interface TaskViewProps {
  readonly context: DebugContext;
  readonly task: Task;
  readonly isForOtherInput?: boolean;
  readonly onPickLine: (line: number) => void;
  readonly onTryAgain: () => void;
}

export function TaskView({ task, isForOtherInput, ...props }: TaskViewProps): JSX.Element {
  const result = task.result.value;
  if (result === null) {
    return <Progress task={task} />;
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
      />
    </>
  );
}
