// Which positions of the player an animation shows, and for how long.
import { clamp } from '../../numbers.ts';

export const MAX_FRAMES = 240;
const MAX_FRAMES_A_STEP = 8;
/** Browsers play a frame of under 20 ms slowly, not quickly. */
const MOVING_MS = 50;
const STEP_MS = 800;
const ENDS_MS = 1600;

export interface GifFrame {
  readonly position: number;
  readonly delay: number;
}

/** Few steps glide from one to the next. Of more steps than fit, an even selection is shown. */
export function storyboard(steps: number, speed: number): GifFrame[] {
  const stepMs = STEP_MS / speed;
  const fitting = Math.floor(Math.min((MAX_FRAMES - 1) / steps, stepMs / MOVING_MS));
  const framesAStep = clamp(fitting, 1, MAX_FRAMES_A_STEP);
  const last = Math.min(steps * framesAStep, MAX_FRAMES - 1);
  const restMs = Math.max(MOVING_MS, stepMs - (framesAStep - 1) * MOVING_MS);

  return Array.from({ length: last + 1 }, (_, frame) => {
    const exact = (frame * steps) / last;
    const position = framesAStep === 1 ? Math.round(exact) : exact;
    if (frame === 0 || frame === last) {
      return { position, delay: ENDS_MS };
    }
    return { position, delay: Number.isInteger(position) ? restMs : MOVING_MS };
  });
}
