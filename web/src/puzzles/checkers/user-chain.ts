// The user's own chain, drawn as far as it is legal.

import { mdiClose } from '@mdi/js';
import type { Cell, Checked } from '../../engine/api.ts';
import { clamp } from '../../numbers.ts';
import { indexOf, type Rows } from '../../picture/board/rows.ts';
import type { Shape } from '../../picture/board/scene.ts';
import { centreOf, circle, glyph, line } from '../../picture/board/shapes.ts';
import type { Route } from './scene.ts';

export interface UserChain {
  /** The squares of its legal part, numbered in reading order. */
  readonly legal: readonly number[];
  /** The square that the first illegal line names. */
  readonly illegal?: Cell;
  readonly reason?: string;
}

/** Undefined if the user's output names no square, as "impossible" does not. */
export function userChainOf(squares: Rows, checked: Checked | null): UserChain | undefined {
  const fault = checked?.verdict === 'wrong answer' ? checked.fault : null;
  const named = fault?.squares ?? checked?.squares ?? [];
  if (named.length === 0) {
    return undefined;
  }
  const legal = named
    .slice(0, fault?.line)
    .flatMap((cell) => (cell ? [indexOf(squares, cell)] : []));
  return {
    legal,
    illegal: (fault && named[fault.line]) ?? undefined,
    reason: fault?.message,
  };
}

/** A square off the board is marked at the edge nearest to it. */
export function illegalJump(route: Route, { illegal }: UserChain): Shape[] {
  if (illegal === undefined) {
    return [];
  }
  const within = (coordinate: number): number => clamp(coordinate, 0.1, route.squares.length - 0.1);
  const to = { x: within(centreOf(illegal).x), y: within(centreOf(illegal).y) };
  const from = route.stop(route.jumps);
  return [
    ...(from ? [line(centreOf(from), to, { stroke: 'bad', width: 0.08, dashed: true })] : []),
    circle(to, 0.24, { fill: 'bad', stroke: 'surface', width: 0.06 }),
    glyph(to, mdiClose, 0.4, { fill: 'surface' }),
  ];
}
