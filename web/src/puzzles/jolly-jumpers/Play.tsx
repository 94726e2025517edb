import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useWidth } from '../../controls/width.ts';
import type { JollyJumpersStanding } from '../../engine/api.ts';
import { GameShell, useGame } from '../../modes/play/GameShell.tsx';
import type { GameState } from '../../session/game.ts';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { moved } from './edits.ts';
import { Layout } from './layout.ts';
import { NumberTiles } from './NumberTiles.tsx';
import { Picture } from './Picture.tsx';
import { Tally } from './tally.ts';

interface State extends GameState, JollyJumpersStanding {
  readonly values: BigInt64Array;
}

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

export default function Play({ workspace, shown }: CaseProps<'jolly-jumpers'>): JSX.Element {
  const { editor } = workspace;
  const inOrder = async (values: BigInt64Array): Promise<State> => {
    const standing = await editor.act('assess', { values });
    const { jolly, summary } = standing.evidence;
    return { ...standing, values, message: summary, ending: jolly ? 'won' : undefined };
  };

  const game = useGame<'jolly-jumpers', State>(workspace, async () => {
    const state = await inOrder((await editor.act('scramble', shown)).values);
    return {
      ...state,
      message: `Drag the numbers until their differences are 1 to ${state.values.length - 1}, each once.`,
    };
  });

  const hint = (state: State): State => {
    const wanted = state.solution.values;
    const place = wanted.findIndex((value, index) => value !== state.values[index]);
    const where = place === 0 ? 'first' : `right after the ${wanted[place - 1]} in place ${place}`;
    return { ...state, message: `Put ${wanted[place]} ${where}.` };
  };

  return (
    <GameShell
      workspace={workspace}
      game={game}
      picture={(state) => (
        <>
          <NumberTiles
            values={state.values}
            onMove={(from, to) => game.move((now) => inOrder(moved(now.values, from, to)))}
          />
          <Arcs {...state} />
        </>
      )}
      onHint={() => game.amend(hint)}
      reveal={(state) => inOrder(state.solution.values)}
    />
  );
}
