import type { JSX } from 'preact';
import { BASELINE, FONT_SIZE, type Paint, type Shape } from './scene.ts';

export function colour(paint: Paint | undefined): string {
  return paint === undefined ? 'none' : `var(--${paint})`;
}

function draw(shape: Shape): JSX.Element {
  const { x = 0, y = 0, scale = 1, width = 0 } = shape;
  if ('text' in shape) {
    return (
      <text
        y={BASELINE * FONT_SIZE}
        transform={`translate(${x} ${y}) scale(${scale / FONT_SIZE})`}
        fill={colour(shape.fill)}
        opacity={shape.opacity}
      >
        {shape.text}
      </text>
    );
  }
  return (
    <path
      d={shape.path}
      transform={`translate(${x} ${y}) scale(${scale})`}
      fill={colour(shape.fill)}
      stroke={colour(shape.stroke)}
      stroke-width={width}
      stroke-dasharray={shape.dashed ? `${width} ${2.2 * width}` : undefined}
      opacity={shape.opacity}
    />
  );
}

export function SvgShapes({ shapes }: { readonly shapes: readonly Shape[] }): JSX.Element {
  return (
    <g
      stroke-linecap="round"
      stroke-linejoin="round"
      paint-order="stroke"
      font-size={FONT_SIZE}
      font-weight="650"
      text-anchor="middle"
    >
      {shapes.map(draw)}
    </g>
  );
}
