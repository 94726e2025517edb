// Drawing a path: a king goes on its first square, and the core lays a checker under each jump.
import { useRef, useState } from 'preact/hooks';
import type { Cell } from '../../engine/api.ts';
import { Refused } from '../../engine/refusal.ts';
import type { SolveContext } from '../../modes/solve/context.ts';
import type { Gesture } from '../../picture/board/board-props.ts';
import { at, type Rows } from '../../picture/board/rows.ts';
import { sameCell } from '../../picture/board/scene.ts';
import { between, CHECKER, KING } from './pieces.ts';

/** The part of a drawn path whose pieces are still on the board, which Undo may have shortened. */
function stillOnBoard(path: readonly Cell[], squares: Rows): readonly Cell[] {
  const isGone = (cell: Cell, index: number): boolean => {
    const before = path[index - 1];
    return before ? at(squares, between(before, cell)) !== CHECKER : at(squares, cell) !== KING;
  };
  const firstGone = path.findIndex(isGone);
  return firstGone < 0 ? path : path.slice(0, firstGone);
}

export interface PathTool {
  readonly end: Cell | null;
  readonly press: (cell: Cell) => Gesture;
  readonly finish: () => void;
}

export function usePathTool({ engine, editor }: SolveContext<'checkers'>, squares: Rows): PathTool {
  // Edits are queued, so they read the path from a ref, which is current when their turn comes.
  const path = useRef<readonly Cell[]>([]);
  const [, redraw] = useState({});
  const setPath = (cells: readonly Cell[]): void => {
    path.current = cells;
    redraw({});
  };
  const end = stillOnBoard(path.current, squares).at(-1) ?? null;

  const extend = (to: Cell, stroke: object, dragging: boolean): void => {
    editor.edit(async (board) => {
      const laid = stillOnBoard(path.current, board.squares);
      const from = laid.at(-1);
      if (sameCell(from, to)) {
        setPath(dragging ? laid : []);
        return board;
      }
      try {
        const extended = from
          ? await engine.act('layJump', { board, from, to })
          : await engine.act('place', { board, square: to, piece: KING });
        setPath([...laid, to]);
        return extended;
      } catch (error) {
        // A drag passes over many squares that the king cannot land on, so it gets no notice.
        if (dragging && error instanceof Refused) {
          return board;
        }
        throw error;
      }
    }, stroke);
  };

  const press = (first: Cell): Gesture => {
    const stroke = {};
    const continues = sameCell(first, end);
    let dragged = false;
    if (!continues) {
      extend(first, stroke, false);
    }
    return {
      enter: (cell) => {
        dragged = true;
        extend(cell, stroke, true);
      },
      release: () => continues && !dragged && extend(first, stroke, false),
    };
  };

  return { end, press, finish: () => setPath([]) };
}
