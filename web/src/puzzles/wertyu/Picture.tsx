// The line and the keyboard, at the width of the page, with keys and characters that can be pressed.
import type { JSX } from 'preact';
import { useWidth } from '../../controls/hooks.ts';
import { KeyButtons } from './KeyButtons.tsx';
import { Keyboard } from './Keyboard.tsx';
import { columnsAround, layOut, placeOver } from './layout.ts';
import { Strip } from './Strip.tsx';
import type { Strokes } from './strokes.ts';
import './wertyu.css';

interface PictureProps {
  readonly strokes: Strokes;
  /** The rows of keys, from the evidence. */
  readonly keyboard: readonly string[];
  /** How many characters have been typed, with a fraction while the next is under way. */
  readonly position: number;
  /** Outlines the meant line. */
  readonly highlighted: boolean;
  readonly onStrike: (value: string) => void;
  readonly onSeek: (step: number) => void;
  readonly onPoint: (atLine: boolean) => void;
}

export function Picture(props: PictureProps): JSX.Element {
  const { strokes, keyboard, position, highlighted, onStrike, onSeek, onPoint } = props;
  const [frame, width] = useWidth();
  const layout = layOut(keyboard, width);
  const step = Math.round(position);
  // The arrow travels during the half step before its stroke is reached.
  const progress = Math.min(1, 1 + 2 * (position - step));

  const seekTo = (x: number): void => {
    const columns = columnsAround(layout, strokes.length, step);
    onSeek(columns.firstStep + Math.min(columns.count - 1, Math.floor(x / columns.width)));
  };

  return (
    <div class="wertyu-picture" ref={frame}>
      {width > 0 && (
        <>
          <svg
            role="img"
            aria-label="The struck line over the meant line, and the keyboard"
            viewBox={`0 0 ${width} ${layout.height}`}
            width={width}
            height={layout.height}
            font-family="var(--sans)"
          >
            <Strip layout={layout} strokes={strokes} step={step} highlighted={highlighted} />
            <Keyboard keys={layout.keys} stroke={strokes.at(step)} progress={progress} />
          </svg>
          {/* For a pointer only: the player's slider does the same by keyboard. */}
          <div
            class="wertyu-strip"
            style={placeOver(layout.strip)}
            onPointerUp={(event) => seekTo(event.offsetX)}
            onPointerEnter={() => onPoint(true)}
            onPointerLeave={() => onPoint(false)}
          />
          <KeyButtons keys={layout.keys} onStrike={onStrike} />
        </>
      )}
    </div>
  );
}
