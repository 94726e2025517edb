// The whole picture as one SVG. It has no state and takes no input.
import type { JSX } from 'preact';
import { SvgShapes } from '../../picture/board/SvgShapes.tsx';
import type { Shape } from '../../picture/board/scene.ts';
import { label } from '../../picture/board/shapes.ts';
import { box } from '../../picture/tiles.ts';
import type { Layout } from './layout.ts';
import { numberLine } from './number-line.ts';
import { slots } from './slots.ts';
import { lineHeading, score, slotsHeading } from './wording.ts';

interface PictureProps {
  readonly layout: Layout;
  /** Highlights the slots while the line of output is pointed at. */
  readonly highlighted?: boolean;
}

function scoreLine(layout: Layout): Shape {
  const { width, height, finished, tally } = layout;
  const text = score(layout);
  const verdict = tally.evidence.jolly ? 'good' : 'bad';
  const size = Math.min(14, width / (text.length * 0.6));
  return label({ x: width / 2, y: height - 10 }, text, size, {
    fill: finished ? verdict : 'muted',
  });
}

export function Picture({ layout, highlighted }: PictureProps): JSX.Element {
  const { tally, width, height, slotsTop } = layout;
  const x = width / 2;
  const slotsHeight = height - slotsTop + 4;
  const glow = box({ x, y: height - slotsHeight / 2 }, width, slotsHeight, 10, {
    fill: 'accent-soft',
  });

  const shapes = [
    ...(highlighted ? [glow] : []),
    label({ x, y: 10 }, lineHeading(layout), 12.5, { fill: 'muted' }),
    ...numberLine(layout),
    label({ x, y: slotsTop + 11 }, slotsHeading(tally), 12.5, { fill: 'muted' }),
    ...slots(layout),
    scoreLine(layout),
  ];
  return (
    <svg
      role="img"
      aria-label={`${lineHeading(layout)}. ${slotsHeading(tally)}. ${score(layout)}.`}
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
    >
      <SvgShapes shapes={shapes} />
    </svg>
  );
}
