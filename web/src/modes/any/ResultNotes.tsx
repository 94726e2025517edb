// What only the user's own problem adds to a result.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { useId } from '../../controls/hooks.ts';
import type { AnyTab } from './any-tab.ts';
import { isBlank } from './own-problem.ts';

/** For when a program has been pasted, and the rest of its problem has yet to come. */
export function Leftovers({ tab }: { readonly tab: AnyTab }): JSX.Element | null {
  const problem = tab.problems.problem.value;
  const { readyMade } = problem;
  const isMixed = (['program', 'reference', 'output'] as const).some(
    (part) => !readyMade.includes(part),
  );
  if (problem.package !== undefined || !readyMade.includes('input') || !isMixed) {
    return null;
  }
  return (
    <p class="panel-remark">
      The sample is still the example's. Paste your own into Sample input to start your problem.
    </p>
  );
}

/** One step from an input that the statement rules out to a search without it. */
export function Narrowing({ tab }: { readonly tab: AnyTab }): JSX.Element | null {
  const [constraints, setConstraints] = useState('');
  const id = useId();
  const { format } = tab;
  const { debugging } = tab.work.value;
  const outcome = debugging.search.result.value?.outcome;
  const isCtd = /\b(NEWLINE|EOF)\b/.test(format.text.value);
  if (outcome?.kind !== 'failed' || isCtd || isBlank(format.text.value)) {
    return null;
  }

  const narrow = (): void => {
    if (!isBlank(constraints)) {
      format.narrow(constraints);
      setConstraints('');
      debugging.findBug();
    }
  };
  const narrowOnEnter = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && !event.shiftKey) {
      event.preventDefault();
      narrow();
    }
  };

  return (
    <div class="narrowing">
      <label for={id}>
        Does the statement rule this input out? Add its constraints to the format:
      </label>
      <div class="toolbar">
        <textarea
          id={id}
          rows={Math.min(5, constraints.split('\n').length)}
          data-own-undo
          spellcheck={false}
          autocapitalize="off"
          placeholder="2 <= n <= 100"
          value={constraints}
          onInput={(event) => setConstraints(event.currentTarget.value)}
          onKeyDown={narrowOnEnter}
        />
        <Button label="Narrow and search" disabled={isBlank(constraints)} onClick={narrow} />
      </div>
    </div>
  );
}
