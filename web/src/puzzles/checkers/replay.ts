// Where an algorithm stands after some of its steps.
import type { Cell, CheckersStep } from '../../engine/api.ts';

export interface Replay {
  /** From the king's start to where it is now. */
  readonly path: readonly Cell[];
  /** The end of the chain that the trail has fixed, last square first. */
  readonly fixed: readonly Cell[];
  /** The jumps between those squares. */
  readonly fixedJumps: ReadonlyArray<readonly [Cell, Cell]>;
  readonly king?: Cell;
  readonly showsOdd: boolean;
}

export function replay(steps: readonly CheckersStep[], done: number): Replay {
  // Each king starts afresh, so only the steps since the latest one count.
  const taken = steps.slice(0, done);
  const start = Math.max(
    0,
    taken.findLastIndex(({ event }) => event === 'tryKing'),
  );
  const path: Cell[] = [];
  const fixed: Cell[] = [];
  const fixedJumps: [Cell, Cell][] = [];
  let king: Cell | undefined;
  let showsOdd = false;

  for (const { event, square } of taken.slice(start)) {
    if (event === 'tryKing') {
      king = square;
      path.push(square);
    } else if (event === 'jump') {
      path.push(square);
    } else if (event === 'takeBack') {
      path.pop();
    } else if (event === 'oddSquares') {
      showsOdd = true;
    } else if (event === 'backUp') {
      const [left, before] = [path.pop() ?? square, path.at(-1)];
      fixed.push(left);
      if (before !== undefined) {
        fixedJumps.push([before, left]);
      }
    }
  }

  // With nothing left to walk, the fixed squares are the whole chain.
  if (path.length === 0 && fixed.length > 0) {
    return { path: fixed.reverse(), fixed: [], fixedJumps: [], king, showsOdd };
  }
  return { path, fixed, fixedJumps, king, showsOdd };
}
