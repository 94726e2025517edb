// What only the user's own problem adds to a result.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countOf, type Outcome } from '../../../../wasm/judge/outcome.ts';
import { cameWithTests, isBlank } from '../../../../wasm/judge/problems/own-problem.ts';
import { Button } from '../../controls/Button.tsx';
import { useId } from '../../controls/hooks.ts';
import type { AnyTab } from './any-tab.ts';

/** For when a program has been pasted, and the rest of its problem has yet to come. */
export function Leftovers({ tab }: { readonly tab: AnyTab }): JSX.Element | null {
  const problem = tab.problems.problem.value;
  const { readyMade } = problem;
  const isMixed = (['program', 'reference', 'output'] as const).some(
    (part) => !readyMade.includes(part),
  );
  if (cameWithTests(problem) || !readyMade.includes('input') || !isMixed) {
    return null;
  }
  return (
    <p class="panel-remark">
      The sample is still the example's. For a problem of your own, paste its sample over it.
    </p>
  );
}

function needsReference(outcome: Outcome | undefined): boolean {
  return outcome?.kind === 'failed'
    ? outcome.evidence.verdict === 'wrong answer'
    : outcome?.kind === 'passed';
}

/** Which of the problem's parts could not be used, and so what the result lacks. */
export function ProblemNotes({ tab }: { readonly tab: AnyTab }): JSX.Element {
  const outcome = tab.work.value.debugging.search.result.value?.outcome;
  const notes = outcome ? tab.judging.notes.value : [];
  const lacksReference = isBlank(tab.problems.problem.value.reference.source);
  return (
    <>
      {lacksReference && needsReference(outcome) && (
        <p class="warning">
          To find wrong answers on other inputs, and to shrink them, add a reference solution. It
          may be slow.
        </p>
      )}
      {notes.map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
    </>
  );
}

/** A package's validators have the last word on its inputs. */
function mayBeIllegal(outcome: Outcome | undefined, isPackage: boolean): boolean {
  if (outcome?.kind === 'problem fault') {
    return outcome.part === 'reference' && countOf(outcome.tried) > 0;
  }
  return outcome?.kind === 'failed' && (!isPackage || outcome.evidence.doubt !== undefined);
}

/** One step from an input that the statement rules out to a search without it. */
export function Narrowing({ tab }: { readonly tab: AnyTab }): JSX.Element | null {
  const [constraints, setConstraints] = useState('');
  const id = useId();
  const { format } = tab;
  const { debugging } = tab.work.value;
  const outcome = debugging.search.result.value?.outcome;
  const isCtd = /\b(NEWLINE|EOF)\b/.test(format.text.value);
  const isPackage = tab.problems.problem.value.package !== undefined;
  if (!mayBeIllegal(outcome, isPackage) || isCtd || isBlank(format.text.value)) {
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
