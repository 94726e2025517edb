// The buttons and fields that every tab is built from.

import { mdiMinus, mdiPlus } from '@mdi/js';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clamp } from '../numbers.ts';
import { Icon } from './Icon.tsx';
import './controls.css';

interface ButtonProps {
  readonly label: string;
  readonly icon?: string;
  /** When the label is shown beside the icon. It is always the button's name and tooltip. */
  readonly text?: 'always' | 'wide' | 'never';
  readonly primary?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, text = 'always', primary, pressed, disabled, onClick } = props;
  // Unlike "disabled", aria-disabled lets a button keep the focus when its last use turns it off.
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      title={text === 'always' ? undefined : label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon path={icon} />}
      <span class={`text-${text}`}>{label}</span>
    </button>
  );
}

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: string;
}

interface ChoicesProps<Value> {
  readonly label: string;
  readonly choices: ReadonlyArray<Choice<Value>>;
  readonly chosen: Value;
  readonly text?: ButtonProps['text'];
  readonly onChoose: (value: Value) => void;
}

/** A row of buttons of which one is pressed. */
export function Choices<Value>(props: ChoicesProps<Value>): JSX.Element {
  return (
    <fieldset class="choices" aria-label={props.label}>
      {props.choices.map(({ value, label, icon }) => (
        <Button
          key={label}
          label={label}
          icon={icon}
          text={props.text}
          pressed={value === props.chosen}
          onClick={() => props.onChoose(value)}
        />
      ))}
    </fieldset>
  );
}

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
  readonly children?: ComponentChildren;
}

/** A whole number. A typed one counts on Enter or on leaving, so "12" never passes through 1. */
export function Stepper({
  label,
  value,
  least,
  most,
  onChange,
  children,
}: StepperProps): JSX.Element {
  // Its own copy lets quick clicks add up while the edit is still on its way.
  const [shown, setShown] = useState(value);
  useEffect(() => setShown(value), [value]);
  // Kept as state, or a redraw of the page would wipe a number that is still being typed.
  const [typed, setTyped] = useState<string | null>(null);

  const set = (wanted: number): void => {
    const next = Number.isFinite(wanted) ? clamp(Math.round(wanted), least, most) : shown;
    setShown(next);
    setTyped(null);
    onChange(next);
  };
  const name = label.toLowerCase();

  return (
    <span class="stepper">
      <span aria-hidden="true">{label}</span>
      <Button
        label={`Decrease ${name}`}
        icon={mdiMinus}
        text="never"
        disabled={shown <= least}
        onClick={() => set(shown - 1)}
      />
      <input
        type="number"
        aria-label={label}
        data-own-undo={typed !== null}
        min={least}
        max={most}
        value={typed ?? shown}
        style={{ width: `${Math.max(2, String(shown).length) + 2}ch` }}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => set(currentTarget.valueAsNumber)}
        onBlur={() => setTyped(null)}
      />
      <Button
        label={`Increase ${name}`}
        icon={mdiPlus}
        text="never"
        disabled={shown >= most}
        onClick={() => set(shown + 1)}
      />
      {children}
    </span>
  );
}
