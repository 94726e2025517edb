// The picture of a position. It knows nothing of editing or of evidence: views add layers to it.
import type { Cell } from '../../engine/api.ts';
import { at, type Rows } from '../../picture/board/rows.ts';
import { type Area, cellsIn, type Scene, type Shape } from '../../picture/board/scene.ts';
import { centreOf } from '../../picture/board/shapes.ts';
import { drawPiece, pieceFor } from './pieces.ts';

const FILES = 'abcdefgh';
const SIZE = FILES.length;

export const SQUARES: readonly Cell[] = [
  ...cellsIn({ top: 0, left: 0, bottom: SIZE, right: SIZE }),
];

/** Takes a square of the position to its place on the screen. Used again, it takes it back. */
export type Orientation = (cell: Cell) => Cell;

export function viewOf(flipped: boolean): Orientation {
  return (cell) => (flipped ? { row: SIZE - 1 - cell.row, column: SIZE - 1 - cell.column } : cell);
}

/** Something that is added to the plain picture, under or over the pieces. */
export interface Layer {
  readonly under?: (view: Orientation) => readonly Shape[];
  readonly over?: (view: Orientation) => readonly Shape[];
  /** The same in words, for a screen reader. */
  readonly remarks?: (cell: Cell) => readonly string[];
}

function fileOf({ column }: Cell): string {
  return FILES.charAt(column);
}

function rankOf({ row }: Cell): string {
  return `${SIZE - row}`;
}

/** Such as "e4". */
export function squareName(cell: Cell): string {
  return fileOf(cell) + rankOf(cell);
}

/** `flipped` puts black's side at the bottom. */
export function positionScene(
  squares: Rows,
  layers: readonly Layer[] = [],
  flipped = false,
): Scene {
  const view = viewOf(flipped);

  const pieces = (area: Area): Shape[] =>
    [...cellsIn(area)].flatMap((place) => {
      const piece = pieceFor(at(squares, view(place)));
      return piece ? [drawPiece(piece, centreOf(place))] : [];
    });

  const describe = (place: Cell): string => {
    const cell = view(place);
    const content = pieceFor(at(squares, cell))?.name ?? 'empty';
    const remarks = layers.flatMap((layer) => layer.remarks?.(cell) ?? []);
    return [squareName(cell), content, ...remarks].join(', ');
  };

  return {
    rows: SIZE,
    columns: SIZE,
    rowLabel: (row) => rankOf(view({ row, column: 0 })),
    columnLabel: (column) => fileOf(view({ row: 0, column })),
    background: (row, column) => ((row + column) % 2 === 0 ? 'square-light' : 'square-dark'),
    shapes: (area) => [
      ...layers.flatMap((layer) => layer.under?.(view) ?? []),
      ...pieces(area),
      ...layers.flatMap((layer) => layer.over?.(view) ?? []),
    ],
    describe,
  };
}
