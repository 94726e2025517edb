import type { JSX } from 'preact';
import { MenuItem } from '../../controls/MenuItem.tsx';
import { toText } from '../../engine/api.ts';
import type { TrapOutcome } from '../../session/checking.ts';
import type { Workspace } from '../../session/workspace.ts';
import { revealPicture } from './reveal.ts';

const REMARKS: Partial<Record<TrapOutcome['mark'], string>> = {
  spacing: ' (spacing only)',
  missing: ' (no output)',
};

/** Names the traps that a program fell into. */
export function TrapReport({ workspace }: { readonly workspace: Workspace }): JSX.Element | null {
  const { document, examples, checking, notices } = workspace;
  const outcomes = checking.trapOutcomes.value;
  if (outcomes === null) {
    return null;
  }

  const show = ({ trap, caseIndex, output }: TrapOutcome): void => {
    if (examples.traps.value?.all === null) {
      examples.open(toText(trap.input), trap.name, output);
      notices.say('Undo leads back to the list of traps.');
    } else {
      document.showCase(caseIndex);
    }
    revealPicture();
  };

  const fallen = outcomes.filter(({ mark }) => mark !== 'right');
  return (
    <div class="trap-report" aria-live="polite">
      <h2>
        {fallen.length === 0
          ? `Your program avoided all ${outcomes.length} traps.`
          : `Your program fell into ${fallen.length} of ${outcomes.length} traps:`}
      </h2>
      {fallen.length > 1 && (
        <p class="muted">
          One mistake can spring several. Press a trap to see what went wrong in it.
        </p>
      )}
      {fallen.map((outcome) => (
        <MenuItem
          key={outcome.trap.id}
          name={outcome.trap.name + (REMARKS[outcome.mark] ?? '')}
          detail={outcome.trap.lesson}
          onClick={() => show(outcome)}
        />
      ))}
    </div>
  );
}
