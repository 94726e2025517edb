// The text that `stress` prints.
import { SAFE_LINK_LENGTH } from '../api/basics.ts';
import { toText } from '../api/bytes.ts';
import type { Counterexample, Progress } from '../api/hunt/hunt.ts';
import type { Origin } from '../api/hunt/inputs.ts';
import type { FailedTest } from '../api/hunt/judge.ts';
import { encodeLink } from '../api/link.ts';
import type { PuzzleId } from '../api/types.ts';
import { DEFAULT_ADDRESS } from './serve.ts';

const MAX_LINES = 40;
const MAX_COLUMNS = 200;
const MAX_OUTPUT_BYTES_IN_LINK = 1024 * 1024;

/** A program's output must not be able to drive the terminal. Tabs are kept. */
function escapeControlCharacters(line: string): string {
  return line.replace(
    /[^\P{Cc}\t]/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

function truncate(line: string): string {
  if (line.length <= MAX_COLUMNS) {
    return line;
  }
  return `${line.slice(0, MAX_COLUMNS)}... (${line.length} characters)`;
}

function section(title: string, text: string): string {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const shown = lines.slice(0, MAX_LINES).map(truncate).map(escapeControlCharacters);
  if (lines.length > MAX_LINES) {
    shown.push(`... (${lines.length} lines in all)`);
  }
  return `--- ${title} ---\n${text === '' ? '(nothing)' : shown.join('\n')}\n`;
}

/** Counts from 1. The first case needs no mention. */
function laterCaseNumber({ caseIndex = 0 }: FailedTest): number | undefined {
  return caseIndex > 0 ? caseIndex + 1 : undefined;
}

function describeOrigin(origin: Origin): string {
  return origin.source === 'trap'
    ? `the trap "${origin.name}"`
    : `generate --kind ${origin.kind} --seed ${origin.seed}`;
}

export function describeProgress(progress: Progress): string {
  if (progress.phase === 'searching') {
    return `${progress.passed} inputs passed, ${progress.secondsLeft} s left`;
  }
  const { verdict, input } = progress.smallest;
  return `${verdict}; shrinking the input: ${input.length} bytes`;
}

export function describeCounterexample(
  found: Counterexample,
  inputNumber: number,
  expected: Uint8Array,
): string {
  const { input, run, verdict, reason, origin, originalBytes } = found;
  const shrunk = input.length < originalBytes ? `, and shrunk from ${originalBytes} bytes` : '';
  const parts = [
    `Input ${inputNumber} failed. It came from ${describeOrigin(origin)}${shrunk}.`,
    'Its origin need not name your mistake: the input itself is the clue.\n',
    section(`input (${input.length} bytes)`, toText(input)),
    section('expected output', toText(expected)),
    section('your output', toText(run.output)),
  ];
  if (verdict === 'crash' && run.errorText !== '') {
    parts.push(section('your standard error', run.errorText));
  }

  const caseNumber = laterCaseNumber(found);
  const where = caseNumber === undefined ? '' : ` in case ${caseNumber}`;
  parts.push(`${verdict}${where}: ${reason}`);
  return parts.join('\n');
}

export function describeLink(puzzle: PuzzleId, failed: FailedTest, base: string): string {
  const output = failed.run.output.subarray(0, MAX_OUTPUT_BYTES_IN_LINK);
  const fragment = encodeLink({
    puzzle,
    input: failed.input,
    output,
    case: laterCaseNumber(failed),
  });
  const link = base + fragment;

  const howToServe =
    base === DEFAULT_ADDRESS ? ' Run "jumpboard serve" (or "npm start"), and open:' : '';
  const lines = [`See it drawn, with your output filled in.${howToServe}`, link];
  if (link.length > SAFE_LINK_LENGTH) {
    lines.push('The link is long. To pass the input on, use --save FILE.');
  }
  return lines.join('\n');
}
