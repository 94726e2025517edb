import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { Choices } from '../../controls/Choices.tsx';
import { useLoaded } from '../../controls/loading.ts';
import { type Cell, type CheckersStep, toText } from '../../engine/api.ts';
import { countSteps, Lesson, useTrace } from '../../modes/watch/Lesson.tsx';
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
/** Traps that show the two algorithms at their most different. */
const SHOWPIECES = ['Through its own square', 'Millions of steps'];
const MAX_LISTED = 5;

function routeOf(squares: Rows, { path, fixedJumps }: Progress): Route {
  const left = fixedJumps.reduce((rows, jump) => put(rows, between(...jump), EMPTY), squares);
  return new Route(
    left,
    path.map((cell) => indexOf(squares, cell)),
  );
}

interface Moment {
  /** How many steps make up the path on show. */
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
        ? workspace.editor.act('graphOf', { board: { squares }, square: king })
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

export default function Watch({ workspace, shown }: CaseProps<'checkers'>): JSX.Element {
  const traces = [useTrace(workspace, shown, 0), useTrace(workspace, shown, 1)];
  const chosen = workspace.method.value === 1 ? 1 : 0;
  const method = chosen === 1 ? TRAIL : SEARCH;
  const steps = useMemo(() => traces[chosen]?.steps ?? [], [traces[chosen]]);

  const choices = METHODS.map(({ name }, value) => {
    const trace = traces[value];
    return { value, label: trace ? `${name}: ${countSteps(trace)}` : name };
  });
  const showTrap = async (name: string): Promise<void> => {
    const trap = (await workspace.checking.traps())?.traps.find((each) => each.name === name);
    if (trap !== undefined) {
      workspace.load(toText(trap.input));
    }
  };

  return (
    <Lesson
      workspace={workspace}
      trace={traces[chosen]}
      code={method.code}
      opening={method.opening}
      narrate={(step, index) => narrate(method, step, steps[index + 1])}
      tools={
        <Choices
          label="Algorithm"
          choices={choices}
          chosen={chosen}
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
        {SHOWPIECES.map((name) => (
          <Button key={name} label={name} onClick={() => showTrap(name)} />
        ))}
      </div>
    </Lesson>
  );
}
