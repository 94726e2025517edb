// The pseudocode of the two algorithms, and what is said of each step.
import type { CheckersEvent, CheckersStep } from '../../engine/api.ts';
import type { Narration } from '../../modes/watch/Lesson.tsx';
import { nameOf } from '../../picture/board/rows.ts';
import { pluralised } from '../../wording.ts';

export interface Method {
  readonly name: string;
  readonly opening: string;
  readonly code: string;
  readonly lines: Partial<Record<CheckersEvent, number>>;
}

export const SEARCH: Method = {
  name: 'Search',
  opening: 'The recursive search tries every jump, and takes it back at a dead end.',
  code: `for each king: search(its square)
print impossible
search(square):
  if no checker is left: we win
  for each jump from square:
    mark the checker as taken
    search(the landing square)
    put the checker back`,
  lines: { tryKing: 1, impossible: 2, won: 4, jump: 7, takeBack: 8 },
};

export const TRAIL: Method = {
  name: 'Euler trail',
  opening:
    'Squares are vertices and checkers are edges. A win walks every edge once. Squares that one king could land on form a class.',
  code: `for one king of each class:
  every checker must be an edge
  no other king may be in the way
  no odd square, or two: start on one
  while the path is not empty:
    jump on while a jump is left
    back up, fixing the chain's end
  if no checker is left: we win
print impossible`,
  lines: {
    tryKing: 1,
    counted: 2,
    blocked: 3,
    oddSquares: 4,
    wrongStart: 4,
    jump: 6,
    backUp: 7,
    cutOff: 8,
    won: 8,
    impossible: 9,
  },
};

function describeOdd(count: number): string {
  if (count === 0) {
    return 'Every square has an even number of edges, so a chain ends where it starts.';
  }
  return count === 2
    ? 'Two squares have an odd number of edges: they must be the start and the end.'
    : `${count} squares have an odd number of edges, but a chain has only two ends.`;
}

function sentenceFor(
  { event, square, count }: CheckersStep,
  next: CheckersStep | undefined,
): string {
  const place = nameOf(square);
  // The sentence for these two depends on the next step, which a cut-off trace does not have.
  if (next === undefined && (event === 'counted' || event === 'backUp')) {
    return 'This is the last step that was kept.';
  }
  switch (event) {
    case 'tryKing':
      return `Try the king on ${place}, with ${pluralised(count, 'checker')} to take.`;
    case 'jump':
      return `Jump to ${place} and take the checker, which leaves ${count}.`;
    case 'takeBack':
      return `Square ${place} is a dead end: go back, and put the checker back.`;
    case 'counted':
      return next?.event === 'oddSquares' || next?.event === 'blocked'
        ? 'Every checker is an edge between two squares that this king could land on.'
        : `Only ${count} of the checkers can be jumped from this king's squares, so it cannot win.`;
    case 'blocked':
      return `Another king stands on ${place}, where this one would have to land.`;
    case 'oddSquares':
      return describeOdd(count);
    case 'wrongStart':
      return `The king on ${place} stands on neither of them.`;
    case 'backUp':
      return next?.event === 'jump'
        ? `Stuck, so the chain ends this way. Back up to ${place}, where a loop can be spliced in.`
        : 'Stuck, and no jump is left on the way back: the chain is complete.';
    case 'cutOff':
      return `The walk never reached ${pluralised(count, 'checker')} in a separate group.`;
    case 'won':
      return 'No checker is left: this chain is the answer.';
    case 'impossible':
      return 'No king can take every checker: the answer is "impossible".';
  }
}

export function narrate(
  method: Method,
  step: CheckersStep,
  next: CheckersStep | undefined,
): Narration {
  return { line: method.lines[step.event] ?? 1, sentence: sentenceFor(step, next) };
}
