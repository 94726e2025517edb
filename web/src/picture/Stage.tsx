// The frame that every puzzle fills: tools, picture, one sentence, and the player.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { PuzzleId } from '../engine/api.ts';
import type { Workspace } from '../session/workspace.ts';
import { PlayerBar } from './PlayerBar.tsx';
import './stage.css';

interface Timeline {
  readonly steps: number;
  /** The end at which the picture stands until the user moves the player. */
  readonly rest: 'start' | 'end';
  /** What has happened by this step; undefined leaves the summary in place. */
  readonly caption?: (step: number) => string | undefined;
  /** The line of the case's answer that belongs to a step, from 0. */
  readonly line?: (step: number) => number;
}

interface StageProps<Id extends PuzzleId> {
  readonly workspace: Workspace<Id>;
  readonly tools?: ComponentChildren;
  /** `position` runs from 0 to the timeline's steps, with a fraction while a move is under way. */
  readonly picture: (position: number) => ComponentChildren;
  readonly summary: ComponentChildren;
  readonly timeline?: Timeline;
  /** Goes under the player. */
  readonly children?: ComponentChildren;
}

/** Only this part is drawn again for each frame of an animation. */
function Moving<Id extends PuzzleId>({
  workspace,
  picture,
  summary,
  timeline,
}: StageProps<Id>): JSX.Element {
  const { player, playedLine } = workspace;
  const steps = timeline?.steps ?? 0;
  const chosen = player.position.value;
  const position = Math.min(steps, chosen ?? (timeline?.rest === 'end' ? steps : 0));
  const step = Math.round(position);

  const line = timeline?.line?.(step) ?? null;
  useLayoutEffect(() => {
    playedLine.value = line;
    return () => {
      playedLine.value = null;
    };
  }, [playedLine, line]);
  useLayoutEffect(() => {
    player.steps.value = steps;
    return () => {
      player.steps.value = 0;
    };
  }, [player, steps]);

  return (
    <>
      <div class="picture">{picture(position)}</div>
      <div class="narration">
        <p class="caption" aria-live={player.playing.value ? 'off' : 'polite'}>
          {(chosen === null ? undefined : timeline?.caption?.(step)) ?? summary}
        </p>
        {timeline && <PlayerBar player={player} position={position} steps={steps} />}
      </div>
    </>
  );
}

export function Stage<Id extends PuzzleId>(props: StageProps<Id>): JSX.Element {
  return (
    <div class="stage">
      {props.tools && <div class="toolbar editing">{props.tools}</div>}
      <Moving {...props} />
      {props.children}
    </div>
  );
}
