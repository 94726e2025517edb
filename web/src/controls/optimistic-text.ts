// Fields whose value makes a round trip through the core.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** For a field that holds no prose, so that nothing corrects what is typed. */
export const VERBATIM = { spellcheck: false, autocapitalize: 'off', autocomplete: 'off' } as const;

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export interface FieldBinding {
  readonly value: string;
  readonly onInput: (event: { currentTarget: Field }) => void;
}

/** Gives a function that puts the caret back, as far from the end of the text as it is now. */
function caretKeeper(field: Field): () => void {
  if (field instanceof HTMLSelectElement) {
    return () => {};
  }
  const typed = field.value;
  const fromEnd = typed.length - (field.selectionEnd ?? typed.length);
  return () => {
    if (field.value !== typed) {
      const caret = Math.max(0, field.value.length - fromEnd);
      field.setSelectionRange(caret, caret);
    }
  };
}

/**
 * Shows what was typed until every edit has come back, so that fast typing loses no key. After
 * that it shows `value` again.
 *
 * Some fields come back in other words than were typed. Rewriting one would move the caret and
 * upset a phone's keyboard, so it gives `result`: the typed text stays until that changes. `send`
 * gives false for an edit that was refused.
 */
export function useOptimisticText(
  value: string,
  send: (typed: string) => Promise<unknown>,
  result?: () => unknown,
): FieldBinding {
  const [typed, setTyped] = useState('');
  const [pending, setPending] = useState(0);
  const [made, setMade] = useState<{ readonly result: unknown } | null>(null);
  const restoreCaret = useRef<(() => void) | null>(null);

  useLayoutEffect(() => {
    if (pending === 0) {
      restoreCaret.current?.();
      restoreCaret.current = null;
    }
  });

  const stands = made !== null && made.result === result?.();
  return {
    value: pending > 0 || stands ? typed : value,
    onInput: async ({ currentTarget }) => {
      restoreCaret.current = caretKeeper(currentTarget);
      setTyped(currentTarget.value);
      setPending((count) => count + 1);
      const accepted = await send(currentTarget.value);
      setMade(result && accepted ? { result: result() } : null);
      setPending((count) => count - 1);
    },
  };
}
