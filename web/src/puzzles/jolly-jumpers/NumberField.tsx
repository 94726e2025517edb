import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { whenMouseIsUp } from '../../controls/mouse-up.ts';
import type { NumberEdits } from './edits.ts';

const NUDGES: Record<string, bigint> = { ArrowUp: 1n, ArrowDown: -1n };

interface NumberFieldProps {
  readonly index: number;
  readonly value: bigint;
  readonly edits: NumberEdits;
}

/** What is typed counts on Enter or on leaving, because "-" is no number on the way to "-3". */
export function NumberField({ index, value, edits }: NumberFieldProps): JSX.Element {
  const [draft, setDraft] = useState<{ readonly text: string; sent: boolean } | null>(null);

  const commit = async (): Promise<void> => {
    if (draft !== null && !draft.sent) {
      draft.sent = true;
      await edits.type(index, draft.text);
      setDraft((now) => (now === draft ? null : now));
    }
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const by = NUDGES[event.key];
    if (by !== undefined) {
      event.preventDefault();
      commit();
      edits.nudge(index, by);
    } else if (event.key === 'Enter') {
      commit();
    } else if (event.key === 'Escape') {
      setDraft(null);
    }
  };

  return (
    <input
      type="text"
      aria-label={`Number ${index + 1}`}
      title="Type a number, or press the up and down arrows"
      data-own-undo={draft !== null}
      autocomplete="off"
      value={draft?.text ?? `${value}`}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => setDraft({ text: currentTarget.value, sent: false })}
      onBlur={() => whenMouseIsUp(commit)}
      onKeyDown={onKeyDown}
    />
  );
}
