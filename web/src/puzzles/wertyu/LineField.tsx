import type { JSX } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { ReadOnly, useId } from '../../controls/hooks.ts';
import { useOptimisticText, VERBATIM } from '../../controls/optimistic-text.ts';
import { inCapitals } from './strokes.ts';

interface LineFieldProps {
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  readonly capsLock: boolean;
  /** `caret` counts the characters before it. */
  readonly onInput: (text: string, caret: number) => Promise<boolean>;
  /** What was typed stays in the field until this changes. */
  readonly result: () => unknown;
  /** Why `value` is not quite what was typed. */
  readonly warning?: string | null;
}

export function LineField(props: LineFieldProps): JSX.Element {
  const { label, value, capsLock } = props;
  const warningId = useId();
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

  const send = (text: string): Promise<boolean> =>
    props.onInput(capsLock ? inCapitals(text) : text, [...text.slice(0, caret.current)].length);
  const binding = useOptimisticText(value, send, props.result);

  return (
    <>
      <label class="wertyu-field" onInputCapture={beforeEdit}>
        <span>{label}</span>
        <input
          type="text"
          aria-label={label}
          aria-describedby={warningId}
          placeholder={props.placeholder}
          readOnly={useContext(ReadOnly)}
          {...VERBATIM}
          {...binding}
        />
      </label>
      <p id={warningId} class="wertyu-warning" aria-live="polite">
        {binding.value !== value && props.warning}
      </p>
    </>
  );
}
