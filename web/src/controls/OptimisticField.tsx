import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { useOptimisticText, VERBATIM } from './optimistic-text.ts';
import { ReadOnly } from './read-only.ts';

interface OptimisticFieldProps {
  readonly label: string;
  readonly value: string;
  /** Resolves when the edit has been made or refused, as `Editor.edit` does. */
  readonly onInput: (typed: string) => Promise<unknown>;
  readonly placeholder?: string;
}

export function OptimisticField({
  label,
  value,
  onInput,
  placeholder,
}: OptimisticFieldProps): JSX.Element {
  const binding = useOptimisticText(value, onInput);
  const readOnly = useContext(ReadOnly);
  return (
    <input
      type="text"
      aria-label={label}
      placeholder={placeholder}
      readOnly={readOnly}
      {...VERBATIM}
      {...binding}
    />
  );
}
