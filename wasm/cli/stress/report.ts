// What the user reads when the hunt has caught something.
import { SAFE_LINK_LENGTH } from '../../api/basics.ts';
import { toText } from '../../api/bytes.ts';
import { encodeLink } from '../../api/link.ts';
import type { PuzzleId } from '../../api/types.ts';
import { USUAL_ADDRESS } from '../serve.ts';
import type { Failure } from './hunt.ts';

const MOST_LINES = 40;
const MOST_COLUMNS = 200;
const MOST_LINKED_OUTPUT = 1024 * 1024;

/** A program's output must not be able to drive the terminal. */
function harmless(line: string): string {
  return line.replace(
    /[^\P{Cc}\t]/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

function section(title: string, text: string): string {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const shown = lines
    .slice(0, MOST_LINES)
    .map((line) =>
      harmless(
        line.length > MOST_COLUMNS
          ? `${line.slice(0, MOST_COLUMNS)}... (${line.length} characters)`
          : line,
      ),
    );
  if (lines.length > MOST_LINES) {
    shown.push(`... (${lines.length} lines in all)`);
  }
  return `--- ${title} ---\n${text === '' ? '(nothing)' : shown.join('\n')}\n`;
}

export function describeFailure(failure: Failure, expected: Uint8Array): string {
  const { input, run, kind, reason, caseIndex } = failure;
  const which = caseIndex ? ` in case ${caseIndex + 1}` : '';
  return [
    section(`input (${input.length} bytes)`, toText(input)),
    section('expected output', toText(expected)),
    section('your output', toText(run.output)),
    ...(kind === 'crash' && run.errorText !== ''
      ? [section('your standard error', run.errorText)]
      : []),
    `${kind}${which}: ${reason}`,
  ].join('\n');
}

export function describeLink(
  puzzle: PuzzleId,
  { input, run, caseIndex }: Failure,
  base: string,
): string {
  const output = run.output.subarray(0, MOST_LINKED_OUTPUT);
  const link =
    base + encodeLink({ puzzle, input, output, case: caseIndex ? caseIndex + 1 : undefined });
  const serve = base === USUAL_ADDRESS ? ' Run "jumpboard serve" (or "npm start"), and open:' : '';
  const warning =
    link.length > SAFE_LINK_LENGTH
      ? '\nThe link is long. To pass the input on, use --save FILE.'
      : '';
  return `See it drawn, with your output filled in.${serve}\n${link}${warning}`;
}
