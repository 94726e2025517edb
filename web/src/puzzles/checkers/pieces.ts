// How kings, checkers and jumps are drawn.
import { mdiCrown } from '@mdi/js';
import type { Cell } from '../../engine/api.ts';
import type { Paint, Point, Shape } from '../../picture/board/scene.ts';
import { arrowHead, badge, centreOf, circle, glyph, lerp } from '../../picture/board/shapes.ts';

export const UNUSED = '-';
export const EMPTY = '+';
export const KING = 'K';
export const CHECKER = 'o';

/** The square that a jump passes over. */
export function between(from: Cell, to: Cell): Cell {
  return { row: (from.row + to.row) / 2, column: (from.column + to.column) / 2 };
}

export function kingAt(at: Point, size = 1, opacity = 1): Shape[] {
  return [
    circle(at, 0.37 * size, { fill: 'accent', stroke: 'surface', width: 0.06, opacity }),
    glyph({ x: at.x, y: at.y - 0.01 }, mdiCrown, 0.54 * size, { fill: 'on-accent', opacity }),
  ];
}

/** `fallen` runs from 0 to 1 as the checker is taken; a dotted outline stays behind. */
export function checkerAt(at: Point, fallen = 0): Shape[] {
  const outline = circle(at, 0.3, { stroke: 'checker', width: 0.035, dashed: true, opacity: 0.7 });
  if (fallen >= 1) {
    return [outline];
  }
  const falling = { x: at.x, y: at.y + 0.6 * fallen * fallen };
  const opacity = 1 - fallen;
  return [
    ...(fallen > 0 ? [outline] : []),
    circle(falling, 0.34, { fill: 'checker', opacity }),
    circle(falling, 0.22, { stroke: 'checker-ring', width: 0.035, opacity }),
  ];
}

/** A point on a jump's arc. Arcs bow upward, so that two at one square leave it apart. */
export function alongArc(from: Cell, to: Cell, share: number): Point {
  const { x, y } = lerp(centreOf(from), centreOf(to), share);
  const lift = 4 * share * (1 - share) * 0.42;
  const slope = Math.sign((to.row - from.row) * (to.column - from.column));
  return { x: x + lift * slope, y: y - lift };
}

export interface ArcStyle {
  readonly paint: Paint;
  /** A jump that has been made is solid, and one still to come is light. */
  readonly made: boolean;
  readonly number?: number;
}

export function arc(from: Cell, to: Cell, { paint, made, number }: ArcStyle): Shape[] {
  const start = alongArc(from, to, 0.1);
  const end = alongArc(from, to, 0.87);
  const middle = alongArc(from, to, 0.485);
  // The control point that takes a quadratic curve through its middle, relative to the start.
  const offset = ({ x, y }: Point): string =>
    `${(x - start.x).toFixed(3)} ${(y - start.y).toFixed(3)}`;
  const control = lerp(lerp(start, end, 0.5), middle, 2);

  const shapes: Shape[] = [
    {
      path: `M0 0Q${offset(control)} ${offset(end)}`,
      ...start,
      stroke: paint,
      width: made ? 0.075 : 0.04,
    },
    arrowHead(alongArc(from, to, 0.83), alongArc(from, to, 0.92), made ? 0.24 : 0.2, {
      fill: paint,
    }),
  ];
  if (number !== undefined) {
    const disc = { fill: made ? paint : 'surface', stroke: paint, width: 0.06 } as const;
    const ink = { fill: made ? 'surface' : paint } as const;
    shapes.push(...badge(alongArc(from, to, 0.5), `${number}`, disc, ink, number > 99 ? 0.75 : 1));
  }
  return shapes;
}
