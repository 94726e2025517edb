import type { JSX } from 'preact';
import { useWidth } from '../../controls/hooks.ts';
import type { PlayProps } from '../../modes/play/context.ts';
import { GameShell } from '../../modes/play/GameShell.tsx';
import { gamesBy } from '../../modes/play/games.ts';
import { type Move, rulesFor, type State } from './game.ts';
import { Layout } from './layout.ts';
import { NumberTiles } from './NumberTiles.tsx';
import { Picture } from './Picture.tsx';
import { Tally } from './tally.ts';

export const newGames = gamesBy<'jolly-jumpers'>(rulesFor);

function Arcs({ values, evidence }: State): JSX.Element {
  const [frame, width] = useWidth();
  const tally = new Tally(values, evidence);
  return (
    <div class="jolly-picture" ref={frame}>
      {width > 0 && <Picture layout={new Layout(tally, tally.jumps, width)} />}
    </div>
  );
}

export function View(props: PlayProps<'jolly-jumpers', State, Move>): JSX.Element {
  const { game } = props;
  return (
    <GameShell
      {...props}
      picture={(state) => (
        <>
          <NumberTiles values={state.values} onMove={(from, to) => game.move({ from, to })} />
          <Arcs {...state} />
        </>
      )}
    />
  );
}
