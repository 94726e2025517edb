// Where everything in the picture lies, in pixels. The drawing and the controls over it share this.
import { clamp } from '../../numbers.ts';
import type { Box } from '../../picture/board/scene.ts';

export interface Key extends Box {
  /** The character on the key, or BACKSPACE. */
  readonly value: string;
  readonly row: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The struck line over the meant line, with their headings. */
  readonly strip: Box;
  readonly headingHeight: number;
  readonly keys: readonly Key[];
}

/** The part of the line that is drawn. */
export interface Columns {
  readonly firstStep: number;
  readonly count: number;
  readonly width: number;
}

export const SPACE = ' ';
export const BACKSPACE = 'Backspace';

const NARROW = 480;
/** How far each row is set in, in keys. A phone has no room for the whole stagger. */
const INDENTS = { wide: [0, 0.5, 0.75, 1.25], narrow: [0, 0, 0.5, 1] };
const FINGER_HEIGHT = 42;

export function layOut(keyboard: readonly string[], width: number): Layout {
  const indents = width < NARROW ? INDENTS.narrow : INDENTS.wide;
  const keysAcross = Math.max(...keyboard.map((keys, row) => keys.length + (indents[row] ?? 0)));
  const pitch = width / keysAcross;
  const rowHeight = Math.max(FINGER_HEIGHT, pitch * 0.92);
  const headingHeight = rowHeight * 0.46;
  const strip = { x: 0, y: 0, width, height: 2 * headingHeight + 1.7 * rowHeight };
  // The gap leaves room for an arrow over the top row.
  const top = strip.height + 0.3 * rowHeight;

  const key = (value: string, row: number, column: number, span = 1): Key => ({
    value,
    row,
    x: column * pitch,
    y: top + row * rowHeight,
    width: span * pitch,
    height: rowHeight,
  });
  const lastRow = keyboard.length;
  const indent = indents.at(-1) ?? 0;
  const keys = [
    ...keyboard.flatMap((values, row) =>
      [...values].map((value, column) => key(value, row, column + (indents[row] ?? 0))),
    ),
    key(SPACE, lastRow, indent + 2, 6),
    key(BACKSPACE, lastRow, indent + 8, 2),
  ];
  return { width, height: top + (lastRow + 1) * rowHeight, strip, headingHeight, keys };
}

/** A short line is spread out; of a long one, only the part around `step` is drawn. */
export function columnsAround({ strip }: Layout, length: number, step: number): Columns {
  const narrowest = Math.max(19, strip.width / 30);
  const fitting = Math.floor(strip.width / narrowest);
  const count = Math.min(length, fitting);
  return {
    firstStep: clamp(step - Math.floor(count / 2), 1, length - count + 1),
    count,
    width: Math.min(strip.width / Math.max(1, count), strip.height * 0.3),
  };
}

export function inset({ x, y, width, height }: Box, margin: number): Box {
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}

/** The style that puts an HTML element over a part of the picture. */
export function placeOver({ x, y, width, height }: Box): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}
