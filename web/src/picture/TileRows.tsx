// Named rows of numbers. A long list is shown around one place.
import type { JSX } from 'preact';
import type { Size } from '../controls/hooks.ts';
import { clamp } from '../numbers.ts';
import { SvgShapes } from './board/SvgShapes.tsx';
import type { Shape } from './board/scene.ts';
import { label } from './board/shapes.ts';
import { Fitted } from './Figure.tsx';
import { abridged, box } from './tiles.ts';

const NAME_WIDTH = 84;
const COLUMN = 46;
/** What a tile needs for each character, and beside them all. */
const TEXT = { character: 9, margin: 10 };
const ROW = 44;
const FEWEST_COLUMNS = 8;

const LOOKS = {
  given: { fill: 'ink', ink: 'surface' },
  plain: { fill: 'sunken', ink: 'ink' },
  made: { fill: 'accent-soft', ink: 'accent' },
  current: { fill: 'accent', ink: 'on-accent' },
  good: { fill: 'good-soft', ink: 'good' },
  bad: { fill: 'bad', ink: 'surface' },
} as const;

export interface Tile {
  /** `row` and `place` have a fraction while the tile moves. */
  readonly row: number;
  readonly place: number;
  readonly value: bigint | string;
  readonly look: keyof typeof LOOKS;
}

export interface NamedRows {
  readonly names: readonly string[];
  readonly length: number;
  /** The characters in the longest value. If it is given, the tiles widen to keep that legible. */
  readonly longest?: number;
  /** The place that must be in view. */
  readonly focus: number;
  /** The tiles at places from `first` up to `end`. It may give more, which are not drawn. */
  readonly tiles: (first: number, end: number) => readonly Tile[];
}

export function TileRows({
  rows,
  size,
}: {
  readonly rows: NamedRows;
  readonly size: Size;
}): JSX.Element {
  const { names, length, longest = 0, focus } = rows;
  const column = Math.max(COLUMN, TEXT.margin + longest * TEXT.character);
  const fewest = Math.floor((FEWEST_COLUMNS * COLUMN) / column);
  const height = names.length * ROW;
  const scale = Math.min(size.height / height, 1.4);
  const fitting = Math.floor((size.width / scale - NAME_WIDTH) / column);
  const count = Math.min(length, Math.max(fewest, fitting));
  const first = clamp(focus - Math.floor(count / 2), 0, length - count);
  const isCut = count < length;

  const draw = ({ row, place, value, look }: Tile): Shape[] => {
    const centre = { x: NAME_WIDTH + (place - first + 0.5) * column, y: (row + 0.5) * ROW };
    const text = typeof value === 'string' ? value : abridged(value);
    const fontSize = Math.min(18, (1.44 * (column - TEXT.margin)) / text.length);
    return [
      box(centre, column - 5, ROW - 10, 8, { fill: LOOKS[look].fill }),
      label(centre, text, fontSize, { fill: LOOKS[look].ink }),
    ];
  };
  const shapes = rows
    .tiles(first, first + count)
    .filter(({ place }) => place >= first && place <= first + count - 1)
    .flatMap(draw);

  const width = NAME_WIDTH + Math.max(count * column, 4 * COLUMN);
  return (
    <Fitted width={width} height={height + (isCut ? 16 : 0)} label={`Rows: ${names.join(', ')}`}>
      <SvgShapes shapes={shapes} />
      <g font-family="var(--sans)" font-size={13} fill="var(--muted)" text-anchor="end">
        {names.map((name, row) => (
          <text key={name} x={NAME_WIDTH - 6} y={(row + 0.5) * ROW + 4}>
            {name}
          </text>
        ))}
        {isCut && (
          <text x={width} y={height + 11}>
            places {first + 1} to {first + count} of {length}
          </text>
        )}
      </g>
    </Fitted>
  );
}
