// Four rows: the numbers, their differences, those sorted, and what they should be.

import type { JSX } from 'preact';
import type { JollyJumpersStep as Step } from '../../engine/api.ts';
import { clamp, indexes } from '../../numbers.ts';
import { SvgShapes } from '../../picture/board/SvgShapes.tsx';
import type { Paint, Point, Shape } from '../../picture/board/scene.ts';
import { label, lerp, line } from '../../picture/board/shapes.ts';
import { abridged, box } from './drawing.ts';

const HEIGHT = 310;
const ROWS = { numbers: 42, differences: 120, sorted: 198, wanted: 284 };
const NARROWEST_COLUMN = 42;
const WIDEST_COLUMN = 84;

interface SortingPictureProps {
  readonly values: BigInt64Array;
  readonly steps: readonly Step[];
  readonly position: number;
  readonly width: number;
}

export function SortingPicture({
  values,
  steps,
  position,
  width,
}: SortingPictureProps): JSX.Element {
  const begun = steps.slice(0, Math.ceil(position));
  const latest = begun.at(-1);
  const share = position % 1 || 1;

  // A long sequence is shown around the place that is being worked on.
  const count = Math.min(values.length, Math.floor(width / NARROWEST_COLUMN));
  const column = Math.min(WIDEST_COLUMN, width / Math.max(1, count));
  const focus = (latest?.event === 'jolly' ? begun.at(-2) : latest)?.place ?? 0;
  const first = clamp(focus - Math.floor(count / 2), 0, values.length - count);
  const inView = (place: number): boolean => place >= first && place < first + count - 1;
  const at = (place: number, y: number): Point => ({
    x: width / 2 + (place - first - (count - 1) / 2) * column,
    y,
  });
  const gap = (place: number, y: number): Point => at(place + 0.5, y);

  const tile = (point: Point, text: string, fill: Paint, ink: Paint): Shape[] => [
    box(point, column - 6, 34, 8, { fill }),
    label(point, text, Math.min(18, (1.35 * (column - 8)) / text.length), { fill: ink }),
  ];

  const moved = new Set(begun.filter(({ event }) => event === 'sorted').map(({ jump }) => jump));
  const drawStep = (step: Step): Shape[] => {
    const { event, place, jump } = step;
    const size = abridged(BigInt(step.size));
    const [fill, ink] =
      step === latest ? (['accent', 'on-accent'] as const) : (['accent-soft', 'accent'] as const);
    if (event === 'difference') {
      const point = gap(place, ROWS.differences);
      const join = (end: number): Shape =>
        line(
          at(end, ROWS.numbers + 17),
          { ...point, y: point.y - 17 },
          { stroke: 'line', width: 1.5 },
        );
      return [
        join(place),
        join(place + 1),
        ...(moved.has(jump) ? tile(point, size, 'sunken', 'muted') : tile(point, size, fill, ink)),
      ];
    }
    if (event === 'sorted') {
      return tile(
        lerp(gap(jump, ROWS.differences), gap(place, ROWS.sorted), step === latest ? share : 1),
        size,
        fill,
        ink,
      );
    }
    const [sign, paint] = event === 'match' ? (['=', 'good'] as const) : (['≠', 'bad'] as const);
    return event === 'jolly'
      ? []
      : [label(gap(place, ROWS.sorted + 33), sign, 24, { fill: paint })];
  };

  const shapes = [
    ...indexes(first, first + count).flatMap((index) =>
      tile(at(index, ROWS.numbers), abridged(values[index] ?? 0n), 'ink', 'surface'),
    ),
    ...indexes(first, first + count - 1).flatMap((place) => [
      box(gap(place, ROWS.sorted), column - 8, 32, 8, { stroke: 'line', width: 1.5, dashed: true }),
      ...tile(gap(place, ROWS.wanted), `${place + 1}`, 'sunken', 'ink'),
    ]),
    ...begun.filter(({ place }) => inView(place)).flatMap(drawStep),
  ];

  return (
    <svg
      role="img"
      aria-label="The numbers, their differences, and those sorted over 1 to n − 1"
      width={width}
      height={HEIGHT}
    >
      <SvgShapes shapes={shapes} />
      {Object.entries(ROWS).map(([name, y]) => (
        <text
          key={name}
          y={y - 23}
          font-size={13}
          fill="var(--muted)"
          stroke="var(--surface)"
          stroke-width={4}
          paint-order="stroke"
        >
          {name}
        </text>
      ))}
    </svg>
  );
}
