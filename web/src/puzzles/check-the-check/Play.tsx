import { mdiClose } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import type { Cell } from '../../engine/api.ts';
import type { PlayProps } from '../../modes/play/context.ts';
import { GameShell } from '../../modes/play/GameShell.tsx';
import { gamesBy } from '../../modes/play/games.ts';
import { Board } from '../../picture/board/Board.tsx';
import { sameCell } from '../../picture/board/scene.ts';
import { circle, glyph } from '../../picture/board/shapes.ts';
import { type Move, rulesFor, type State } from './game.ts';
import { checksLayer, nearMissesLayer } from './layers.ts';
import { type Layer, positionScene } from './scene.ts';

export const newGames = gamesBy<'check-the-check'>(rulesFor);

function ruledOutLayer(cells: readonly Cell[]): Layer {
  return {
    over: () =>
      cells.flatMap(({ row, column }) => {
        const corner = { x: column + 0.78, y: row + 0.22 };
        return [
          circle(corner, 0.19, { fill: 'muted' }),
          glyph(corner, mdiClose, 0.3, { fill: 'surface' }),
        ];
      }),
    remarks: (cell) => (cells.some((each) => sameCell(each, cell)) ? ['ruled out'] : []),
  };
}

export function View(props: PlayProps<'check-the-check', State, Move>): JSX.Element {
  const { shown, evidence, game } = props;

  const layersFor = ({ ending, ruledOut }: State): Layer[] =>
    ending
      ? [nearMissesLayer(evidence.nearMisses), checksLayer(evidence.checks)]
      : [ruledOutLayer(ruledOut)];

  return (
    <GameShell
      {...props}
      picture={(state) => (
        <Board
          scene={positionScene(shown.squares, layersFor(state))}
          onPress={(cell) => ({
            release: (end) => sameCell(end, cell) && game.move(cell),
          })}
        />
      )}
      actions={<Button label="No king is in check" onClick={() => game.move(null)} />}
    />
  );
}
