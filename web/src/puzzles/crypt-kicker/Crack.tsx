// For a message that the judge cannot solve: its most likely English, which pins can correct.
import { mdiContentCopy, mdiPinOff } from '@mdi/js';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, IconButton } from '../../controls/Button.tsx';
import { copy } from '../../controls/clipboard.ts';
import type { Cracked } from '../../engine/api.ts';
import { toText } from '../../engine/api.ts';
import type { SolveProps } from '../../modes/solve/context.ts';
import type { Notices } from '../../session/notices.ts';
import { pluralised, withCommas } from '../../wording.ts';
import { type Attempt, parsePins, printPins, useAttempt } from './cracking.ts';
import type { Pairs } from './keys.ts';
import { Pinning } from './Pinning.tsx';
import { cellsOf, stretchesOf } from './reading.ts';
import './crack.css';

/** In characters. Copy gives the whole of a longer text. */
const MOST_SHOWN = 5000;
const MOST_TILES = 500;

const NO_PINS: Pairs = new Map();

interface ReadingProps {
  readonly attempt: Attempt;
  readonly cracked: Cracked;
  /** May be newer than the attempt's. */
  readonly pins: Pairs;
  readonly onPins: (pins: Pairs) => void;
  readonly notices: Notices;
}

function adviceOn({ legibility, reason, letters }: Cracked): string {
  if (legibility !== 'english') {
    return reason;
  }
  const doubts = letters.filter(({ sure }) => !sure).length;
  if (doubts === 0) {
    return 'If a letter is wrong, choose it and pin the right one.';
  }
  return `${pluralised(doubts, 'uncertain letter')} marked. Press a letter below to correct it, and the rest follow.`;
}

function Reading({ attempt, cracked, pins, onPins, notices }: ReadingProps): JSX.Element {
  const [anyway, setAnyway] = useState(false);
  const isGood = cracked.legibility === 'english';
  const hidden = !isGood && !anyway;
  const cells = useMemo(
    () => cellsOf(attempt.cipher.slice(0, MOST_SHOWN), cracked, attempt.pins, hidden),
    [attempt, cracked, hidden],
  );

  return (
    <>
      <div class="toolbar crack-head">
        <h2>{isGood ? 'Most likely English' : 'No good reading'}</h2>
        {!isGood && cracked.letters.length > 0 && (
          <Button label="Show the best guess" pressed={anyway} onClick={() => setAnyway(!anyway)} />
        )}
        {pins.size > 0 && (
          <Button label="Unpin all" icon={mdiPinOff} text="wide" onClick={() => onPins(NO_PINS)} />
        )}
        {!hidden && (
          <IconButton
            label="Copy the reading"
            icon={mdiContentCopy}
            onClick={() => copy(toText(cracked.text), notices, 'Reading copied.')}
          />
        )}
      </div>
      {!hidden && (
        <p class="plain-text">
          {stretchesOf(cells).map((text, index) =>
            index % 2 === 0 ? text : <mark key={index}>{text}</mark>,
          )}
        </p>
      )}
      <p class="muted" role="status">
        {adviceOn(cracked)}
        {attempt.cipher.length > MOST_SHOWN &&
          ` Only the first ${withCommas(MOST_SHOWN)} characters are shown.`}
      </p>
      <Pinning
        cells={cells.slice(0, MOST_TILES)}
        letters={hidden ? [] : cracked.letters}
        pins={pins}
        onPins={onPins}
      />
    </>
  );
}

export function Crack({ context, shown }: SolveProps<'crypt-kicker'>): JSX.Element {
  const { engine, document, analysis, notices } = context;
  const pinned = document.pins.value;
  const pins = useMemo(() => parsePins(pinned), [pinned]);
  const setPins = (next: Pairs): void => document.edit({ pins: printPins(next) });

  // A blank line starts a new case, but in a pasted text it may only start a paragraph.
  const together = document.together.value;
  const toggleTogether = (): void => document.edit({ together: !together });

  const answer = analysis.answer.value;
  const hasOthers = answer !== null && answer.caseCount > 1;
  const own = useMemo(() => shown.lines.join('\n'), [shown]);
  const cipher = hasOthers && together ? answer.input.trim() : own;

  const attempt = useAttempt(engine.client, cipher, pins);
  const isCurrent = attempt?.cipher === cipher && attempt.pins === pins;

  return (
    <section class="crack" aria-label="Cracked without the pangram" aria-busy={!isCurrent}>
      {attempt === undefined && <p class="muted">Looking for the most likely English…</p>}
      {attempt?.reply.ok === false && <p class="warning">{attempt.reply.error.message}</p>}
      {attempt?.reply.ok && (
        <Reading
          attempt={attempt}
          cracked={attempt.reply}
          pins={pins}
          onPins={setPins}
          notices={notices}
        />
      )}
      {hasOthers && (
        <label class="option editing">
          <input type="checkbox" checked={together} onChange={toggleTogether} />
          Crack all the cases as one text, with one key
        </label>
      )}
    </section>
  );
}
