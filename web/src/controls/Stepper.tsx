import { mdiMinus, mdiPlus } from '@mdi/js';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clamp } from '../numbers.ts';
import { IconButton } from './Button.tsx';
import { whenMouseIsUp } from './mouse-up.ts';

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
  readonly children?: ComponentChildren;
}

/** A whole number. A typed one counts on Enter or on leaving, so "12" never passes through 1. */
export function Stepper({ label, value, min, max, onChange, children }: StepperProps): JSX.Element {
  // Its own copy lets quick clicks add up while the edit is still on its way.
  const [shown, setShown] = useState(value);
  useEffect(() => setShown(value), [value]);
  // Kept as state, or a redraw of the page would wipe a number that is still being typed.
  const [typed, setTyped] = useState<string | null>(null);

  const set = (wanted: number): void => {
    const next = Number.isFinite(wanted) ? clamp(Math.round(wanted), min, max) : shown;
    setShown(next);
    setTyped(null);
    whenMouseIsUp(() => onChange(next));
  };
  const name = label.toLowerCase();

  return (
    <span class="stepper">
      <span aria-hidden="true">{label}</span>
      <IconButton
        label={`Decrease ${name}`}
        icon={mdiMinus}
        disabled={shown <= min}
        onClick={() => set(shown - 1)}
      />
      <input
        type="number"
        aria-label={label}
        data-own-undo={typed !== null}
        min={min}
        max={max}
        value={typed ?? shown}
        style={{ width: `${Math.max(2, String(shown).length) + 2}ch` }}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => set(currentTarget.valueAsNumber)}
        onBlur={() => setTyped(null)}
      />
      <IconButton
        label={`Increase ${name}`}
        icon={mdiPlus}
        disabled={shown >= max}
        onClick={() => set(shown + 1)}
      />
      {children}
    </span>
  );
}
