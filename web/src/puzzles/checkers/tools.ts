// What pressing and typing on the board do, for each tool.
import {
  mdiCircle,
  mdiCrown,
  mdiCursorMove,
  mdiEraser,
  mdiHandBackRightOutline,
  mdiVectorPolyline,
} from '@mdi/js';
import { useState } from 'preact/hooks';
import type { Choice } from '../../controls/Choices.tsx';
import { useEscape } from '../../controls/shortcuts.ts';
import type { Cell } from '../../engine/api.ts';
import { Refused } from '../../engine/refusal.ts';
import type { SolveContext } from '../../modes/solve/context.ts';
import { isLarge } from '../../picture/board/Board.tsx';
import type { BoardProps, Gesture } from '../../picture/board/board-props.ts';
import { usePieceMoving } from '../../picture/board/piece-moving.ts';
import { at, indexOf, nameOf, put, type Rows } from '../../picture/board/rows.ts';
import type { Point, Shape } from '../../picture/board/scene.ts';
import { usePathTool } from './path-tool.ts';
import { CHECKER, checkerAt, EMPTY, KING, kingAt, UNUSED } from './pieces.ts';

export type Tool = 'pan' | 'move' | 'path' | typeof KING | typeof CHECKER | typeof EMPTY;

const PAN: Choice<Tool> = { value: 'pan', label: 'Pan', icon: mdiHandBackRightOutline };
const EDITING_TOOLS: ReadonlyArray<Choice<Tool>> = [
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
  Backspace: EMPTY,
};
const DRAWINGS: Record<string, (at: Point) => Shape[]> = { [KING]: kingAt, [CHECKER]: checkerAt };

export interface Tools extends Pick<BoardProps, 'drags' | 'onPress' | 'onKey'> {
  readonly choices: ReadonlyArray<Choice<Tool>>;
  readonly tool: Tool;
  readonly choose: (tool: Tool) => void;
  /** The piece that is picked up, or the end of the path so far. */
  readonly active: Cell | null;
}

export function useTools(context: SolveContext<'checkers'>, squares: Rows): Tools {
  const { engine, editor, selection, player } = context;
  const large = isLarge(squares.length, squares.length);
  // A large board has its own choice, so that it starts with Pan whatever was in use before.
  const [smallTool, setSmallTool] = useState<Tool>('move');
  const [largeTool, setLargeTool] = useState<Tool>('pan');
  const [tool, setTool] = large ? [largeTool, setLargeTool] : [smallTool, setSmallTool];
  const path = usePathTool(context, squares);

  const place = (square: Cell, piece: string, stroke?: object): void => {
    editor.edit((board) => engine.act('place', { board, square, piece }), stroke);
  };
  const move = (from: Cell, to: Cell | null): void => {
    editor.edit((board) => {
      if (to !== null && at(board.squares, to) in DRAWINGS) {
        throw new Refused(
          `Square ${nameOf(to)} has a piece already. Move or erase that one first.`,
        );
      }
      const lifted = { squares: put(board.squares, from, EMPTY) };
      const piece = at(board.squares, from);
      return to === null ? lifted : engine.act('place', { board: lifted, square: to, piece });
    });
  };

  /** Pressing the same king again goes back to the answer for the whole board. */
  const explain = (cell: Cell): void => {
    if (at(squares, cell) === KING) {
      const king = indexOf(squares, cell);
      selection.focusOn(selection.focus.value === king ? null : king);
      selection.showUserAnswer(false);
    }
  };

  const moving = usePieceMoving(selection, {
    pieceOn: (cell) => DRAWINGS[at(squares, cell)],
    move,
    onPick: explain,
  });

  const paint = (first: Cell, piece: string): Gesture => {
    const stroke = {};
    // Pressing a piece with its own tool takes it away again.
    const painted = at(squares, first) === piece ? EMPTY : piece;
    let touched = false;
    const enter = (cell: Cell): void => {
      if (at(squares, cell) !== UNUSED) {
        touched = true;
        place(cell, painted, stroke);
      }
    };
    enter(first);
    // If only unused squares were touched, one edit is sent anyway, to get the core's reason.
    return { enter, release: () => touched || place(first, painted) };
  };

  /**
   * Edits apply to the starting position, so that is what the board must show. Gives true if the
   * square started with a piece: the user may not have seen it, so it is left alone this time.
   */
  const rewindsTo = (cell: Cell): boolean => {
    if (!player.movedTo.value) {
      return false;
    }
    player.seek(null);
    return at(squares, cell) in DRAWINGS;
  };

  const onPress = (cell: Cell): Gesture | undefined => {
    const hadPlayed = Boolean(player.movedTo.value);
    if (rewindsTo(cell) || (hadPlayed && (tool === 'move' || tool === 'pan'))) {
      return undefined;
    }
    if (tool === 'pan') {
      return { release: () => explain(cell) };
    }
    if (tool === 'move') {
      return moving.press(cell);
    }
    return tool === 'path' ? path.press(cell) : paint(cell, tool);
  };

  const onKey = (cell: Cell, key: string): boolean => {
    const piece = KEYS[key];
    if (piece !== undefined && !rewindsTo(cell)) {
      place(cell, piece);
    }
    return piece !== undefined;
  };

  const choose = (chosen: Tool): void => {
    setTool(chosen);
    moving.drop();
    path.finish();
  };

  useEscape(() => {
    path.finish();
    selection.focusOn(null);
  });

  return {
    choices: large ? [PAN, ...EDITING_TOOLS] : EDITING_TOOLS,
    drags: tool === 'pan' ? undefined : 'edit',
    tool,
    choose,
    active: tool === 'path' ? path.end : moving.held,
    onPress,
    onKey,
  };
}
