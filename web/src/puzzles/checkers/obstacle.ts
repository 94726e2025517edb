// Why a board is impossible, drawn on it.
import { mdiClose, mdiFlagVariant } from '@mdi/js';
import type { Cell, CheckersObstacle, CheckersReason } from '../../engine/api.ts';
import { cellAt, indexOf, type Rows } from '../../picture/board/rows.ts';
import { type Area, cellsIn, type Shape } from '../../picture/board/scene.ts';
import { badge, centreOf, circle, glyph, line, square } from '../../picture/board/shapes.ts';
import type { Extras } from './scene.ts';

export function mark(reason: CheckersReason, cell: Cell): Shape[] {
  const centre = centreOf(cell);
  const corner = { x: centre.x + 0.29, y: centre.y - 0.29 };
  if (reason === 'wrongStart') {
    return [
      circle(centre, 0.33, { fill: 'good-soft', stroke: 'good', width: 0.1 }),
      glyph(centre, mdiFlagVariant, 0.46, { fill: 'good' }),
    ];
  }
  const ring = circle(centre, 0.43, { stroke: 'bad', width: 0.07 });
  if (reason === 'oddSquares') {
    const tag = { x: centre.x, y: centre.y + 0.38 };
    return [ring, ...badge(tag, 'odd', { fill: 'bad' }, { fill: 'surface' }, 0.7)];
  }
  return [
    ring,
    circle(corner, 0.18, { fill: 'bad' }),
    glyph(corner, mdiClose, 0.3, { fill: 'surface' }),
  ];
}

/** The lines that join the squares of one class: each checker is an edge. */
export function graphEdges(squares: Rows, ends: ArrayLike<number>, area: Area): Shape[] {
  const shapes: Shape[] = [];
  for (let end = 0; end < ends.length; end += 2) {
    const from = cellAt(squares, ends[end] ?? 0);
    const inView =
      from.row >= area.top - 2 &&
      from.row < area.bottom &&
      from.column >= area.left - 2 &&
      from.column < area.right + 2;
    if (inView) {
      const points = [centreOf(from), centreOf(cellAt(squares, ends[end + 1] ?? 0))] as const;
      shapes.push(line(...points, { stroke: 'accent', width: 0.05, opacity: 0.7 }));
      shapes.push(...points.map((point) => circle(point, 0.09, { fill: 'accent' })));
    }
  }
  return shapes;
}

export function obstacleExtras(squares: Rows, obstacle: CheckersObstacle): Extras {
  const marked = new Set(obstacle.marked);
  const king = obstacle.king === null ? undefined : cellAt(squares, obstacle.king);
  const [firstMarked] = obstacle.marked;

  return {
    marked,
    spotlight: firstMarked === undefined ? undefined : centreOf(cellAt(squares, firstMarked)),
    under: (area) => [
      ...(king ? [square(king, { fill: 'accent-soft', stroke: 'accent', width: 0.1 }, 0.05)] : []),
      ...graphEdges(squares, obstacle.jumps, area),
    ],
    over: (area) =>
      [...cellsIn(area)]
        .filter((cell) => marked.has(indexOf(squares, cell)))
        .flatMap((cell) => mark(obstacle.reason, cell)),
  };
}
