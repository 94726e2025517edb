import { mdiAlertCircleOutline } from '@mdi/js';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import type { SolveProps } from '../../modes/solve/context.ts';
import { Stage } from '../../picture/Stage.tsx';
import type { Timeline } from '../../session/player.ts';
import { EditablePicture } from './EditablePicture.tsx';
import { moved, numberEdits } from './edits.ts';
import { MAX_JUMPS } from './layout.ts';
import { NumberTiles } from './NumberTiles.tsx';
import { Tally } from './tally.ts';
import { jumpCaption } from './wording.ts';

export function timeline({ evidence }: SolveProps<'jolly-jumpers'>): Timeline {
  return { steps: evidence.slots.length, restsAt: 'end' };
}

export function View(props: SolveProps<'jolly-jumpers'>): JSX.Element {
  const { context, shown, evidence } = props;
  const { editor, player, selection } = context;
  const tally = useMemo(() => new Tally(shown.values, evidence), [shown, evidence]);
  const { firstFault } = tally;
  const edits = numberEdits(context);

  // Rounded here, so that the tiles are drawn once a jump and not once a frame.
  const reached = useComputed(() => {
    const position = player.movedTo.value;
    return position === null ? undefined : Math.round(position);
  });

  const move = (from: number, to: number): void => {
    editor.edit(({ values }) => ({ values: moved(values, from, to) }));
  };

  return (
    <Stage
      player={player}
      tools={
        <NumberTiles values={shown.values} current={reached.value} onMove={move} edits={edits} />
      }
      picture={(position) => (
        <EditablePicture
          tally={tally}
          position={position}
          selection={selection}
          onSlide={(index, value, stroke) => edits.type(index, `${value}`, stroke)}
        />
      )}
      summary={evidence.summary}
      caption={(step) => jumpCaption(tally, step)}
    >
      {firstFault !== undefined && tally.jumps > MAX_JUMPS.narrow && (
        <Button
          label="Go to the first mistake"
          icon={mdiAlertCircleOutline}
          onClick={() => player.seek(firstFault + 1)}
        />
      )}
    </Stage>
  );
}
