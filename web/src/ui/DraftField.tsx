import type { JSX } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { ReadOnly } from './read-only.ts';

interface DraftFieldProps {
  readonly label: string;
  readonly value: string;
  /** Resolves when the edit has been made or refused, as `Editor.edit` does. */
  readonly onInput: (typed: string) => Promise<unknown>;
  /** Makes it a text area of this height. */
  readonly rows?: number;
  readonly placeholder?: string;
  readonly class?: string;
}

/**
 * A field whose value makes a round trip through the core. It shows what was typed until every
 * edit has come back, so that fast typing loses no key, and then shows the value again.
 */
export function DraftField({ label, value, onInput, rows, ...rest }: DraftFieldProps): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const pending = useRef(0);

  const send = async (event: { currentTarget: { value: string } }): Promise<void> => {
    const typed = event.currentTarget.value;
    setDraft(typed);
    pending.current += 1;
    await onInput(typed);
    pending.current -= 1;
    if (pending.current === 0) {
      setDraft(null);
    }
  };

  const shared = {
    ...rest,
    'aria-label': label,
    value: draft ?? value,
    readOnly: useContext(ReadOnly),
    spellcheck: false,
    autocapitalize: 'off',
    autocomplete: 'off',
    onInput: send,
  } as const;
  return rows === undefined ? (
    <input type="text" {...shared} />
  ) : (
    <textarea rows={rows} {...shared} />
  );
}
