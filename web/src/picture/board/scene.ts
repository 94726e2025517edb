// What a board is handed to draw. It is plain data that knows no rules, so that one description
// serves the SVG of a small board and the canvas of a large one. One square is one unit wide.
import type { Cell } from '../../engine/api.ts';

/** The name of a colour in theme.css. */
export type Paint =
  | 'surface'
  | 'sunken'
  | 'line'
  | 'ink'
  | 'muted'
  | 'accent'
  | 'on-accent'
  | 'accent-soft'
  | 'good'
  | 'good-soft'
  | 'bad'
  | 'bad-soft'
  | 'warn'
  | 'warn-soft'
  | 'square-light'
  | 'square-dark'
  | 'piece-light'
  | 'piece-dark'
  | 'piece-halo'
  | 'checker'
  | 'checker-ring';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Style {
  readonly fill?: Paint;
  readonly stroke?: Paint;
  /** Of the stroke, in the shape's own units. */
  readonly width?: number;
  readonly dashed?: boolean;
  readonly opacity?: number;
}

interface Placed extends Style, Partial<Point> {
  readonly scale?: number;
}

export interface PathShape extends Placed {
  /** SVG path data. */
  readonly path: string;
}

/** Browsers lay out tiny fonts badly, so text is set this large and scaled down. */
export const FONT_SIZE = 20;
/** How far below its middle a line of text stands, in font sizes. */
export const BASELINE = 0.35;

/** Centred on its place, one unit high before scaling. */
export interface TextShape extends Placed {
  readonly text: string;
}

export type Shape = PathShape | TextShape;

/** The squares in view; `bottom` and `right` are just past them. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export interface Scene {
  readonly rows: number;
  readonly columns: number;
  /** The labels along the edges; by default, numbers from 1. */
  readonly rowLabel?: (row: number) => string;
  readonly columnLabel?: (column: number) => string;
  /** Leaves the labels out of a small board, as on a sheet to be solved with a pencil. */
  readonly unlabelled?: boolean;
  readonly background: (row: number, column: number) => Paint;
  /** A square's one colour when the board is zoomed too far out for shapes. */
  readonly tint?: (row: number, column: number) => Paint;
  /** Everything on the squares, bottom first. Shapes outside the area may be left out. */
  readonly shapes: (area: Area) => readonly Shape[];
  /** What a screen reader says for a square: its name and its content. */
  readonly describe: (cell: Cell) => string;
  /** Where the action is, for a large board to mark and follow. */
  readonly spotlight?: Point;
}

export function sameCell(one: Cell | null | undefined, other: Cell | null | undefined): boolean {
  return Boolean(one && other && one.row === other.row && one.column === other.column);
}

export function* cellsIn({ top, left, bottom, right }: Area): Generator<Cell> {
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      yield { row, column };
    }
  }
}
