// What pressing and typing on the board do, for each tool.
import { mdiCircle, mdiCrown, mdiCursorMove, mdiEraser, mdiVectorPolyline } from '@mdi/js';
import { useRef, useState } from 'preact/hooks';
import type { Cell } from '../../engine/api.ts';
import { Refused } from '../../session/editor.ts';
import type { Workspace } from '../../session/workspace.ts';
import type { BoardProps, Gesture } from '../../ui/board/board-props.ts';
import { useMoving } from '../../ui/board/moving.ts';
import { at, indexOf, nameOf, put, type Rows } from '../../ui/board/rows.ts';
import { type Point, type Shape, sameCell } from '../../ui/board/scene.ts';
import type { Choice } from '../../ui/controls.tsx';
import { CHECKER, checkerAt, EMPTY, KING, kingAt, UNUSED } from './pieces.ts';

export type Tool = 'move' | 'path' | typeof KING | typeof CHECKER | typeof EMPTY;

export const TOOLS: ReadonlyArray<Choice<Tool>> = [
  { value: 'move', label: 'Move', icon: mdiCursorMove },
  { value: KING, label: 'King', icon: mdiCrown },
  { value: CHECKER, label: 'Checker', icon: mdiCircle },
  { value: EMPTY, label: 'Erase', icon: mdiEraser },
  { value: 'path', label: 'Path', icon: mdiVectorPolyline },
];

const KEYS: Record<string, string> = {
  k: KING,
  K: KING,
  o: CHECKER,
  O: CHECKER,
  '+': EMPTY,
  Delete: EMPTY,
};
const DRAWINGS: Record<string, (at: Point) => Shape[]> = { [KING]: kingAt, [CHECKER]: checkerAt };

function place(squares: Rows, cell: Cell, piece: string): Rows {
  if (at(squares, cell) === UNUSED) {
    throw new Refused(`Square ${nameOf(cell)} is never used: pieces stand on the dark squares.`);
  }
  return put(squares, cell, piece);
}

export interface Tools extends Pick<BoardProps, 'onPress' | 'onKey'> {
  readonly tool: Tool;
  readonly choose: (tool: Tool) => void;
  /** The piece that is picked up, or the end of the path so far. */
  readonly active: Cell | null;
}

export function useTools(
  { editor, analysis, player }: Workspace<'checkers'>,
  squares: Rows,
): Tools {
  const [tool, setTool] = useState<Tool>('move');
  const [pathEnd, setPathEnd] = useState<Cell | null>(null);
  // The edits of one stroke run later than its events, and must see where the path ends by then.
  const laidTo = useRef<Cell | null>(null);

  const change = (changed: (squares: Rows) => Rows, stroke?: object): void => {
    editor.edit((board) => ({ squares: changed(board.squares) }), stroke);
  };
  const endPathAt = (cell: Cell | null): void => {
    laidTo.current = cell;
    setPathEnd(cell);
  };

  const moving = useMoving({
    pieceOn: (cell) => DRAWINGS[at(squares, cell)],
    move: (from, to) =>
      change((now) => put(to === null ? now : place(now, to, at(now, from)), from, EMPTY)),
    onPick: (cell) => {
      if (at(squares, cell) === KING) {
        analysis.focus.value = indexOf(squares, cell);
      }
    },
  });

  const paint = (first: Cell, piece: string): Gesture => {
    const stroke = {};
    // Pressing a piece with its own tool takes it away again.
    const painted = at(squares, first) === piece ? EMPTY : piece;
    let touched = false;
    const enter = (cell: Cell): void => {
      if (at(squares, cell) !== UNUSED) {
        touched = true;
        change((now) => put(now, cell, painted), stroke);
      }
    };
    enter(first);
    return { enter, release: () => touched || change((now) => place(now, first, painted)) };
  };

  const extendPath = (to: Cell, stroke: object, quietly: boolean): void => {
    editor.edit(async (board) => {
      const from = laidTo.current;
      if (from === null) {
        const started = place(board.squares, to, KING);
        endPathAt(to);
        return { squares: started };
      }
      if (sameCell(from, to)) {
        endPathAt(quietly ? from : null);
        return board;
      }
      try {
        const laid = await editor.act('layJump', { board, from, to });
        endPathAt(to);
        return laid;
      } catch (error) {
        // A drag crosses many squares that are no landing.
        if (quietly && error instanceof Refused) {
          return board;
        }
        throw error;
      }
    }, stroke);
  };

  const drawPath = (first: Cell): Gesture => {
    const stroke = {};
    const continues = sameCell(first, laidTo.current);
    let dragged = false;
    if (!continues) {
      extendPath(first, stroke, false);
    }
    return {
      enter: (cell) => {
        dragged = true;
        extendPath(cell, stroke, true);
      },
      release: () => continues && !dragged && extendPath(first, stroke, false),
    };
  };

  const onPress = (cell: Cell): Gesture | undefined => {
    // Edits apply to the starting position, so that is what the board must show.
    if (player.position.value) {
      player.seek(null);
      if (tool === 'move') {
        return undefined;
      }
    }
    if (tool === 'move') {
      return moving.press(cell);
    }
    return tool === 'path' ? drawPath(cell) : paint(cell, tool);
  };

  const onKey = (cell: Cell, key: string): boolean => {
    const piece = KEYS[key];
    if (piece !== undefined) {
      change((now) => place(now, cell, piece));
    }
    return piece !== undefined;
  };

  const choose = (chosen: Tool): void => {
    setTool(chosen);
    moving.drop();
    endPathAt(null);
  };

  return { tool, choose, active: tool === 'path' ? pathEnd : moving.held, onPress, onKey };
}
