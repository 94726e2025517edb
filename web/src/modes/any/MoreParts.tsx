// What most problems do without, folded away.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_SECONDS } from '../../../../wasm/judge/problem.ts';
import { isBlank, type TextPart } from '../../../../wasm/judge/problems/own-problem.ts';
import type { AnyTab } from './any-tab.ts';
import { HelperPanel } from './HelperPanel.tsx';

const HELPERS = ['checker', 'generator', 'validator'] as const;

export function MoreParts({ tab }: { readonly tab: AnyTab }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const problem = tab.problems.problem.value;
  const given = [
    ...(isBlank(problem.tolerance) ? [] : ['tolerance']),
    ...(isBlank(problem.seconds) ? [] : ['time limit']),
    ...HELPERS.filter((part) => !isBlank(problem[part].source)),
  ];
  const isPackage = problem.package !== undefined;

  const field = (part: TextPart, label: string, placeholder: string): JSX.Element => (
    <label>
      {label}
      <input
        type="text"
        value={problem[part]}
        placeholder={isPackage ? "The package's" : placeholder}
        onInput={(event) => tab.problems.writeText(part, event.currentTarget.value)}
      />
    </label>
  );

  return (
    <details class="more-parts" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        Tolerance, time limit, checker, generator and validator
        {given.length > 0 && <b> In use: {given.join(', ')}</b>}
      </summary>
      {isOpen && (
        <div class="more-grid">
          <div class="card settings">
            {field('tolerance', 'Tolerance', 'Such as 1e-6')}
            <p class="muted">
              Numbers are equal if they differ by at most this, absolutely or relatively.
            </p>
            {field('seconds', 'Time limit, in seconds', String(DEFAULT_SECONDS))}
            {isPackage && (
              <p class="muted">Whatever you leave blank here is as the package has it.</p>
            )}
          </div>
          {HELPERS.map((part) => (
            <HelperPanel key={part} tab={tab} part={part} />
          ))}
        </div>
      )}
    </details>
  );
}
