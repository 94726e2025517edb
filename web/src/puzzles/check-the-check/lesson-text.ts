// The method, and what is said of each step.
import header from '../../../../core/puzzles/check-the-check/solver.hpp?raw';
import type { Cell, CheckTheCheckEvent, CheckTheCheckStep } from '../../engine/api.ts';
import type { Frame } from '../../modes/watch/call-stack.ts';
import type { Method } from '../../modes/watch/context.ts';
import { at, type Rows } from '../../picture/board/rows.ts';
import { pieceFor } from './pieces.ts';
import { squareName } from './scene.ts';

export const RECURSION: Method<CheckTheCheckEvent> = {
  name: 'Recursion',
  opening: 'One recursive function follows a path. Every piece is a few paths, joined by "or".',
  file: 'solver.hpp',
  header,
  pseudocode: `for each king, white's first:
  for each enemy piece, until a check:
    pick the function for its letter
print which king is in check
rook, bishop: four paths, joined by or
queen: rook or bishop
pawn, knight, king: paths that go "never"
path(square, direction):
  off the board: false
  the enemy king: true
  empty: path(next square, direction)
  any other piece: false`,
  lines: {
    scanForWhite: 1,
    scanForBlack: 1,
    piece: 2,
    scanStops: 2,
    scanEnds: 2,
    dispatch: 3,
    done: 4,
    slides: 5,
    rookOrBishop: 6,
    singleSteps: 7,
    offBoard: 9,
    check: 10,
    emptySquare: 11,
    blocked: 12,
  },
};

function argument({ call }: Frame, name: string): string | undefined {
  return call.arguments.find((each) => each.name === name)?.value;
}

function describeReturn({ call, place, results }: Frame): string {
  const name = `${call.function}()`;
  if (call.function === 'path') {
    return `The rest of the path gave ${place.returned}, and this call passes that back.`;
  }
  if (call.function === 'gives_check') {
    return `So this piece gives ${place.returned === 'true' ? 'check' : 'no check'}.`;
  }
  return place.returned === 'true'
    ? `Call ${results.length} gave true, so ${name} is true. A short circuit: "or" skips any later calls.`
    : `Each of its ${results.length} calls gave false, so ${name} is false.`;
}

export function narrate(
  squares: Rows,
  answer: string,
  { event, from, square }: CheckTheCheckStep,
  frame: Frame,
): string {
  const named = (cell: Cell): string =>
    `${pieceFor(at(squares, cell))?.name} on ${squareName(cell)}`;
  const next = argument(frame, 'next');
  const kind = frame.call.function;

  switch (event) {
    case 'scanForWhite':
      return "Scan the board for a black piece that checks white's king.";
    case 'scanForBlack':
      return "Scan it again, for a white piece that checks black's king.";
    case 'piece':
      return `The scan comes to the ${named(from)}. Does it give check?`;
    case 'dispatch':
      return frame.place.returned === null
        ? `Its letter, ${at(squares, from)}, picks the function to call.`
        : `Its letter, ${at(squares, from)}, calls no function: false.`;
    case 'slides':
      return `A ${kind} is four paths, joined by "or". Each is passed its direction.`;
    case 'rookOrBishop':
      return 'A queen is a rook or a bishop.';
    case 'singleSteps':
      return `A ${kind} makes one step, so each of its paths is passed the direction "never".`;
    case 'offBoard':
      return argument(frame, 'square') === 'nowhere'
        ? '"never" leads off the board at once. Case 1 of 4: false.'
        : 'This square is off the board. Case 1 of 4: false.';
    case 'check':
      return `The path meets the ${named(square)}: check! Case 2 of 4: true.`;
    case 'emptySquare':
      return `${squareName(square)} is empty. Case 3 of 4: recurse on ${next}(${squareName(square)}).`;
    case 'blocked':
      return frame.place.returned === null
        ? `The path goes on through the ${named(square)}.`
        : `The ${named(square)} ends the path. Case 4 of 4: false.`;
    case 'returned':
      return describeReturn(frame);
    case 'scanStops':
      return 'One check is enough: the scan stops, and asks no other piece.';
    case 'scanEnds':
      return 'No piece is left to ask, so this king is not in check.';
    case 'done':
      return `Both scans are over: ${answer.trim()}`;
  }
}
