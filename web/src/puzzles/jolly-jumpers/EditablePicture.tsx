// The picture at the width of the page, with points that can be dragged along the line.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useWidth } from '../../controls/hooks.ts';
import { clamp } from '../../numbers.ts';
import type { Selection } from '../../session/selection.ts';
import { Layout, type Range } from './layout.ts';
import { Picture } from './Picture.tsx';
import type { Tally } from './tally.ts';
import './jolly.css';

interface EditablePictureProps {
  readonly tally: Tally;
  readonly position: number;
  readonly selection: Selection;
  /** The calls of one drag share a `stroke`. */
  readonly onSlide: (index: number, value: bigint, stroke: object) => void;
}

interface PointDrag {
  readonly index: number;
  readonly fromX: number;
  readonly fromValue: bigint;
  /** Held during the drag, or the line would rescale under the pointer. */
  readonly range: Range;
  sent: bigint;
}

export function EditablePicture(props: EditablePictureProps): JSX.Element {
  const { tally, position, selection, onSlide } = props;
  const [frame, width] = useWidth();
  const [drag, setDrag] = useState<PointDrag | null>(null);
  const layout = new Layout(tally, position, width, drag?.range);

  const slide = ({ clientX }: PointerEvent): void => {
    if (drag === null) {
      return;
    }
    const moved = BigInt(Math.round((clientX - drag.fromX) / layout.pixelsAUnit));
    const value = clamp(drag.fromValue + moved, drag.range.low, drag.range.high);
    if (value !== drag.sent) {
      drag.sent = value;
      onSlide(drag.index, value, drag);
    }
  };

  // The tiles do the same by keyboard, so these handles are for pointers only.
  const handle = (index: number): JSX.Element => {
    const value = tally.value(index);
    return (
      <span
        key={index}
        class="jolly-point editing"
        title={`Drag to change ${value}`}
        style={{ left: `${layout.xOf(value)}px`, top: `${layout.axisY}px` }}
        onPointerDown={({ currentTarget, pointerId, clientX }) => {
          currentTarget.setPointerCapture(pointerId);
          setDrag({ index, fromX: clientX, fromValue: value, sent: value, range: layout.range });
        }}
        onPointerMove={slide}
        onLostPointerCapture={() => setDrag(null)}
      />
    );
  };

  return (
    <div ref={frame} class="jolly-picture">
      {width > 0 && <Picture layout={layout} highlighted={selection.pointedLine.value !== null} />}
      {layout.whole && layout.numbers.map(handle)}
      <div
        class="jolly-slots"
        style={{ top: `${layout.slotsTop}px` }}
        onPointerEnter={() => selection.pointAt(0)}
        onPointerLeave={() => selection.pointAt(null)}
      />
    </div>
  );
}
