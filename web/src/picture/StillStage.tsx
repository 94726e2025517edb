// The frame that every puzzle fills: tools, a picture and one sentence. Stage.tsx adds the player.
import type { ComponentChildren, JSX } from 'preact';
import './stage.css';

export interface FrameProps {
  readonly tools?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function StageFrame({ tools, children }: FrameProps): JSX.Element {
  return (
    <div class="stage">
      {tools && <div class="toolbar editing">{tools}</div>}
      {children}
    </div>
  );
}

interface NarratedProps {
  readonly picture: ComponentChildren;
  readonly summary: ComponentChildren;
  /** Set while the sentence changes too fast to be read aloud. */
  readonly isQuiet?: boolean;
  /** Goes with the sentence. */
  readonly children?: ComponentChildren;
}

export function Narrated({ picture, summary, isQuiet, children }: NarratedProps): JSX.Element {
  return (
    <>
      <div class="picture">{picture}</div>
      <div class="narration">
        <p class="caption" aria-live={isQuiet ? 'off' : 'polite'}>
          {summary}
        </p>
        {children}
      </div>
    </>
  );
}

/** For a picture that has no steps, and so need not wait for the player's code. */
export function StillStage(
  props: FrameProps & Pick<NarratedProps, 'picture' | 'summary'>,
): JSX.Element {
  return (
    <StageFrame tools={props.tools}>
      <Narrated picture={props.picture} summary={props.summary} />
      {props.children}
    </StageFrame>
  );
}
