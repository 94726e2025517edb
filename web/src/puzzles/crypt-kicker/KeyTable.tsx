import type { JSX } from 'preact';
import { LETTERS, type Pairs } from './keys.ts';
import { type Look, TILE_HEIGHT, Tile } from './Tile.tsx';

const LABEL_WIDTH = 46;
const NARROWEST_TILE = 19;
const WIDEST_TILE = 36;
const ROW_GAP = 9;

interface KeyTableProps {
  readonly width: number;
  /** May be only part of a key. */
  readonly pairs: Pairs;
  /** Cipher letters. */
  readonly marked?: readonly string[];
  readonly highlighted?: string;
}

function describe(pairs: Pairs, marked: readonly string[]): string {
  const known = [...LETTERS]
    .filter((cipher) => pairs.has(cipher))
    .map((cipher) => `${cipher} is ${pairs.get(cipher)}`);
  const clash = marked.length > 0 ? ` Marked: ${marked.join(' and ')}.` : '';
  return `Key: ${known.join(', ') || 'no letter is known'}.${clash}`;
}

function layOut(width: number): { rows: string[]; tile: number; rowHeight: number } {
  const freeWidth = width - LABEL_WIDTH - 2;
  const rows =
    freeWidth >= LETTERS.length * NARROWEST_TILE
      ? [LETTERS]
      : [LETTERS.slice(0, 13), LETTERS.slice(13)];
  const tile = Math.min(
    rows.length === 1 ? WIDEST_TILE : 24,
    (freeWidth * rows.length) / LETTERS.length,
  );
  return { rows, tile, rowHeight: tile * TILE_HEIGHT + ROW_GAP };
}

export function keyTableHeight(width: number): number {
  const { rows, rowHeight } = layOut(width);
  return rows.length * rowHeight;
}

/** Each cipher letter over the plain letter that it stands for, in one row or two. */
export function KeyTable({ width, pairs, marked = [], highlighted }: KeyTableProps): JSX.Element {
  const { rows, tile, rowHeight } = layOut(width);

  const lookOf = (cipher: string): Look => {
    if (cipher === highlighted) {
      return 'highlighted';
    }
    return marked.includes(cipher) ? 'marked' : 'normal';
  };

  return (
    <svg
      role="img"
      aria-label={describe(pairs, marked)}
      width={width}
      height={keyTableHeight(width)}
      font-family="var(--sans)"
      font-size={13}
    >
      {rows.map((letters, row) => (
        <g key={letters} transform={`translate(0 ${row * rowHeight + 1})`}>
          <text y={tile * 0.76} fill="var(--muted)">
            cipher
          </text>
          <text y={tile * 1.86} fill="var(--ink)" font-weight={650}>
            plain
          </text>
          {[...letters].map((cipher, place) => (
            <Tile
              key={cipher}
              x={LABEL_WIDTH + place * tile}
              y={0}
              width={tile}
              cipher={cipher}
              plain={pairs.get(cipher)}
              look={lookOf(cipher)}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}
