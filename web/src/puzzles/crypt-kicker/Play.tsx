import type { JSX } from 'preact';
import { GameShell } from '../../modes/play/GameShell.tsx';
import type { PlayProps } from '../../session/puzzle-page.ts';
import { Cryptogram } from './Cryptogram.tsx';
import { assign, reveal, type State, withHint } from './game.ts';

export { start } from './game.ts';

export function View(props: PlayProps<'crypt-kicker', State>): JSX.Element {
  const { workspace, shown, game } = props;
  return (
    <GameShell
      workspace={workspace}
      game={game}
      picture={(state) => (
        <Cryptogram
          lines={shown.lines}
          state={state}
          onAssign={(cipher, plain) => game.move((now) => assign(props, now, cipher, plain))}
        />
      )}
      onHint={() => game.move((state) => withHint(props, state))}
      reveal={() => reveal(props)}
    />
  );
}
