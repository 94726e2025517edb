import { mdiBroom } from '@mdi/js';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MOST_SQUARES_A_SIDE } from '../../engine/api.ts';
import { Board } from '../../ui/board/Board.tsx';
import { nameOf } from '../../ui/board/rows.ts';
import type { Shape } from '../../ui/board/scene.ts';
import { centreOf, circle, square } from '../../ui/board/shapes.ts';
import { Button, Choices, Stepper } from '../../ui/controls.tsx';
import type { CaseProps } from '../../ui/puzzle-page.ts';
import { Stage } from '../../ui/Stage.tsx';
import { obstacleExtras } from './obstacle.ts';
import { EMPTY, UNUSED } from './pieces.ts';
import { Route, routeScene } from './scene.ts';
import { TOOLS, useTools } from './tools.ts';

function jumpCaption(route: Route, step: number): string | undefined {
  const from = route.stop(step - 1);
  const to = route.stop(step);
  if (from === undefined || to === undefined) {
    return undefined;
  }
  const left = route.jumps - step;
  const rest = left === 0 ? 'takes the last checker' : `leaves ${left} to take`;
  return `Jump ${step} goes from ${nameOf(from)} to ${nameOf(to)}, and ${rest}.`;
}

export default function Solve({ workspace, shown, evidence }: CaseProps<'checkers'>): JSX.Element {
  const { editor, pointedLine } = workspace;
  const { squares } = shown;
  const tools = useTools(workspace, squares);
  const route = useMemo(() => new Route(squares, evidence.chain), [squares, evidence]);
  const why = useMemo(
    () => (evidence.obstacle ? obstacleExtras(squares, evidence.obstacle) : {}),
    [squares, evidence],
  );

  const pointed = pointedLine.value === null ? undefined : route.stop(pointedLine.value);
  const highlights: Shape[] = [
    ...(pointed ? [square(pointed, { stroke: 'accent', width: 0.07 }, 0.04)] : []),
    ...(tools.active
      ? [circle(centreOf(tools.active), 0.45, { stroke: 'ink', width: 0.05, dashed: true })]
      : []),
  ];

  const clear = (): void => {
    tools.choose(tools.tool);
    const cleared = (row: string): string => row.replace(new RegExp(`[^${UNUSED}]`, 'g'), EMPTY);
    editor.edit((board) => ({ squares: board.squares.map(cleared) }));
  };

  const pathHint = tools.active
    ? 'Press or drag to the next landing square. Press the end of the path to finish it.'
    : 'Press the square where the king starts.';

  return (
    <Stage
      workspace={workspace}
      tools={
        <>
          <Choices
            label="Tool"
            choices={TOOLS}
            chosen={tools.tool}
            text="wide"
            onChoose={tools.choose}
          />
          <span class="spacer" />
          <Stepper
            label="Size"
            value={squares.length}
            least={4}
            most={MOST_SQUARES_A_SIDE}
            onChange={(size) => editor.edit((board) => editor.act('resize', { board, size }))}
          />
          <Button label="Clear" icon={mdiBroom} text="wide" onClick={clear} />
        </>
      }
      picture={(position) => (
        <Board
          scene={routeScene(route, position, {
            ...why,
            over: (area) => [...(why.over?.(area) ?? []), ...highlights],
          })}
          onPress={tools.onPress}
          onKey={tools.onKey}
          onPoint={(cell) => {
            pointedLine.value = cell && route.stepAt(cell);
          }}
        />
      )}
      summary={tools.tool === 'path' ? pathHint : evidence.summary}
      timeline={{
        steps: route.jumps,
        rest: 'start',
        caption: (step) => jumpCaption(route, step),
        line: (step) => step,
      }}
    />
  );
}
