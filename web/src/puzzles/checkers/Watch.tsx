import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { Choices } from '../../controls/Choices.tsx';
import { useLoaded } from '../../controls/loading.ts';
import type { Cell, CheckersStep } from '../../engine/api.ts';
import { countSteps, Lesson } from '../../modes/watch/Lesson.tsx';
import { Board } from '../../picture/board/Board.tsx';
import { cellAt, indexOf, nameOf, put, type Rows } from '../../picture/board/rows.ts';
import type { CaseProps } from '../../session/puzzle-page.ts';
import type { Workspace } from '../../session/workspace.ts';
import { narrate, SEARCH, TRAIL } from './lesson-text.ts';
import { graphEdges, mark } from './obstacle.ts';
import { arc, between, EMPTY } from './pieces.ts';
import { type Progress, replay } from './replay.ts';
import { Route, routeScene } from './scene.ts';

const METHODS = [SEARCH, TRAIL];
export const METHOD_COUNT = METHODS.length;

/** The traps on which the two algorithms differ the most. */
const CONTRASTS = [
  { trap: 'through-its-own-square', label: 'Through its own square' },
  { trap: 'millions-of-steps', label: 'Millions of steps' },
];
const MAX_LISTED = 5;

function routeOf(squares: Rows, { path, fixedJumps }: Progress): Route {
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

interface LessonBoardProps {
  readonly workspace: Workspace<'checkers'>;
  readonly squares: Rows;
  readonly steps: readonly CheckersStep[];
  readonly position: number;
  readonly withGraph: boolean;
}

function LessonBoard({
  workspace,
  squares,
  steps,
  position,
  withGraph,
}: LessonBoardProps): JSX.Element {
  const { done, behind } = momentAt(steps, position);
  const progress = useMemo(() => replay(steps, done), [steps, done]);
  const route = useMemo(() => routeOf(squares, progress), [squares, progress]);

  const { king } = progress;
  const graph = useLoaded(
    async () =>
      withGraph && king
        ? workspace.engine.act('graphOf', { board: { squares }, square: king })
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
  });
  return <Board scene={scene} />;
}

function CallStack({ path }: Progress): JSX.Element {
  return (
    <div class="lesson-facts steady">
      <h2>Call stack, {path.length} deep</h2>
      <ol>
        {path
          .slice(-MAX_LISTED)
          .reverse()
          .map((cell, depth) => (
            <li key={depth}>search({nameOf(cell)})</li>
          ))}
        {path.length > MAX_LISTED && <li>… {path.length - MAX_LISTED} more</li>}
      </ol>
    </div>
  );
}

function Lists({ path, fixed }: Progress): JSX.Element {
  const more = (cells: readonly Cell[]): string[] => (cells.length > MAX_LISTED ? ['…'] : []);
  const lastOf = (cells: readonly Cell[]): string[] => [
    ...more(cells),
    ...cells.slice(-MAX_LISTED).map(nameOf),
  ];
  return (
    <div class="lesson-facts steady">
      <h2>The path so far, numbered</h2>
      <p>{lastOf(path).join(' → ') || 'empty'}</p>
      <h2>The fixed end of the chain, in green</h2>
      <p>{lastOf(fixed).reverse().join(' → ') || 'empty'}</p>
    </div>
  );
}

export function View({ workspace, shown }: CaseProps<'checkers'>): JSX.Element {
  const { traces, examples } = workspace;
  const method = METHODS[traces.method.value] ?? SEARCH;
  const trace = traces.current.value;
  const steps = useMemo(() => trace?.steps ?? [], [trace]);

  const choices = METHODS.map(({ name }, value) => {
    const run = traces.byMethod.value[value];
    return { value, label: run ? `${name}: ${countSteps(run)}` : name };
  });

  return (
    <Lesson
      player={workspace.player}
      trace={trace}
      code={method.code}
      opening={method.opening}
      narrate={(step, index) => narrate(method, step, steps[index + 1])}
      tools={
        <Choices
          label="Algorithm"
          choices={choices}
          chosen={traces.method.value}
          onChoose={(value) => workspace.setMode('watch', value)}
        />
      }
      picture={(position) => (
        <LessonBoard
          workspace={workspace}
          squares={shown.squares}
          steps={steps}
          position={position}
          withGraph={method === TRAIL}
        />
      )}
      aside={(done) =>
        method === TRAIL ? (
          <Lists {...replay(steps, done)} />
        ) : (
          <CallStack {...replay(steps, done)} />
        )
      }
    >
      <div class="toolbar centred editing">
        <span class="muted">Boards to compare them on:</span>
        {CONTRASTS.map(({ trap, label }) => (
          <Button key={trap} label={label} onClick={() => examples.openTrap(trap)} />
        ))}
      </div>
    </Lesson>
  );
}
