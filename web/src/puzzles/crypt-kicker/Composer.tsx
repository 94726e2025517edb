// The editor: a message and a key, which the core turns into the case.

import { mdiDice5Outline } from '@mdi/js';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { useId } from '../../controls/hooks.ts';
import { useOptimisticText, VERBATIM } from '../../controls/optimistic-text.ts';
import { type CaseOf, type EvidenceOf, randomSeed } from '../../engine/api.ts';
import type { SolveProps } from '../../modes/solve/context.ts';
import type { Change } from '../../modes/solve/editor.ts';
import { LETTERS } from './keys.ts';

/** A browser's text area is too slow to type in beyond this. */
const MAX_CHARACTERS = 100_000;

function plainLines(
  message: CaseOf<'crypt-kicker'>,
  evidence: EvidenceOf<'crypt-kicker'>,
): readonly string[] {
  return evidence.pangramLine === null ? message.lines : evidence.plain;
}

export function Composer({ context, shown, evidence }: SolveProps<'crypt-kicker'>): JSX.Element {
  const { engine, editor, analysis } = context;
  const hintId = useId();
  const plain = useMemo(() => plainLines(shown, evidence).join('\n'), [shown, evidence]);
  const tooLong = plain.length > MAX_CHARACTERS;

  const write = (typed: string): Promise<boolean> =>
    editor.setField('crypt message', (_, { alphabet }) =>
      engine.act('compose', { lines: typed.split('\n'), alphabet }),
    );

  const withKey =
    (pick: () => Promise<string>): Change<'crypt-kicker'> =>
    async (now, solved) => {
      const request = { lines: plainLines(now, solved), alphabet: await pick() };
      return engine.act('compose', request);
    };

  const setShift = (typed: string): Promise<boolean> =>
    editor.setField(
      'crypt shift',
      withKey(() => engine.act('shiftedAlphabet', Number(typed))),
    );

  const setKeyword = (typed: string): Promise<boolean> =>
    editor.setField(
      'crypt keyword',
      withKey(() => engine.act('keywordAlphabet', typed)),
    );

  // The case stores neither blank lines nor a keyword, so the fields keep what was typed.
  const message = useOptimisticText(tooLong ? '' : plain, write, () => analysis.shown.value);
  const shift = useOptimisticText(String(evidence.shift ?? ''), setShift);
  const keyword = useOptimisticText(
    evidence.alphabet,
    setKeyword,
    () => analysis.shown.value?.evidence.alphabet,
  );

  // Taking such lines for a message would encipher them a second time.
  if (evidence.pangramLine === null && evidence.clashes.length > 0) {
    return (
      <p class="muted">
        These lines are enciphered, but the clash leaves their key unknown. Mend the clash in the
        input to change the key, or add a case for a message of your own.
      </p>
    );
  }

  return (
    <div class="crypt-composer">
      <label class="crypt-message">
        <span>Message</span>
        <textarea
          rows={4}
          aria-label="Message"
          aria-describedby={hintId}
          readOnly={tooLong}
          placeholder={
            tooLong ? 'Too long to edit here: edit the input instead.' : 'Type anything.'
          }
          {...VERBATIM}
          {...message}
        />
      </label>
      <div class="crypt-keys">
        <label>
          <span>Shift</span>
          <select aria-label="Shift" {...shift}>
            <option value="" disabled>
              –
            </option>
            {[...LETTERS].map((letter, by) => (
              <option key={letter} value={by}>
                {by}: a → {letter}
              </option>
            ))}
          </select>
        </label>
        <Button
          label="Random key"
          icon={mdiDice5Outline}
          onClick={() => editor.edit(withKey(() => engine.act('randomAlphabet', randomSeed())))}
        />
        <label class="crypt-keyword">
          <span>Keyword, or alphabet for a to z</span>
          <input type="text" placeholder="zebra" {...VERBATIM} {...keyword} />
        </label>
      </div>
      <p id={hintId} class="muted">
        {evidence.pangramLine === null
          ? 'Without a key, the lines are shown as they stand. Editing here adds the pangram line.'
          : 'Type a message and pick a key. The pangram is added if missing; blank lines are left out.'}
      </p>
    </div>
  );
}
