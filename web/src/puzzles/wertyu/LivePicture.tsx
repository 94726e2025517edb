import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useWidth } from '../../controls/width.ts';
import { KeyButtons } from './KeyButtons.tsx';
import { columnsAround, layOut, placeOver } from './layout.ts';
import { Picture, type PictureProps } from './Picture.tsx';
import './wertyu.css';

interface LivePictureProps extends Omit<PictureProps, 'width'> {
  readonly onStrike: (value: string) => void;
  readonly onSeek: (step: number) => void;
  readonly onPoint: (atLine: boolean) => void;
}

/** The picture, as wide as there is room for, with keys and characters that can be pressed. */
export function LivePicture(props: LivePictureProps): JSX.Element {
  const { onStrike, onSeek, onPoint, ...picture } = props;
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const layout = layOut(picture.keyboard, width);

  const seekTo = (x: number): void => {
    const columns = columnsAround(layout, picture.strokes.length, Math.round(picture.position));
    onSeek(columns.firstStep + Math.min(columns.count - 1, Math.floor(x / columns.width)));
  };

  return (
    <div class="wertyu-picture" ref={frame}>
      {width > 0 && (
        <>
          <Picture {...picture} width={width} />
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
