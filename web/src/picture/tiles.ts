// What a tile with a number on it is made of.
import type { Point, Shape, Style } from './board/scene.ts';

/** A box with round corners, centred on its place. */
export function box(at: Point, width: number, height: number, round: number, style: Style): Shape {
  const across = width - 2 * round;
  const down = height - 2 * round;
  const corner = (x: number, y: number): string => `a${round} ${round} 0 0 1 ${x} ${y}`;
  const path = [
    `M${-across / 2} ${-height / 2}h${across}${corner(round, round)}`,
    `v${down}${corner(-round, round)}`,
    `h${-across}${corner(-round, -round)}`,
    `v${-down}${corner(round, -round)}z`,
  ].join('');
  return { path, ...at, ...style };
}

/** Cuts the middle out of a very long number. */
export function abridged(value: bigint | string): string {
  const text = String(value);
  return text.length > 11 ? `${text.slice(0, 3)}…${text.slice(-3)}` : text;
}
