// Fields whose value makes a round trip through the core.
import { useState } from 'preact/hooks';

/** For a field that holds no prose, so that nothing corrects what is typed. */
export const VERBATIM = { spellcheck: false, autocapitalize: 'off', autocomplete: 'off' } as const;

export interface FieldBinding {
  readonly value: string;
  readonly onInput: (event: { currentTarget: { value: string } }) => void;
}

/**
 * Shows what was typed until every edit has come back, so that fast typing loses no key. After
 * that it shows `value` again, unless `keepsTyped` says that the typed text still applies.
 */
export function useOptimisticText(
  value: string,
  send: (typed: string) => Promise<unknown>,
  keepsTyped: () => boolean = () => false,
): FieldBinding {
  const [typed, setTyped] = useState<string | null>(null);
  const [pending, setPending] = useState(0);
  return {
    value: typed !== null && (pending > 0 || keepsTyped()) ? typed : value,
    onInput: async ({ currentTarget }) => {
      setTyped(currentTarget.value);
      setPending((count) => count + 1);
      await send(currentTarget.value);
      setPending((count) => count - 1);
    },
  };
}
