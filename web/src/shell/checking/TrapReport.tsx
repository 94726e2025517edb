import type { JSX } from 'preact';
import { MenuItem } from '../../controls/MenuItem.tsx';
import { toText } from '../../engine/api.ts';
import { NamedMistake } from '../../modes/NamedMistake.tsx';
import type { TrapOutcome } from '../../session/checking.ts';
import type { Workspace } from '../../session/workspace.ts';
import { pluralised } from '../../wording.ts';
import { revealPicture } from './reveal.ts';

const MOST_SHOWN = 3;

const REMARKS: Partial<Record<TrapOutcome['mark'], string>> = {
  spacing: 'Only the spacing is wrong.',
  missing: 'There is no output for it.',
};

/** A trap's title is left out: many other mistakes than its own can fail on it. */
export function TrapReport({ workspace }: { readonly workspace: Workspace }): JSX.Element | null {
  const { document, examples, checking, notices } = workspace;
  const grading = checking.grading.value;
  if (grading === null) {
    return null;
  }

  const show = ({ trap, caseIndex, output }: TrapOutcome): void => {
    if (examples.traps.value?.all === null) {
      examples.open(toText(trap.input), trap.name, output);
      notices.say('Undo leads back to the list of inputs.');
    } else {
      document.showCase(caseIndex);
    }
    revealPicture();
  };

  const { outcomes, mistake } = grading;
  const wrong = outcomes
    .filter(({ mark }) => mark !== 'right' && mark !== 'missing')
    .sort((one, other) => one.trap.input.length - other.trap.input.length);
  // These keep their order: the first shows where the program stopped.
  const failed = [...wrong, ...outcomes.filter(({ mark }) => mark === 'missing')];
  return (
    <div class="trap-report" aria-live="polite">
      <h2>
        {failed.length === 0
          ? `Your program passed all ${outcomes.length} inputs.`
          : `Your program failed on ${failed.length} of ${outcomes.length} inputs.`}
      </h2>
      {mistake && <NamedMistake mistake={mistake} />}
      {failed.length > 0 && <p class="muted">Press an input to see what went wrong in it.</p>}
      {failed.slice(0, MOST_SHOWN).map((outcome) => (
        <MenuItem
          key={outcome.trap.id}
          name={`Input ${outcomes.indexOf(outcome) + 1}, of ${pluralised(outcome.trap.input.length, 'byte')}`}
          detail={REMARKS[outcome.mark] ?? 'The answer is wrong.'}
          onClick={() => show(outcome)}
        />
      ))}
    </div>
  );
}
