// The output up to a step, in lines, and cut where one step's printing ends and another's begins.
import { toText } from '../../../../../wasm/api/bytes.ts';
import type { RecordedRun } from '../../../../../wasm/judge/steps/record.ts';
import type { Recording } from '../../../../../wasm/judge/steps/recording.ts';
import { countUpTo, spanOf } from './replay.ts';

/** Only the end of a long output is shown, or what lies around its first wrong character. */
const MOST = { bytes: 1500, bytesAfterWrong: 300 };
const LINE_FEED = 10;

export interface Printing {
  readonly step: number;
  readonly start: number;
  readonly end: number;
}

export interface Piece {
  /** Undefined if the step that printed it was not kept. */
  readonly step: number | undefined;
  /** A piece has the first wrong character, or else all of it is `before`. */
  readonly before: string;
  readonly wrong: string;
  readonly after: string;
}

export interface PrintedLine {
  readonly number: number;
  readonly pieces: Piece[];
}

export function printingsIn(recording: Recording): Printing[] {
  return recording.steps.flatMap((_step, index) => {
    const step = recording.skipped + index + 1;
    const [start, end] = spanOf(recording, step, 'printed');
    return end > start ? { step, start, end } : [];
  });
}

function pieceOf(bytes: Uint8Array, step: number | undefined, wrongAt: number): Piece {
  const cut = wrongAt >= 0 ? Math.min(wrongAt, bytes.length) : bytes.length;
  const shown = (part: Uint8Array): string => toText(part).replace('\n', '↵');
  const [wrong = '', ...after] = shown(bytes.subarray(cut));
  return { step, before: shown(bytes.subarray(0, cut)), wrong, after: after.join('') };
}

export function linesUpTo(
  { recording, wrongByte = -1 }: RecordedRun,
  printings: readonly Printing[],
  step: number,
): PrintedLine[] {
  const { printed = new Uint8Array(), before } = recording;
  const [stepStart, stepEnd] = spanOf(recording, step, 'printed');
  const last =
    wrongByte >= stepStart ? Math.min(stepEnd, wrongByte + MOST.bytesAfterWrong) : stepEnd;
  const first = Math.max(0, last - MOST.bytes);
  const shown = [
    { step: undefined, start: 0, end: before.printed },
    ...printings.slice(0, countUpTo(printings, step)).slice(-MOST.bytes),
  ];

  let number = printed.subarray(0, first).filter((byte) => byte === LINE_FEED).length + 1;
  const lines: PrintedLine[] = [];
  for (const printing of shown) {
    const end = Math.min(printing.end, last);
    for (let start = Math.max(printing.start, first); start < end; ) {
      const rest = printed.subarray(start, end);
      const bytes = rest.subarray(0, rest.indexOf(LINE_FEED) + 1 || rest.length);
      if (lines.at(-1)?.number !== number) {
        lines.push({ number, pieces: [] });
      }
      lines.at(-1)?.pieces.push(pieceOf(bytes, printing.step, wrongByte - start));
      number += bytes.at(-1) === LINE_FEED ? 1 : 0;
      start += bytes.length;
    }
  }
  return lines;
}
