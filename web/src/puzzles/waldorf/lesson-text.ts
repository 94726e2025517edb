// The method, and what is said of each step.
import header from '../../../../core/puzzles/waldorf/solver.hpp?raw';
import type { WaldorfEvent, WaldorfStep, WaldorfWordSearch } from '../../engine/api.ts';
import type { Frame } from '../../modes/watch/call-stack.ts';
import type { Method } from '../../modes/watch/context.ts';
import { at, nameOf } from '../../picture/board/rows.ts';
import { cellAlong } from './capsules.ts';

export const PATHS: Method<WaldorfEvent> = {
  name: 'Paths',
  opening: 'As in chess, one recursive function follows a path: a square and a direction.',
  file: 'solver.hpp',
  header,
  pseudocode: `for each word:
  for each square, in reading order:
    if it holds the first letter:
      for each of the 8 directions:
        if its path fits: print the square
  otherwise: not found
path(square, direction):
  the word is complete: true
  off the grid: false
  the wrong letter: false
  else path(next square, direction)`,
  lines: {
    word: 1,
    done: 1,
    wrongLetter: 2,
    firstLetter: 3,
    direction: 4,
    found: 5,
    absent: 6,
    complete: 8,
    offGrid: 9,
    noFit: 10,
    nextLetter: 11,
  },
};

function wayOf({ placement: { direction } }: WaldorfStep): string {
  const vertical = ['up', '', 'down'][direction.down + 1];
  const horizontal = ['left', '', 'right'][direction.right + 1];
  return [vertical, horizontal].filter(Boolean).join(' and ');
}

export function narrate(search: WaldorfWordSearch, step: WaldorfStep, frame: Frame): string {
  const { placement, matched } = step;
  const word = (search.words[step.word] ?? '').toUpperCase();
  const holds = (letter: number): string => {
    const square = cellAlong(placement, letter);
    return `Square ${nameOf(square)} holds ${at(search.letters, square).toUpperCase()}`;
  };

  switch (step.event) {
    case 'word':
      return `Look for ${word}, from the top left.`;
    case 'wrongLetter':
      return `${holds(0)}, not ${word[0]}.`;
    case 'firstLetter':
      return `${holds(0)}: try the directions, clockwise from the right.`;
    case 'direction':
      return `Follow the path that goes ${wayOf(step)}.`;
    case 'complete':
      return `All of ${word} has been read: true.`;
    case 'offGrid':
      return 'The path leaves the grid: false.';
    case 'noFit':
      return `${holds(matched)}, not ${word[matched]}: false.`;
    case 'nextLetter':
      return `${holds(matched - 1)}, the next letter. Recurse in the same direction.`;
    case 'returned':
      return `The rest of the path gave ${frame.place.returned}, and this call passes that back.`;
    case 'found':
      return `${word} fits, and at no earlier square, so print ${nameOf(placement.start)}.`;
    case 'absent':
      return `No square starts ${word}: not found.`;
    case 'done':
      return 'Every word has been looked for.';
  }
}
