// Common shapes for scenes.
import type { Cell } from '../../engine/api.ts';
import type { PathShape, Point, Shape, Style, TextShape } from './scene.ts';

export function centreOf({ row, column }: Cell): Point {
  return { x: column + 0.5, y: row + 0.5 };
}

/** The point that lies `share` of the way from one to the other. */
export function lerp(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function circle(at: Point, radius: number, style: Style): PathShape {
  const half = `a${radius} ${radius} 0 1 0`;
  return { path: `M${-radius} 0${half} ${2 * radius} 0${half} ${-2 * radius} 0z`, ...at, ...style };
}

export function square(cell: Cell, style: Style, inset = 0): PathShape {
  const side = 1 - 2 * inset;
  return {
    path: `M${inset} ${inset}h${side}v${side}h${-side}z`,
    x: cell.column,
    y: cell.row,
    ...style,
  };
}

export function line(from: Point, to: Point, style: Style): PathShape {
  return { path: `M0 0L${to.x - from.x} ${to.y - from.y}`, ...from, ...style };
}

/** A filled triangle with its tip on `tip`, pointing away from `tail`. */
export function arrowHead(tail: Point, tip: Point, size: number, style: Style): PathShape {
  const angle = Math.atan2(tail.y - tip.y, tail.x - tip.x);
  const corner = (turn: number): string =>
    `${(size * Math.cos(angle + turn)).toFixed(3)} ${(size * Math.sin(angle + turn)).toFixed(3)}`;
  return { path: `M0 0L${corner(0.5)}L${corner(-0.5)}z`, ...tip, ...style };
}

export function label(at: Point, text: string, size: number, style: Style): TextShape {
  return { text, scale: size, ...at, ...style };
}

/** A 24-unit icon from @mdi/js, centred and `size` wide. */
export function glyph(at: Point, path: string, size: number, style: Style): PathShape {
  return { path, x: at.x - size / 2, y: at.y - size / 2, scale: size / 24, ...style };
}

/** A short text on a disc, which stretches to a pill for a longer one. */
export function badge(at: Point, text: string, disc: Style, ink: Style, scale = 1): Shape[] {
  const stretch = Math.max(0, text.length - 1.6) * 0.17;
  const cap = 'a0.21 0.21 0 0 1 0';
  const path = `M${-stretch / 2} -0.21h${stretch}${cap} 0.42h${-stretch}${cap} -0.42z`;
  return [{ path, scale, ...at, ...disc }, label(at, text, 0.27 * scale, ink)];
}
