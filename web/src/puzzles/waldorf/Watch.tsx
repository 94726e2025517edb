import type { JSX } from 'preact';
import flaws from '../../../../core/puzzles/waldorf/flaws.json' with { type: 'json' };
import type { WaldorfStep as Step, WaldorfEvent } from '../../engine/api.ts';
import type { WatchProps } from '../../modes/watch/context.ts';
import { Lesson } from '../../modes/watch/Lesson.tsx';
import { indexes } from '../../numbers.ts';
import { Board } from '../../picture/board/Board.tsx';
import type { Shape } from '../../picture/board/scene.ts';
import { arrowHead, centreOf, lerp, square } from '../../picture/board/shapes.ts';
import type { CaseProps } from '../../session/analysis.ts';
import { capsulesOf, cellAlong } from './capsules.ts';
import { narrate, PATHS } from './lesson-text.ts';
import { searchScene } from './scene.ts';
import './question.css';

export const METHODS = [PATHS] as const;

const WITHOUT_A_SQUARE: readonly WaldorfEvent[] = ['word', 'found', 'absent', 'done'];
const MOST_WORDS_ASKED = 40;

/** The letters that the path has read, its direction, and the letter that stops it. */
function pathShapes({ event, placement, matched }: Step): Shape[] {
  if (WITHOUT_A_SQUARE.includes(event)) {
    return [];
  }
  const tile = (letter: number, paint: 'accent' | 'bad'): Shape =>
    square(
      cellAlong(placement, letter),
      { fill: `${paint}-soft`, stroke: paint, width: 0.07 },
      0.06,
    );
  if (matched === 0) {
    return [square(placement.start, { stroke: 'accent', width: 0.07 }, 0.06)];
  }

  const last = centreOf(cellAlong(placement, matched - 1));
  const tip = lerp(last, centreOf(cellAlong(placement, matched)), 0.72);
  const isHeading = event !== 'firstLetter' && event !== 'complete';
  return [
    ...indexes(0, matched).map((letter) => tile(letter, 'accent')),
    ...(event === 'noFit' ? [tile(matched, 'bad')] : []),
    ...(isHeading
      ? [arrowHead(last, tip, 0.36, { fill: event === 'offGrid' ? 'bad' : 'accent' })]
      : []),
  ];
}

export function Question({ shown }: CaseProps<'waldorf'>): JSX.Element {
  return (
    <div class="waldorf-question">
      <Board scene={searchScene(shown.letters, [], { evenInk: true })} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ol aria-label="Words" tabIndex={0}>
        {shown.words.slice(0, MOST_WORDS_ASKED).map((word, index) => (
          <li key={index}>{word}</li>
        ))}
        {shown.words.length > MOST_WORDS_ASKED && <li>…</li>}
      </ol>
    </div>
  );
}

export function View({ context, shown }: WatchProps<'waldorf'>): JSX.Element {
  const trace = context.traces.current.value;

  const picture = (position: number): JSX.Element => {
    const done = trace?.steps.slice(0, Math.round(position)) ?? [];
    const latest = done.at(-1);
    const capsules = capsulesOf(
      shown.words,
      done.filter(({ event }) => event === 'found'),
    );
    const extras = {
      under: () => (latest ? pathShapes(latest) : []),
      spotlight: latest?.placement.start,
    };
    return <Board scene={searchScene(shown.letters, capsules, extras)} follows />;
  };

  return (
    <Lesson
      context={context}
      trace={trace}
      methods={METHODS}
      flaws={flaws}
      narrate={(step, frame) => narrate(shown, step, frame)}
      picture={picture}
    />
  );
}
