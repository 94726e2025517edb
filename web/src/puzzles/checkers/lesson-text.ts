// The two methods, and what is said of each step.
import backtracking from '../../../../core/puzzles/checkers/backtracking.hpp?raw';
import solver from '../../../../core/puzzles/checkers/solver.hpp?raw';
import type { CheckersEvent, CheckersStep } from '../../engine/api.ts';
import type { Method } from '../../modes/watch/context.ts';
import { nameOf } from '../../picture/board/rows.ts';
import { sameCell } from '../../picture/board/scene.ts';
import { pluralised } from '../../wording.ts';
import { replay } from './replay.ts';

export const SEARCH: Method<CheckersEvent> = {
  name: 'Search',
  opening: 'The recursive search tries every jump, and takes it back at a dead end.',
  file: 'backtracking.hpp',
  header: backtracking,
  pseudocode: `for each king: search(its square)
print the moves, or impossible
search(square):
  add the square to the moves
  if no checker is left: true
  for each jump from the square:
    take the checker
    if search(landing square): true
    put the checker back
  drop the square, and give false`,
  lines: {
    tryKing: 1,
    won: 2,
    impossible: 2,
    arrive: 4,
    allTaken: 5,
    jump: 7,
    recurse: 8,
    returned: 8,
    takeBack: 9,
    deadEnd: 10,
  },
};

export const TRAIL: Method<CheckersEvent> = {
  name: 'Euler trail',
  opening:
    'Squares are vertices and checkers are edges: a win walks every edge once. The squares that one king could reach form a class.',
  file: 'solver.hpp',
  header: solver,
  pseudocode: `for one king of each class:
  every checker must be an edge
  no other king may be in the way
  no odd square, or two: start on one
  while the path is not empty:
    if a jump is left: make it
    else back up, fixing the chain's end
  if no checker is left: we win
print impossible`,
  lines: {
    tryKing: 1,
    counted: 2,
    outOfReach: 2,
    blocked: 3,
    oddSquares: 4,
    tooManyOdd: 4,
    wrongStart: 4,
    walk: 5,
    walked: 5,
    jump: 6,
    backUp: 7,
    cutOff: 8,
    trailFound: 8,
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
    : `${count} squares have an odd number of edges.`;
}

export function narrate(steps: readonly CheckersStep[], step: CheckersStep, index: number): string {
  const { event, square, count } = step;
  const place = nameOf(square);
  const before = steps[index - 1]?.event;

  switch (event) {
    case 'tryKing':
      return `Try the king on ${place}, with ${pluralised(count, 'checker')} to take.`;
    case 'jump':
      return before === 'backUp'
        ? `A jump is left here, so a loop is spliced in: jump to ${place}.`
        : `Take the checker on the way to ${place}, which leaves ${count}.`;
    case 'won':
      return 'This chain is the answer.';
    case 'impossible':
      return 'No king can take every checker: the answer is "impossible".';

    case 'recurse':
      return `Recurse: can the king win from ${place}?`;
    case 'arrive':
      return replay(steps, index)
        .path.slice(0, -1)
        .some((cell) => sameCell(cell, square))
        ? `The king is on ${place} again. Marking visited squares would forbid this.`
        : `Add ${place} to the moves.`;
    case 'allTaken':
      return 'No checker is left: return true.';
    case 'returned':
      return `That jump won, so the call for ${place} returns true as well.`;
    case 'refused':
      return `The wrong search stops at ${place}.`;
    case 'deadEnd':
      if (before === 'refused') {
        return `Nothing more is tried from ${place}: drop it from the moves.`;
      }
      return before === 'arrive'
        ? `Square ${place} is a dead end: it has no jump, with ${count} still to take.`
        : `Every jump from ${place} has failed: drop it from the moves.`;
    case 'takeBack':
      return `Put back the checker that was taken on the way to ${place}.`;

    case 'counted':
      return `Count the edges between the squares that this king could land on: ${count}.`;
    case 'outOfReach':
      return `${pluralised(count, 'checker')} cannot be jumped from these squares, so this king cannot win.`;
    case 'blocked':
      return `Another king stands on ${place}, where this one would have to land.`;
    case 'oddSquares':
      return describeOdd(count);
    case 'tooManyOdd':
      return 'A chain has only two ends, so this king cannot win.';
    case 'wrongStart':
      return `The king on ${place} stands on neither of them.`;
    case 'walk':
      return 'Now walk the edges. No jump will ever be taken back.';
    case 'backUp':
      return `No jump is left here, so the chain ends this way. Back up to ${place}.`;
    case 'walked':
      return 'The path is empty. The chain was fixed from its end, so turn it round.';
    case 'cutOff':
      return `The walk never reached ${pluralised(count, 'checker')} in a separate group.`;
    case 'trailFound':
      return 'The walk has taken every checker.';
  }
}
