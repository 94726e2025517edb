// The frame that every puzzle fills: tools, picture, one sentence, and the player.
import type { ComponentChildren, JSX } from 'preact';
import { PlayerBar, type PlayerBarProps } from './PlayerBar.tsx';
import './stage.css';

interface StageProps extends PlayerBarProps {
  readonly tools?: ComponentChildren;
  /** `position` runs from 0 to the timeline's steps, with a fraction while a move is under way. */
  readonly picture: (position: number) => ComponentChildren;
  readonly summary: ComponentChildren;
  /** What has happened by this step. If it gives undefined, the summary is shown. */
  readonly caption?: (step: number) => ComponentChildren;
  /** Goes under the player. */
  readonly children?: ComponentChildren;
}

/** Only this part is drawn again for each frame of an animation. */
function Animated({ player, picture, summary, caption, stepping }: StageProps): JSX.Element {
  const position = player.position.value;
  const resting = player.movedTo.value === null;
  const sentence = resting ? undefined : caption?.(Math.round(position));

  return (
    <>
      <div class="picture">{picture(position)}</div>
      <div class="narration">
        <p class="caption" aria-live={player.playing.value ? 'off' : 'polite'}>
          {sentence ?? summary}
        </p>
        {player.timeline.value && <PlayerBar player={player} stepping={stepping} />}
      </div>
    </>
  );
}

export function Stage(props: StageProps): JSX.Element {
  return (
    <div class="stage">
      {props.tools && <div class="toolbar editing">{props.tools}</div>}
      <Animated {...props} />
      {props.children}
    </div>
  );
}
