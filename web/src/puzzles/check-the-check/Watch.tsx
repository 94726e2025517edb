import type { JSX } from 'preact';
import type { Cell, CheckTheCheckStep as Step } from '../../engine/api.ts';
import { Lesson, type Narration } from '../../modes/watch/Lesson.tsx';
import { clamp } from '../../numbers.ts';
import { Board } from '../../picture/board/Board.tsx';
import { at, type Rows } from '../../picture/board/rows.ts';
import { type Shape, sameCell } from '../../picture/board/scene.ts';
import { centreOf, circle, lerp, line } from '../../picture/board/shapes.ts';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { checksLayer, heldLayer } from './layers.ts';
import { pieceFor } from './pieces.ts';
import { type Layer, positionScene, squareName } from './scene.ts';

const CODE = `for each king, white's first:
  for each enemy piece, until a check:
    walk in each of its directions:
      off the board: stop
      the king: check!
      empty square: go on
      any other piece: stop
print which king is in check`;

function narrate(squares: Rows, { event, from, square, reach }: Step, answer: string): Narration {
  const named = (cell: Cell): string =>
    `${pieceFor(at(squares, cell))?.name} on ${squareName(cell)}`;
  switch (event) {
    case 'piece':
      return {
        line: 2,
        sentence: `The ${named(from)} has a reach of ${reach === 1 ? 'one' : 'the whole board'}.`,
      };
    case 'offBoard':
      return { line: 4, sentence: 'This direction leaves the board.' };
    case 'emptySquare':
      return {
        line: 6,
        sentence: `${squareName(square)} is empty, ${reach === 1 ? 'and the reach is used up' : 'so the walk goes on'}.`,
      };
    case 'check':
      return { line: 5, sentence: `The walk meets the ${named(square)}: check!` };
    case 'blocked':
      return { line: 7, sentence: `The ${named(square)} stops the walk.` };
    case 'done':
      return { line: 8, sentence: `Both scans are over: ${answer.trim()}` };
  }
}

/** A walk that leaves the board is drawn as far as the edge. */
function endOf({ event, from, square }: Step): { x: number; y: number } {
  const steps = Math.max(Math.abs(square.row - from.row), Math.abs(square.column - from.column));
  const { x, y } =
    event === 'offBoard'
      ? lerp(centreOf(from), centreOf(square), 1 - 0.5 / steps)
      : centreOf(square);
  return { x: clamp(x, 0, 8), y: clamp(y, 0, 8) };
}

/** What the current piece has walked so far, with the latest step drawn boldly. */
function walkLayer(walked: readonly Step[]): Layer {
  const draw = (step: Step, index: number): Shape[] => {
    const latest = index === walked.length - 1;
    const stroke = step.event === 'emptySquare' ? 'accent' : 'warn';
    const end = endOf(step);
    const trail = latest ? [line(centreOf(step.from), end, { stroke, width: 0.07 })] : [];
    if (step.event === 'blocked') {
      return [...trail, circle(end, 0.45, { stroke, width: latest ? 0.08 : 0.04 })];
    }
    return [...trail, circle(end, latest ? 0.17 : 0.1, { fill: stroke })];
  };
  return { under: () => walked.flatMap(draw) };
}

export function View({ workspace, shown }: CaseProps<'check-the-check'>): JSX.Element {
  const trace = workspace.traces.current.value;

  const picture = (position: number): JSX.Element => {
    const done = trace?.steps.slice(0, Math.round(position)) ?? [];
    const piece = done.at(-1)?.event === 'done' ? undefined : done.at(-1)?.from;
    const walked = done.filter(({ event, from }) => event !== 'piece' && sameCell(from, piece));
    const checks = done
      .filter(({ event }) => event === 'check')
      .map(({ from, square }) => ({ from, king: square, blocker: null }));
    const layers = [
      ...(piece ? [heldLayer(piece, 'walking')] : []),
      walkLayer(walked),
      checksLayer(checks),
    ];
    return <Board scene={positionScene(shown.squares, {}, layers)} />;
  };

  return (
    <Lesson
      player={workspace.player}
      trace={trace}
      code={CODE}
      opening="A piece is a set of directions and a reach. Pawns, knights and kings have a reach of one."
      narrate={(step) => narrate(shown.squares, step, trace?.answer ?? '')}
      picture={picture}
    />
  );
}
