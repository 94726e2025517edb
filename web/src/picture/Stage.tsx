// The frame for a picture that moves: tools, picture, one sentence, and the player.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { passKeysBySelects } from '../controls/select-keys.ts';
import { PlayerBar, type PlayerBarProps } from './PlayerBar.tsx';
import { Narrated, StageFrame } from './StillStage.tsx';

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
    <Narrated
      picture={picture(position)}
      summary={sentence ?? summary}
      isQuiet={player.playing.value}
    >
      {player.timeline.value && <PlayerBar player={player} stepping={stepping} />}
    </Narrated>
  );
}

export function Stage(props: StageProps): JSX.Element {
  useLayoutEffect(passKeysBySelects, []);
  return (
    <StageFrame tools={props.tools}>
      <Animated {...props} />
      {props.children}
    </StageFrame>
  );
}
