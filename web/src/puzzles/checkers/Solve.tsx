import { mdiBroom } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { Choices } from '../../controls/Choices.tsx';
import { Stepper } from '../../controls/Stepper.tsx';
import { MOST_SQUARES_A_SIDE } from '../../engine/api.ts';
import { Board } from '../../picture/board/Board.tsx';
import { nameOf } from '../../picture/board/rows.ts';
import type { Shape } from '../../picture/board/scene.ts';
import { centreOf, circle, square } from '../../picture/board/shapes.ts';
import { Stage } from '../../picture/Stage.tsx';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { obstacleExtras } from './obstacle.ts';
import { EMPTY, UNUSED } from './pieces.ts';
import { Route, routeScene } from './scene.ts';
import { TOOLS, useTools } from './tools.ts';
import { attemptOf, illegalJump } from './user-chain.ts';

const MAX_AUTOPLAYED = 30;
const CHAINS = [
  { value: true, label: 'Your chain' },
  { value: false, label: 'The answer' },
];

function jumpCaption(route: Route, step: number): string | undefined {
  const from = route.stop(step - 1);
  const to = route.stop(step);
  if (from === undefined || to === undefined) {
    return undefined;
  }
  return `Jump ${step} of ${route.jumps} goes from ${nameOf(from)} to ${nameOf(to)}.`;
}

export default function Solve({ workspace, shown, evidence }: CaseProps<'checkers'>): JSX.Element {
  const { editor, player, pointedLine } = workspace;
  const { squares } = shown;
  const tools = useTools(workspace, squares);
  const checked = workspace.checking.result.value;
  const [showsOwn, setShowsOwn] = useState(true);
  const attempt = useMemo(() => attemptOf(squares, checked), [squares, checked]);
  const own = showsOwn ? attempt : undefined;
  const answer = useMemo(() => new Route(squares, evidence.chain), [squares, evidence]);
  const route = own?.route ?? answer;
  const why = useMemo(
    () => (evidence.obstacle && !own ? obstacleExtras(squares, evidence.obstacle) : {}),
    [squares, evidence, own],
  );

  // A chain that has just been pasted is played at once, as far as it is legal.
  const pasted = attempt && workspace.document.output.value;
  useEffect(() => {
    if (pasted && attempt.route.jumps <= MAX_AUTOPLAYED && player.position.value === null) {
      player.play(0, attempt.route.jumps);
    }
  }, [pasted]);

  const pointed = pointedLine.value === null ? undefined : answer.stop(pointedLine.value);
  const highlights: Shape[] = [
    ...(own ? illegalJump(own) : []),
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
            min={4}
            max={MOST_SQUARES_A_SIDE}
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
            pointedLine.value = cell && answer.stepAt(cell);
          }}
        />
      )}
      summary={tools.tool === 'path' ? pathHint : (own?.reason ?? evidence.summary)}
      timeline={{
        steps: route.jumps,
        rest: 'start',
        caption: (step) => (step === route.jumps && own?.reason) || jumpCaption(route, step),
        line: own ? undefined : (step) => step,
      }}
    >
      {attempt && (
        <div class="toolbar centred">
          <Choices
            label="Chain on show"
            choices={CHAINS}
            chosen={showsOwn}
            onChoose={(chosen) => {
              player.seek(null);
              setShowsOwn(chosen);
            }}
          />
        </div>
      )}
    </Stage>
  );
}
