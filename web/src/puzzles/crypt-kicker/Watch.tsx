import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useWidth } from '../../controls/width.ts';
import type { CryptKickerEvidence, CryptKickerStep as Step } from '../../engine/api.ts';
import { Lesson, type Narration } from '../../modes/watch/Lesson.tsx';
import { clamp } from '../../numbers.ts';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { CipherLines } from './CipherLines.tsx';
import { KeyTable } from './KeyTable.tsx';
import { letterOf, type Pairs, pairsOf } from './keys.ts';
import type { Line } from './line-layout.ts';
import { charactersOf } from './scene.ts';
import './crypt.css';

const CODE = `for each line that has the pangram's shape:
  start an empty key
  for each letter: pair it with the pangram's letter
    if either already has another partner: next line
  decipher every line with the key, and stop
print No solution.`;

const LINES_IN_VIEW = 3;

function narrate(
  text: string,
  { pangram, clashes }: CryptKickerEvidence,
  { event, line, column }: Step,
): Narration {
  const pair = `“${text[column]}” stands for “${pangram[column]}”`;
  switch (event) {
    case 'wrongShape':
      return {
        line: 1,
        sentence: `Line ${line + 1} lacks the pangram's length or its spaces: skip it.`,
      };
    case 'candidate':
      return { line: 2, sentence: `Line ${line + 1} has the pangram's shape. Start an empty key.` };
    case 'newPair':
      return { line: 3, sentence: `New in the key: ${pair}.` };
    case 'samePair':
      return { line: 3, sentence: `Again ${pair}, as the key already says.` };
    case 'clash': {
      const reason =
        clashes.find((clash) => clash.line === line)?.reason ??
        'one of these letters has a partner already';
      return { line: 4, sentence: `A clash: ${reason}. Drop this key.` };
    }
    case 'complete':
      return { line: 5, sentence: 'All 26 letters are paired, so every line can be read.' };
    case 'noSolution':
      return { line: 6, sentence: 'No line fits the pangram: No solution.' };
  }
}

/** The key as far as a step has grown it. */
function keyAt(text: string, pangram: string, step: Step | undefined): Pairs {
  const lengths: Partial<Record<Step['event'], number>> = {
    newPair: (step?.column ?? 0) + 1,
    samePair: (step?.column ?? 0) + 1,
    clash: step?.column,
    complete: pangram.length,
  };
  return pairsOf(text.toLowerCase(), pangram.slice(0, (step && lengths[step.event]) ?? 0));
}

export function View({ workspace, shown, evidence }: CaseProps<'crypt-kicker'>): JSX.Element {
  const trace = workspace.traces.current.value;
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const textOf = (step?: Step): string => (shown.lines[step?.line ?? 0] ?? '').trim();

  const picture = (position: number): JSX.Element => {
    const step = trace?.steps[Math.round(position) - 1];
    const pairs = keyAt(textOf(step), evidence.pangram, step);
    const pairing =
      step?.event === 'newPair' || step?.event === 'samePair' || step?.event === 'clash';
    const letter = pairing ? letterOf(textOf(step)[step.column]) : undefined;

    const first = clamp((step?.line ?? 0) - 1, 0, shown.lines.length - LINES_IN_VIEW);
    const lines = shown.lines.slice(first, first + LINES_IN_VIEW).map((text, offset): Line => {
      const cipher = charactersOf(text);
      const clashes = step?.event === 'clash' && step.line === first + offset;
      return {
        index: first + offset,
        cipher,
        plain: cipher.map((character) => pairs.get(character.toLowerCase())),
        marked: clashes ? [step.column + text.search(/\S/)] : undefined,
      };
    });

    return (
      <div class="crypt-picture" ref={frame}>
        {width > 0 && (
          <>
            <CipherLines
              width={width}
              lines={lines}
              highlightedLine={step?.event === 'noSolution' ? null : step?.line}
              highlightedLetter={letter}
            />
            <KeyTable width={width} pairs={pairs} highlighted={letter} />
          </>
        )}
      </div>
    );
  };

  return (
    <Lesson
      player={workspace.player}
      trace={trace}
      code={CODE}
      opening="The key grows along each candidate line, until it clashes or is complete."
      narrate={(step) => narrate(textOf(step), evidence, step)}
      picture={picture}
      wide
    />
  );
}
