// What a press, a drag or a key does to the position.
import { useState } from 'preact/hooks';
import type { Cell } from '../../engine/api.ts';
import type { SolveContext } from '../../modes/solve/context.ts';
import type { BoardProps, Gesture } from '../../picture/board/board-props.ts';
import { CLEARING_KEYS } from '../../picture/board/CellGrid.tsx';
import { usePieceMoving } from '../../picture/board/piece-moving.ts';
import { at, put, type Rows } from '../../picture/board/rows.ts';
import { drawPiece, EMPTY, type Piece, pieceFor } from './pieces.ts';
import type { Orientation } from './scene.ts';

/** Every other tool is the letter that it writes on a square. */
export const MOVE = 'move';

/** The handlers take places on the screen, as the board reports them. */
export interface Tools extends Pick<BoardProps, 'onPress' | 'onKey'> {
  readonly tool: string;
  readonly choose: (tool: string) => void;
  /** The square of the piece that is picked up. */
  readonly held: Cell | null;
  readonly drop: () => void;
  readonly place: (place: Cell, letter: string) => void;
}

export function useTools(
  context: SolveContext<'check-the-check'>,
  squares: Rows,
  view: Orientation,
): Tools {
  const { editor, selection } = context;
  const [tool, setTool] = useState(MOVE);

  const change = (changed: (squares: Rows) => Rows, stroke?: object): void => {
    editor.edit((position) => ({ squares: changed(position.squares) }), stroke);
  };
  const place = (where: Cell, letter: string, stroke?: object): void =>
    change((now) => put(now, view(where), letter), stroke);

  const pieceAt = (where: Cell): Piece | undefined => pieceFor(at(squares, view(where)));
  const moving = usePieceMoving(selection, {
    captures: (from, to) => pieceAt(from)?.side !== pieceAt(to)?.side,
    pieceOn: (where) => {
      const piece = pieceAt(where);
      return piece && ((point) => [drawPiece(piece, point, 1.05)]);
    },
    move: (from, to) =>
      change((now) => {
        const lifted = put(now, view(from), EMPTY);
        return to === null ? lifted : put(lifted, view(to), at(now, view(from)));
      }),
  });

  const paint = (first: Cell): Gesture => {
    const stroke = {};
    // Pressing a piece with its own tool takes it away again.
    const letter = at(squares, view(first)) === tool ? EMPTY : tool;
    place(first, letter, stroke);
    return { enter: (where) => place(where, letter, stroke) };
  };

  const onKey = (where: Cell, key: string): boolean => {
    const letter = CLEARING_KEYS.includes(key) || key === EMPTY ? EMPTY : pieceFor(key)?.letter;
    if (letter !== undefined) {
      moving.drop();
      place(where, letter);
    }
    return letter !== undefined;
  };

  const choose = (chosen: string): void => {
    setTool(chosen);
    moving.drop();
  };

  return {
    tool,
    choose,
    held: moving.held && view(moving.held),
    drop: moving.drop,
    place,
    onPress: (where) => (tool === MOVE ? moving.press(where) : paint(where)),
    onKey,
  };
}
