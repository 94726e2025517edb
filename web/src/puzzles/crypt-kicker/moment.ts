// What the lesson's picture shows of one step.
import type { CryptKickerStep as Step } from '../../engine/api.ts';
import { charactersIn } from '../../engine/api.ts';
import type { CaseProps } from '../../session/analysis.ts';
import { type Pairs, pairsOf } from './keys.ts';
import type { Line } from './line-layout.ts';
import { charactersOf } from './scene.ts';

export interface Moment {
  readonly line: Line;
  readonly pairs: Pairs;
  /** The character that the step is about, if any. */
  readonly cipher: string;
}

type Message = CaseProps<'crypt-kicker'>;

export function bareLine(text: string, index: number): Line {
  return { index, cipher: charactersOf(text), plain: [] };
}

/** The line lies over the first `compared` letters of the pangram. */
function building({ shown, evidence }: Message, step: Step, compared: number): Moment {
  const text = shown.lines[step.line] ?? '';
  const indent = Math.max(0, text.search(/\S/));
  const clashes = step.event === 'clash';
  const under = evidence.pangram.slice(0, compared);
  return {
    line: {
      ...bareLine(text, step.line),
      plain: [...' '.repeat(indent), ...under],
      marked: clashes ? [indent + step.column] : undefined,
    },
    pairs: pairsOf(text.trim(), clashes ? under.slice(0, -1) : under),
    cipher: compared === step.column + 1 ? text.charAt(indent + step.column) : '',
  };
}

/** A character takes at most two units of a string, so the rest need not be split. */
function characterAt(text: string, index: number): string {
  return [...text.slice(0, 2 * index + 2)][index] ?? '';
}

function using({ shown, evidence }: Message, { event, line, column }: Step): Moment {
  const text = shown.lines[line] ?? '';
  const isUnderWay = event === 'lookedUp';
  const count = isUnderWay ? charactersIn(text, column + 1) : undefined;
  return {
    line: { ...bareLine(text, line), plain: charactersOf(evidence.plain[line]).slice(0, count) },
    pairs: pairsOf((shown.lines[evidence.pangramLine ?? 0] ?? '').trim(), evidence.pangram),
    cipher: count === undefined ? '' : characterAt(text, count - 1),
  };
}

export function momentOf(
  message: Message,
  step: Step = { event: 'tryLine', line: 0, column: 0 },
): Moment {
  switch (step.event) {
    case 'newPair':
    case 'samePair':
    case 'clash':
      return building(message, step, step.column + 1);
    case 'paired':
    case 'complete':
    case 'found':
      return building(message, step, message.evidence.pangram.length);
    case 'lookedUp':
    case 'deciphered':
      return using(message, step);
    default:
      return building(message, step, 0);
  }
}
