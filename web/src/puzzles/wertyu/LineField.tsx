import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { OptimisticField } from '../../controls/OptimisticField.tsx';
import { inCapitals } from './strokes.ts';

interface LineFieldProps {
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  readonly capsLock: boolean;
  /** `caret` counts the characters before it. */
  readonly onInput: (text: string, caret: number) => Promise<unknown>;
}

export function LineField({ capsLock, onInput, ...field }: LineFieldProps): JSX.Element {
  const caret = useRef(0);

  // The text is capitalised here and now, since a later change would move the caret to the end.
  const beforeEdit = ({ target, isComposing }: InputEvent): void => {
    if (target instanceof HTMLInputElement) {
      caret.current = target.selectionEnd ?? target.value.length;
      if (capsLock && !isComposing) {
        target.value = inCapitals(target.value);
        target.setSelectionRange(caret.current, caret.current);
      }
    }
  };

  const send = (text: string): Promise<unknown> =>
    onInput(capsLock ? inCapitals(text) : text, [...text.slice(0, caret.current)].length);

  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: OptimisticField is the input
    <label class="wertyu-field" onInputCapture={beforeEdit}>
      <span>{field.label}</span>
      <OptimisticField {...field} onInput={send} />
    </label>
  );
}
