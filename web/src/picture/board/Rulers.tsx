// The row and column numbers beside a large board, for the part of it that is in view.
import type { JSX } from 'preact';
import { indexes } from '../../numbers.ts';
import type { Viewport } from './paint-canvas.ts';
import { SvgShapes } from './SvgShapes.tsx';
import type { Point } from './scene.ts';
import { label } from './shapes.ts';

const FONT_PX = 11;
const DIGIT_PX = 8;
const LINE_PX = 16;
const ROUND_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** One direction of the view, in pixels. */
interface Axis {
  readonly squares: number;
  readonly start: number;
  readonly side: number;
  readonly length: number;
}

/** Round numbers at least `spacing` apart, and where they stand. */
function ticks({ squares, start, side, length }: Axis, spacing: number): [number, number][] {
  const step = ROUND_STEPS.find((round) => round * side >= spacing) ?? squares;
  return indexes(1, Math.floor(squares / step) + 1)
    .map((count): [number, number] => [count * step, start + (count * step - 0.5) * side])
    .filter(([, place]) => place >= 0 && place <= length);
}

interface RulersProps {
  readonly rows: number;
  readonly columns: number;
  readonly view: Viewport;
  readonly width: number;
  readonly height: number;
}

export function Rulers({ rows, columns, view, width, height }: RulersProps): JSX.Element {
  const widthOf = (largest: number): number => DIGIT_PX * String(largest).length + 4;
  const across = { squares: columns, start: view.x, side: view.k, length: width };
  const down = { squares: rows, start: view.y, side: view.k, length: height };
  const numbers = (axis: Axis, spacing: number, at: (place: number) => Point): JSX.Element => (
    <SvgShapes
      shapes={ticks(axis, spacing).map(([number, place]) =>
        label(at(place), `${number}`, FONT_PX, { fill: 'muted' }),
      )}
    />
  );

  // Where the board does not fill the view, its numbers stay against its edge.
  const x = Math.max(0, view.x) + widthOf(rows) / 2;
  const y = Math.max(0, view.y) + LINE_PX / 2;
  return (
    <>
      <svg class="ruler columns" height={LINE_PX} aria-hidden="true">
        {numbers(across, widthOf(columns) + 4, (place) => ({ x: place, y }))}
      </svg>
      <svg class="ruler rows" width={widthOf(rows)} aria-hidden="true">
        {numbers(down, LINE_PX, (place) => ({ x, y: place }))}
      </svg>
    </>
  );
}
