// PieceMoving a piece: by dragging it, or by pressing it and then its new square.
import { useState } from 'preact/hooks';
import type { Cell } from '../../engine/api.ts';
import type { Gesture } from './board-props.ts';
import { type Point, type Shape, sameCell } from './scene.ts';

interface Pieces {
  /** How the piece on a square is drawn, or undefined if it has none. */
  readonly pieceOn: (cell: Cell) => ((at: Point) => readonly Shape[]) | undefined;
  /** `to` is null for a piece that was dragged off the board. */
  readonly move: (from: Cell, to: Cell | null) => void;
  /** Called when a piece is pressed and let go in place. */
  readonly onPick?: (cell: Cell) => void;
}

export interface PieceMoving {
  /** The square of the piece that is picked up, for the scene to mark. */
  readonly held: Cell | null;
  readonly press: (cell: Cell) => Gesture | undefined;
  readonly drop: () => void;
}

export function usePieceMoving({ pieceOn, move, onPick }: Pieces): PieceMoving {
  const [picked, setHeld] = useState<Cell | null>(null);
  const held = picked && pieceOn(picked) ? picked : null;
  const drop = (): void => setHeld(null);

  const press = (cell: Cell): Gesture | undefined => {
    const carry = pieceOn(cell);
    if (carry === undefined) {
      drop();
      return held === null ? undefined : { release: (to) => to && move(held, to) };
    }

    setHeld(cell);
    const release = (to: Cell | null): void => {
      if (!sameCell(to, cell)) {
        drop();
        move(cell, to);
      } else if (sameCell(held, cell)) {
        drop();
      } else {
        onPick?.(cell);
      }
    };
    return { carry, release, cancel: drop };
  };

  return { held, press, drop };
}
