import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import type { Cell, CheckTheCheckEvidence } from '../../engine/api.ts';
import type { SolveProps } from '../../modes/solve/context.ts';
import { Board } from '../../picture/board/Board.tsx';
import { at, type Rows } from '../../picture/board/rows.ts';
import { sameCell } from '../../picture/board/scene.ts';
import { Stage } from '../../picture/Stage.tsx';
import { attackedLayer, checksLayer, framesLayer, heldLayer, nearMissesLayer } from './layers.ts';
import { Palette } from './Palette.tsx';
import { EMPTY, pieceFor, SIDES } from './pieces.ts';
import { positionScene, SQUARES, viewOf } from './scene.ts';
import { Toolbar } from './Toolbar.tsx';
import { useTools } from './tools.ts';
import './chess.css';

const ATTACK_LABELS = { white: 'White attacks', black: 'Black attacks' };

/** The squares that the line of output is about: those of each check, or else the two kings. */
function answerSquares(squares: Rows, { checks }: CheckTheCheckEvidence): Cell[] {
  if (checks.length > 0) {
    return checks.flatMap(({ from, king }) => [from, king]);
  }
  return SQUARES.filter((cell) => at(squares, cell).toLowerCase() === 'k');
}

function hintFor(tool: string): string {
  const piece = pieceFor(tool);
  if (piece) {
    return `Press a square to place a ${piece.name}.`;
  }
  if (tool === EMPTY) {
    return 'Press a piece to remove it.';
  }
  return matchMedia('(pointer: coarse)').matches
    ? 'Tap a piece and then a square, or hold the piece and drag it.'
    : 'Drag pieces on and off, or type letters: Q is white, q black.';
}

export function View(props: SolveProps<'check-the-check'>): JSX.Element {
  const { context, shown, evidence } = props;
  const { selection } = context;
  const { squares } = shown;
  const [flipped, setFlipped] = useState(false);
  const [attacksOf, setAttacksOf] = useState({ white: false, black: false });
  const view = viewOf(flipped);
  const tools = useTools(context, squares, view);

  const answer = answerSquares(squares, evidence);
  const attackers = { white: evidence.whiteAttackers, black: evidence.blackAttackers };
  const layers = [
    ...SIDES.filter((side) => attacksOf[side]).map((side) => attackedLayer(side, attackers[side])),
    ...(tools.held ? [heldLayer(tools.held)] : []),
    nearMissesLayer(evidence.nearMisses),
    checksLayer(evidence.checks),
    framesLayer(selection.pointedLine.value === null ? [] : answer),
  ];
  const scene = positionScene(squares, layers, flipped);

  const point = (place: Cell | null): void => {
    const onAnswer = place !== null && answer.some((cell) => sameCell(cell, view(place)));
    selection.pointAt(onAnswer ? 0 : null);
  };

  return (
    <Stage
      player={context.player}
      tools={
        <Toolbar
          context={context}
          squares={squares}
          tools={tools}
          flipped={flipped}
          onFlip={() => setFlipped(!flipped)}
        />
      }
      picture={() => (
        <div class="chess-table">
          <Palette side={flipped ? 'white' : 'black'} tools={tools} />
          <Board
            scene={scene}
            drags="edit"
            onPress={tools.onPress}
            onKey={tools.onKey}
            onPoint={point}
          />
          <Palette side={flipped ? 'black' : 'white'} tools={tools} />
        </div>
      )}
      summary={evidence.summary}
    >
      <div class="toolbar chess-footer editing">
        <fieldset class="chess-attacks" aria-label="Count the attacks on each square">
          {SIDES.map((side) => (
            <Button
              key={side}
              label={ATTACK_LABELS[side]}
              pressed={attacksOf[side]}
              onClick={() => setAttacksOf({ ...attacksOf, [side]: !attacksOf[side] })}
            />
          ))}
        </fieldset>
        <p class="muted">{hintFor(tools.tool)}</p>
      </div>
    </Stage>
  );
}
