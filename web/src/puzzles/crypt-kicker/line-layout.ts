// Where the parts of each line go, for a given width.

import { type Span, wrap, wrapText } from '../../picture/wrap.ts';
import { TILE_HEIGHT } from './Tile.tsx';

export interface Line {
  /** Its place in the case, from 0. */
  readonly index: number;
  readonly cipher: readonly string[];
  /** What stands under each cipher character, where that is known. */
  readonly plain: ReadonlyArray<string | undefined>;
  /** Columns. */
  readonly marked?: readonly number[];
  readonly note?: string;
  readonly tone?: 'good' | 'bad';
}

interface PlacedLine {
  readonly line: Line;
  readonly top: number;
  readonly height: number;
  readonly notes: readonly string[];
  readonly rows: ReadonlyArray<Span & { readonly top: number }>;
}

export interface Layout {
  /** Where the tiles start, after the line numbers. */
  readonly left: number;
  readonly tile: number;
  readonly height: number;
  readonly lines: readonly PlacedLine[];
}

export const PADDING = 8;
export const NOTE_HEIGHT = 20;
const NOTE_LETTER_WIDTH = 7.8;
const DIGIT_WIDTH = 8;
const ROW_GAP = 7;
const LINE_GAP = 3;
/** The pangram's length: where there is room, it stays on one row. */
const WANTED_COLUMNS = 43;
/** Larger tiles would only be scaled down again to fit. */
const SMALL_TILE = 16.5;
const WIDEST_TILE = 30;

export function layOut(lines: readonly Line[], width: number, narrowest = SMALL_TILE): Layout {
  const lastNumber = (lines.at(-1)?.index ?? 0) + 1;
  const left = 2 * PADDING + DIGIT_WIDTH * String(lastNumber).length;
  const freeWidth = Math.max(narrowest, width - left - PADDING);
  const columns = Math.max(
    Math.min(WANTED_COLUMNS, Math.floor(freeWidth / narrowest)),
    Math.floor(freeWidth / WIDEST_TILE),
  );
  const tile = freeWidth / columns;
  const rowHeight = tile * TILE_HEIGHT + ROW_GAP;

  const placed: PlacedLine[] = [];
  let top = 1;
  for (const line of lines) {
    const notes = wrapText(line.note ?? '', Math.floor(freeWidth / NOTE_LETTER_WIDTH));
    const firstRow = PADDING + notes.length * NOTE_HEIGHT;
    const rows = wrap(line.cipher, columns).map((span, row) => ({
      ...span,
      top: firstRow + row * rowHeight,
    }));
    const height = firstRow + rows.length * rowHeight - ROW_GAP + PADDING;
    placed.push({ line, top, height, notes, rows });
    top += height + LINE_GAP;
  }
  return { left, tile, height: top, lines: placed };
}
