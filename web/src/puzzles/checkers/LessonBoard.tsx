// The board as either method has left it.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLoaded } from '../../controls/loading.ts';
import type { Cell, CheckersStep } from '../../engine/api.ts';
import type { WatchContext } from '../../modes/watch/context.ts';
import { Board } from '../../picture/board/Board.tsx';
import { cellAt, indexOf, put, type Rows } from '../../picture/board/rows.ts';
import { type Shape, sameCell } from '../../picture/board/scene.ts';
import { badge, centreOf, circle } from '../../picture/board/shapes.ts';
import { graphEdges, mark } from './obstacle.ts';
import { arc, between, EMPTY } from './pieces.ts';
import { type Replay, replay } from './replay.ts';
import { Route, routeScene } from './scene.ts';

function routeOf(squares: Rows, { path, fixedJumps }: Replay): Route {
  const left = fixedJumps.reduce((rows, jump) => put(rows, between(...jump), EMPTY), squares);
  return new Route(
    left,
    path.map((cell) => indexOf(squares, cell)),
  );
}

interface Moment {
  /** How many steps make up the path that is drawn. */
  readonly done: number;
  /** How far the king is short of that path's end, in jumps. */
  readonly behind: number;
}

function momentAt(steps: readonly CheckersStep[], position: number): Moment {
  const begun = Math.ceil(position);
  const event = steps[begun - 1]?.event;
  if (event === 'takeBack') {
    // A jump that is being taken back is still on the path, and is played in reverse.
    return { done: Math.floor(position), behind: position % 1 };
  }
  return { done: begun, behind: event === 'jump' ? begun - position : 0 };
}

/** The squares behind the king that a search with this mistake will not land on again. */
function barredBy(mistake: string | undefined, path: readonly Cell[]): Cell[] {
  const behind = path.slice(0, -1);
  if (mistake === 'marks-visited') {
    return behind.slice(1);
  }
  return mistake === 'start-stays-blocked' ? behind.slice(0, 1) : [];
}

function barredSign({ row, column }: Cell): Shape[] {
  return badge({ x: column + 0.76, y: row + 0.24 }, '✕', { fill: 'bad' }, { fill: 'surface' });
}

function ring(cell: Cell, text: string, paint: 'good' | 'bad'): Shape[] {
  const centre = centreOf(cell);
  return [
    circle(centre, 0.47, { stroke: paint, width: 0.08 }),
    ...badge({ x: centre.x, y: centre.y + 0.5 }, text, { fill: paint }, { fill: 'surface' }),
  ];
}

function signsOf(step: CheckersStep | undefined, { path }: Replay): Shape[] {
  const here = path.at(-1);
  if (here === undefined) {
    return [];
  }
  switch (step?.event) {
    case 'deadEnd':
      return ring(here, 'dead end', 'bad');
    case 'takeBack':
      return ring(between(here, step.square), 'put back', 'good');
    case 'refused':
      return ring(step.square, sameCell(step.square, here) ? 'gives up' : 'refused', 'bad');
    default:
      return [];
  }
}

interface LessonBoardProps {
  readonly context: WatchContext<'checkers'>;
  readonly squares: Rows;
  readonly steps: readonly CheckersStep[];
  readonly position: number;
  readonly withGraph: boolean;
  /** The one that the search is making, if any. */
  readonly mistake: string | undefined;
}

export function LessonBoard({
  context,
  squares,
  steps,
  position,
  withGraph,
  mistake,
}: LessonBoardProps): JSX.Element {
  const { done, behind } = momentAt(steps, position);
  const progress = useMemo(() => replay(steps, done), [steps, done]);
  const route = useMemo(() => routeOf(squares, progress), [squares, progress]);

  const { king } = progress;
  const graph = useLoaded(
    async () =>
      withGraph && king
        ? context.engine.act('graphOf', { board: { squares }, square: king })
        : undefined,
    [squares, king, withGraph],
  );
  const odd = progress.showsOdd ? Array.from(graph?.odd.slice(0, 1000) ?? []) : [];

  const scene = routeScene(route, route.jumps - behind, {
    under: (area) => [
      ...graphEdges(squares, graph?.jumps ?? [], area),
      ...odd.flatMap((index) => mark('oddSquares', cellAt(squares, index))),
      ...progress.fixedJumps.flatMap(([from, to]) => arc(from, to, { paint: 'good', made: true })),
    ],
    over: () => [
      ...barredBy(mistake, progress.path).flatMap(barredSign),
      ...signsOf(steps[Math.round(position) - 1], progress),
    ],
  });
  return <Board scene={scene} follows />;
}
