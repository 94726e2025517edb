import type { JSX } from 'preact';
import type { WaldorfStep as Step, WaldorfWordSearch } from '../../engine/api.ts';
import { Lesson, type Narration } from '../../modes/watch/Lesson.tsx';
import { Board } from '../../picture/board/Board.tsx';
import { at, nameOf } from '../../picture/board/rows.ts';
import type { Shape } from '../../picture/board/scene.ts';
import { centreOf, circle, lerp, line, square } from '../../picture/board/shapes.ts';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { pluralised } from '../../wording.ts';
import { capsulesOf, cellAlong } from './capsules.ts';
import { searchScene } from './scene.ts';

const CODE = `for each word:
  for each square, in reading order:
    if it holds the first letter:
      for each of the 8 directions:
        if the word fits: print it
  otherwise: not found`;

function wayOf({ placement: { direction } }: Step): string {
  const vertical = ['up', '', 'down'][direction.down + 1];
  const horizontal = ['left', '', 'right'][direction.right + 1];
  return [vertical, horizontal].filter(Boolean).join(' and ');
}

function narrate({ letters, words }: WaldorfWordSearch, step: Step): Narration {
  const word = (words[step.word] ?? '').toUpperCase();
  const place = nameOf(step.placement.start);
  switch (step.event) {
    case 'word':
      return { line: 1, sentence: `Look for ${word}, from the top left.` };
    case 'wrongLetter':
      return {
        line: 2,
        sentence: `Square ${place} holds ${at(letters, step.placement.start).toUpperCase()}, not ${word[0]}.`,
      };
    case 'firstLetter':
      return {
        line: 3,
        sentence: `Square ${place} holds ${word[0]}: try the directions, clockwise from the right.`,
      };
    case 'noFit':
      return {
        line: 4,
        sentence: `Going ${wayOf(step)}, ${word} breaks off after ${pluralised(step.matched, 'letter')}.`,
      };
    case 'found':
      return {
        line: 5,
        sentence: `Going ${wayOf(step)}, all of ${word} fits. No earlier square did, so print ${place}.`,
      };
    case 'absent':
      return { line: 6, sentence: `No square starts ${word}: not found.` };
  }
}

/** The square in hand, and how far the word got in the direction that is being tried. */
function probe({ event, placement, matched }: Step): Shape[] {
  if (event === 'word' || event === 'absent' || event === 'found') {
    return [];
  }
  const shapes = [
    square(placement.start, { fill: 'accent-soft', stroke: 'accent', width: 0.08 }, 0.06),
  ];
  if (event !== 'noFit') {
    return shapes;
  }
  const start = centreOf(placement.start);
  const last = centreOf(cellAlong(placement, matched - 1));
  const stop = lerp(last, centreOf(cellAlong(placement, matched)), 0.5);
  return [
    ...shapes,
    line(start, stop, { stroke: 'warn', width: 0.3, opacity: 0.35 }),
    circle(stop, 0.13, { fill: 'bad' }),
  ];
}

export function View({ workspace, shown }: CaseProps<'waldorf'>): JSX.Element {
  const trace = workspace.traces.current.value;

  const picture = (position: number): JSX.Element => {
    const done = trace?.steps.slice(0, Math.round(position)) ?? [];
    const latest = done.at(-1);
    const capsules = capsulesOf(
      shown.words,
      done.filter(({ event }) => event === 'found'),
    );
    const extras = {
      under: () => (latest ? probe(latest) : []),
      spotlight: latest?.placement.start,
    };
    return <Board scene={searchScene(shown.letters, capsules, extras)} />;
  };

  return (
    <Lesson
      player={workspace.player}
      trace={trace}
      code={CODE}
      opening="Squares are tried in reading order, so the first fit is the topmost and leftmost."
      narrate={(step) => narrate(shown, step)}
      picture={picture}
    />
  );
}
