import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useWidth } from '../../controls/width.ts';
import { GameShell } from '../../modes/play/GameShell.tsx';
import type { PlayProps } from '../../session/puzzle-page.ts';
import { moved } from './edits.ts';
import { inOrder, type State, withHint } from './game.ts';
import { Layout } from './layout.ts';
import { NumberTiles } from './NumberTiles.tsx';
import { Picture } from './Picture.tsx';
import { Tally } from './tally.ts';

export { start } from './game.ts';

function Arcs({ values, evidence }: State): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const tally = new Tally(values, evidence);
  return (
    <div class="jolly-picture" ref={frame}>
      {width > 0 && <Picture layout={new Layout(tally, tally.jumps, width)} />}
    </div>
  );
}

export function View(props: PlayProps<'jolly-jumpers', State>): JSX.Element {
  const { workspace, game } = props;
  return (
    <GameShell
      workspace={workspace}
      game={game}
      picture={(state) => (
        <>
          <NumberTiles
            values={state.values}
            onMove={(from, to) => game.move((now) => inOrder(props, moved(now.values, from, to)))}
          />
          <Arcs {...state} />
        </>
      )}
      onHint={() => game.amend(withHint)}
      reveal={(state) => inOrder(props, state.solution.values)}
    />
  );
}
