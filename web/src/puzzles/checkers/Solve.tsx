import { mdiBroom } from '@mdi/js';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { Choices } from '../../controls/Choices.tsx';
import { Stepper } from '../../controls/Stepper.tsx';
import { type Cell, MAX_SQUARES_A_SIDE } from '../../engine/api.ts';
import type { SolveProps } from '../../modes/solve/context.ts';
import { Board } from '../../picture/board/Board.tsx';
import { at, cellAt, nameOf, type Rows } from '../../picture/board/rows.ts';
import type { Shape } from '../../picture/board/scene.ts';
import { centreOf, circle, square } from '../../picture/board/shapes.ts';
import { Stage } from '../../picture/Stage.tsx';
import type { Timeline } from '../../session/player.ts';
import { obstacleExtras } from './obstacle.ts';
import { EMPTY, KING, UNUSED } from './pieces.ts';
import { jumpsIn, Route, routeScene } from './scene.ts';
import { useTools } from './tools.ts';
import { illegalJump, userChainOf } from './user-chain.ts';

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

/** The king that the user asked about. Its chain need not be the one in the output. */
function pickedKing(squares: Rows, focus: number | null): Cell | undefined {
  const square = focus === null ? undefined : cellAt(squares, focus);
  return square && at(squares, square) === KING ? square : undefined;
}

export function timeline({ context, shown, evidence }: SolveProps<'checkers'>): Timeline {
  const { document, selection, checking } = context;
  const userChain = userChainOf(shown.squares, checking.result.value);
  if (userChain === undefined || !selection.showsUserAnswer.value) {
    const picked = pickedKing(shown.squares, selection.focus.value);
    const lineAt = picked ? undefined : (step: number) => step;
    return { steps: jumpsIn(evidence.chain), restsAt: 'start', lineAt };
  }

  // A chain that has just been pasted is played at once, as far as it is legal.
  const steps = jumpsIn(userChain.legal);
  const autoplay = steps <= MAX_AUTOPLAYED ? document.output.value : undefined;
  return { steps, restsAt: 'start', autoplay };
}

export function View({ context, shown, evidence }: SolveProps<'checkers'>): JSX.Element {
  const { engine, editor, player, selection } = context;
  const { squares } = shown;
  const tools = useTools(context, squares);
  const checked = context.checking.result.value;
  const userChain = useMemo(() => userChainOf(squares, checked), [squares, checked]);
  const own = selection.showsUserAnswer.value ? userChain : undefined;
  const answer = useMemo(() => new Route(squares, evidence.chain), [squares, evidence]);
  const route = useMemo(
    () => (own ? new Route(squares, own.legal) : answer),
    [squares, own, answer],
  );
  const why = useMemo(
    () => (evidence.obstacle && !own ? obstacleExtras(squares, evidence.obstacle) : {}),
    [squares, evidence, own],
  );

  const picked = pickedKing(squares, selection.focus.value);
  const pointedLine = selection.pointedLine.value;
  const pointed = pointedLine === null || picked ? undefined : answer.stop(pointedLine);
  const highlights: Shape[] = [
    ...(own ? illegalJump(route, own) : []),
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

  const tryEveryKing = (): void => {
    selection.hold(null);
    selection.focusOn(null);
  };

  const pathHint = tools.active
    ? 'Press or drag to the next landing square. Press the end of the path to finish it.'
    : 'Press the square where the king starts.';

  return (
    <Stage
      player={player}
      tools={
        <>
          <Choices
            label="Tool"
            choices={tools.choices}
            chosen={tools.tool}
            text="wide"
            onChoose={tools.choose}
          />
          <span class="spacer" />
          <Stepper
            label="Size"
            value={squares.length}
            min={4}
            max={MAX_SQUARES_A_SIDE}
            onChange={(size) => editor.edit((board) => engine.act('resize', { board, size }))}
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
          drags={tools.drags}
          onPress={tools.onPress}
          onKey={tools.onKey}
          onPoint={(cell) => {
            selection.pointAt(cell && !picked ? answer.stepAt(cell) : null);
          }}
        />
      )}
      summary={own?.reason ?? evidence.summary}
      caption={(step) => (step === route.jumps && own?.reason) || jumpCaption(route, step)}
    >
      {tools.tool === 'path' && <p class="toolbar centred muted editing">{pathHint}</p>}
      {picked && (
        <div class="toolbar centred editing">
          <span class="muted">Only the king on {nameOf(picked)} is tried.</span>
          <Button label="Try every king" onClick={tryEveryKing} />
        </div>
      )}
      {userChain && (
        <div class="toolbar centred">
          <Choices
            label="Chain to show"
            choices={CHAINS}
            chosen={selection.showsUserAnswer.value}
            onChoose={(chosen) => {
              player.seek(null);
              selection.showUserAnswer(chosen);
            }}
          />
        </div>
      )}
    </Stage>
  );
}
