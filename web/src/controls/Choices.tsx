import type { JSX } from 'preact';
import { Button, type ButtonProps } from './Button.tsx';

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
