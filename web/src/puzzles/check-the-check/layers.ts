// The evidence, as layers of the picture: checks, near misses and attacked squares.
import type { CheckTheCheckAttack as Attack, Cell } from '../../engine/api.ts';
import { type Point, type Shape, sameCell } from '../../picture/board/scene.ts';
import {
  arrowHead,
  badge,
  centreOf,
  circle,
  lerp,
  line,
  square,
} from '../../picture/board/shapes.ts';
import { COLOURS, type Side } from './pieces.ts';
import { type Layer, SQUARES, squareName } from './scene.ts';

/** The point that lies `distance` from one square's centre, on the way to another's. */
function towards(from: Cell, to: Cell, distance: number): Point {
  const length = Math.hypot(to.row - from.row, to.column - from.column);
  return lerp(centreOf(from), centreOf(to), distance / length);
}

function blockerTag({ row, column }: Cell): Shape[] {
  const foot = { x: column + 0.5, y: row + 0.96 };
  return badge(foot, 'blocks', { fill: 'warn' }, { fill: 'surface' }, 0.8);
}

function checkArrow(from: Cell, king: Cell): Shape[] {
  const start = towards(from, king, 0.44);
  const neck = towards(king, from, 0.55);
  const tip = towards(king, from, 0.34);
  return [
    line(start, neck, { stroke: 'bad', width: 0.11 }),
    arrowHead(start, tip, 0.34, { fill: 'bad' }),
  ];
}

export function checksLayer(checks: readonly Attack[]): Layer {
  return {
    under: (view) =>
      checks.flatMap(({ from, king }) => [
        circle(centreOf(view(from)), 0.46, { stroke: 'bad', width: 0.045 }),
        square(view(king), { fill: 'bad', opacity: 0.6 }),
      ]),
    over: (view) => checks.flatMap(({ from, king }) => checkArrow(view(from), view(king))),
    remarks: (cell) => [
      ...checks
        .filter(({ king }) => sameCell(king, cell))
        .map(({ from }) => `in check from ${squareName(from)}`),
      ...checks
        .filter(({ from }) => sameCell(from, cell))
        .map(({ king }) => `checks ${squareName(king)}`),
    ],
  };
}

/** Solid as far as the blocker, and dotted where the attack would have gone on. */
function blockedLine(from: Cell, blocker: Cell, king: Cell): Shape[] {
  const style = { stroke: 'warn', width: 0.06 } as const;
  return [
    line(towards(from, king, 0.3), towards(blocker, from, 0.46), style),
    line(towards(blocker, king, 0.46), towards(king, from, 0.3), { ...style, dashed: true }),
    circle(centreOf(blocker), 0.46, { ...style, width: 0.045 }),
  ];
}

export function nearMissesLayer(nearMisses: readonly Attack[]): Layer {
  const misses = nearMisses.flatMap(({ from, blocker, king }) =>
    blocker ? [{ from, blocker, king }] : [],
  );
  return {
    under: (view) =>
      misses.flatMap(({ from, blocker, king }) =>
        blockedLine(view(from), view(blocker), view(king)),
      ),
    over: (view) => misses.flatMap(({ blocker }) => blockerTag(view(blocker))),
    remarks: (cell) =>
      misses
        .filter(({ blocker }) => sameCell(blocker, cell))
        .map(({ from, king }) => `blocks the line from ${squareName(from)} to ${squareName(king)}`),
  };
}

/** `attackers` counts one side's attacks on each square, in reading order. */
export function attackedLayer(side: Side, attackers: ArrayLike<number>): Layer {
  const attacked = SQUARES.map((cell, index) => ({ cell, count: attackers[index] ?? 0 })).filter(
    ({ count }) => count > 0,
  );
  const colours = COLOURS[side];

  // Each side has its own corner, so that both can be shown at once.
  const counter = ({ row, column }: Cell, count: number): Shape[] => {
    const at = { x: column + (side === 'white' ? 0.19 : 0.81), y: row + 0.19 };
    return badge(at, `${count}`, { ...colours, width: 0.05 }, { fill: colours.stroke }, 0.8);
  };

  return {
    under: (view) =>
      attacked.map(({ cell }) => square(view(cell), { fill: 'accent', opacity: 0.22 })),
    over: (view) => attacked.flatMap(({ cell, count }) => counter(view(cell), count)),
    remarks: (cell) =>
      attacked
        .filter((entry) => sameCell(entry.cell, cell))
        .map(({ count }) => `attacked by ${count} ${side}`),
  };
}

/** Frames the squares that the user points at. */
export function framesLayer(cells: readonly Cell[]): Layer {
  return {
    under: (view) =>
      cells.map((cell) => square(view(cell), { stroke: 'accent', width: 0.07 }, 0.035)),
  };
}

/** Marks the piece that is in hand. */
export function heldLayer(held: Cell, remark = 'picked up'): Layer {
  return {
    under: (view) => [square(view(held), { fill: 'accent', opacity: 0.5 })],
    remarks: (cell) => (sameCell(cell, held) ? [remark] : []),
  };
}
