// Moving a piece: by dragging it, or by pressing it and then its new square.
import { useEffect } from 'preact/hooks';
import { useEscape } from '../../controls/shortcuts.ts';
import type { Cell } from '../../engine/api.ts';
import type { Selection } from '../../session/selection.ts';
import type { Gesture } from './board-props.ts';
import { type Point, type Shape, sameCell } from './scene.ts';

interface Pieces {
  /** How the piece on a square is drawn, or undefined if it has none. */
  readonly pieceOn: (cell: Cell) => ((at: Point) => readonly Shape[]) | undefined;
  /** `to` is null for a piece that was dragged off the board. */
  readonly move: (from: Cell, to: Cell | null) => void;
  /** Whether pressing a second piece takes it. If not, that piece is picked up instead. */
  readonly captures?: (from: Cell, to: Cell) => boolean;
  /** Called when a piece is pressed and let go in place. */
  readonly onPick?: (cell: Cell) => void;
}

export interface PieceMoving {
  /** The square of the piece that is picked up, for the scene to mark. */
  readonly held: Cell | null;
  readonly press: (cell: Cell) => Gesture | undefined;
  readonly drop: () => void;
}

export function usePieceMoving(selection: Selection, pieces: Pieces): PieceMoving {
  const { pieceOn, move, captures, onPick } = pieces;
  const held = selection.held.value;
  const drop = (): void => selection.hold(null);
  useEscape(drop);
  useEffect(() => drop, [selection]);

  const press = (cell: Cell): Gesture | undefined => {
    const carry = pieceOn(cell);
    if (carry === undefined) {
      drop();
      return held === null ? undefined : { release: (to) => to && move(held, to) };
    }

    selection.hold(cell);
    const release = (to: Cell | null): void => {
      if (!sameCell(to, cell)) {
        drop();
        move(cell, to);
      } else if (held !== null && captures?.(held, cell)) {
        drop();
        move(held, cell);
      } else {
        selection.hold(sameCell(held, cell) ? null : cell);
        onPick?.(cell);
      }
    };
    return { carry, release, cancel: drop };
  };

  return { held, press, drop };
}
