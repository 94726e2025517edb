import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import flaws from '../../../../core/puzzles/crypt-kicker/flaws.json' with { type: 'json' };
import type { Size } from '../../controls/hooks.ts';
import type { CryptKickerStep as Step } from '../../engine/api.ts';
import type { QuestionProps, WatchProps } from '../../modes/watch/context.ts';
import { Lesson } from '../../modes/watch/Lesson.tsx';
import { Fitted } from '../../picture/Figure.tsx';
import { CipherLines } from './CipherLines.tsx';
import { KeyTable, keyTableHeight } from './KeyTable.tsx';
import { letterOf } from './keys.ts';
import { KEY, narrate } from './lesson-text.ts';
import { layOut } from './line-layout.ts';
import { bareLine, momentOf } from './moment.ts';
import './crypt.css';

export const METHODS = [KEY] as const;

const WIDTHS = { narrow: 400, wide: 600 };
const SCROLLBAR_WIDTH = 16;
const MOST_LINES_ASKED = 100;

export function Question({ shown, size }: QuestionProps<'crypt-kicker'>): JSX.Element {
  const lines = shown.lines.slice(0, MOST_LINES_ASKED).map(bareLine);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="crypt-lines" aria-label="The message" tabIndex={0}>
      <CipherLines width={size.width - SCROLLBAR_WIDTH} lines={lines} />
      {shown.lines.length > lines.length && <p class="muted">The input has the other lines.</p>}
    </section>
  );
}

export function View(props: WatchProps<'crypt-kicker'>): JSX.Element {
  const { context, shown, evidence } = props;
  const trace = context.traces.current.value;
  const longest = useMemo(
    () => shown.lines.reduce((one, other) => (other.length > one.length ? other : one), ''),
    [shown],
  );

  const picture = (position: number, size: Size): JSX.Element => {
    const { line, pairs, cipher } = momentOf(props, trace?.steps[Math.round(position) - 1]);
    const width = size.width < 1.7 * size.height ? WIDTHS.narrow : WIDTHS.wide;
    // The key stays in one place, whichever line is above it.
    const keyTop = layOut([bareLine(longest, shown.lines.length)], width).height + 10;
    const letter = letterOf(cipher);
    return (
      <Fitted width={width} height={keyTop + keyTableHeight(width)}>
        <CipherLines
          width={width}
          lines={[line]}
          highlightedLine={line.index}
          highlightedLetter={letter}
        />
        <g transform={`translate(0 ${keyTop})`}>
          <KeyTable width={width} pairs={pairs} highlighted={letter} />
        </g>
      </Fitted>
    );
  };

  const tell = (step: Step): string => {
    const { cipher, pairs } = momentOf(props, step);
    return narrate(step, evidence, cipher, pairs.get(cipher.toLowerCase()));
  };

  return (
    <Lesson
      context={context}
      trace={trace}
      methods={METHODS}
      flaws={flaws}
      narrate={tell}
      picture={picture}
    />
  );
}
