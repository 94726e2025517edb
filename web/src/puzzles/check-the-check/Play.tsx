import { mdiClose } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import type { Cell } from '../../engine/api.ts';
import { GameShell, useGame } from '../../modes/play/GameShell.tsx';
import { Board } from '../../picture/board/Board.tsx';
import { sameCell } from '../../picture/board/scene.ts';
import { circle, glyph } from '../../picture/board/shapes.ts';
import type { GameState } from '../../session/game.ts';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { checksLayer, nearMissesLayer } from './layers.ts';
import { type Layer, positionScene } from './scene.ts';

interface State extends GameState {
  readonly ruledOut: readonly Cell[];
}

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

export default function Play({
  workspace,
  shown,
  evidence,
}: CaseProps<'check-the-check'>): JSX.Element {
  const { editor } = workspace;
  const game = useGame<'check-the-check', State>(workspace, async () => ({
    message: 'Press the piece that gives check, if there is one. White plays up the page.',
    ruledOut: [],
  }));

  const guess = async ({ ruledOut }: State, square: Cell | null): Promise<State> => {
    const { right, reason } = await editor.act('ruleOn', { position: shown, square });
    if (right) {
      return { ruledOut: [], message: reason, ending: 'won' };
    }
    return { ruledOut: square ? [...ruledOut, square] : ruledOut, message: reason };
  };

  const hint = async (state: State): Promise<State> => {
    const innocent = await editor.act('innocentPieces', shown);
    const next = innocent.find((cell) => !state.ruledOut.some((each) => sameCell(each, cell)));
    return next
      ? guess(state, next)
      : { ...state, message: 'Every piece that gives no check is now ruled out.' };
  };

  const layersFor = ({ ending, ruledOut }: State): Layer[] =>
    ending
      ? [nearMissesLayer(evidence.nearMisses), checksLayer(evidence.checks)]
      : [ruledOutLayer(ruledOut)];

  return (
    <GameShell
      workspace={workspace}
      game={game}
      picture={(state) => (
        <Board
          scene={positionScene(shown.squares, {}, layersFor(state))}
          onPress={(cell) => ({
            release: (end) => sameCell(end, cell) && game.move((now) => guess(now, cell)),
          })}
        />
      )}
      onHint={() => game.move(hint)}
      reveal={(state) => ({ ...state, message: evidence.summary })}
      actions={
        <Button
          label="No king is in check"
          onClick={() => game.move((state) => guess(state, null))}
        />
      }
    />
  );
}
