import type { JSX } from 'preact';
import { Keyboard } from './Keyboard.tsx';
import { layOut } from './layout.ts';
import { Strip } from './Strip.tsx';
import type { Strokes } from './strokes.ts';

export interface PictureProps {
  readonly strokes: Strokes;
  /** The rows of keys, from the evidence. */
  readonly keyboard: readonly string[];
  /** How many characters have been typed, with a fraction while the next is under way. */
  readonly position: number;
  readonly width: number;
  /** Outlines the meant line. */
  readonly highlighted?: boolean;
}

/** The line and the keyboard as one SVG. It holds no state and handles no events. */
export function Picture({
  strokes,
  keyboard,
  position,
  width,
  highlighted,
}: PictureProps): JSX.Element {
  const layout = layOut(keyboard, width);
  const step = Math.round(position);
  // The arrow travels during the half step before its stroke is reached.
  const progress = Math.min(1, 1 + 2 * (position - step));

  return (
    <svg
      role="img"
      aria-label="The struck line over the meant line, and the keyboard"
      viewBox={`0 0 ${width} ${layout.height}`}
      width={width}
      height={layout.height}
      font-family="var(--sans)"
    >
      <Strip layout={layout} strokes={strokes} step={step} highlighted={highlighted ?? false} />
      <Keyboard keys={layout.keys} stroke={strokes.at(step)} progress={progress} />
    </svg>
  );
}
