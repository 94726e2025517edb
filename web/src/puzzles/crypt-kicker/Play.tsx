import type { JSX } from 'preact';
import type { PlayProps } from '../../modes/play/context.ts';
import { GameShell } from '../../modes/play/GameShell.tsx';
import { gamesBy } from '../../modes/play/games.ts';
import { Cryptogram } from './Cryptogram.tsx';
import { type Move, rulesFor, type State } from './game.ts';

export const newGames = gamesBy<'crypt-kicker'>(rulesFor);

export function View(props: PlayProps<'crypt-kicker', State, Move>): JSX.Element {
  const { shown, game } = props;
  return (
    <GameShell
      {...props}
      picture={(state) => (
        <Cryptogram
          lines={shown.lines}
          state={state}
          onAssign={(cipher, plain) => game.move({ cipher, plain })}
        />
      )}
    />
  );
}
