import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { useDraft, VERBATIM } from './draft.ts';
import { ReadOnly } from './read-only.ts';

interface DraftFieldProps {
  readonly label: string;
  readonly value: string;
  /** Resolves when the edit has been made or refused, as `Editor.edit` does. */
  readonly onInput: (typed: string) => Promise<unknown>;
  readonly placeholder?: string;
}

export function DraftField({ label, value, onInput, placeholder }: DraftFieldProps): JSX.Element {
  const draft = useDraft(value, onInput);
  const readOnly = useContext(ReadOnly);
  return (
    <input
      type="text"
      aria-label={label}
      placeholder={placeholder}
      readOnly={readOnly}
      {...VERBATIM}
      {...draft}
    />
  );
}
