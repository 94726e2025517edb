// The box that a lesson's picture must fit in.
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useHeight, useWidth } from '../../controls/width.ts';
import './figure.css';

export interface Size {
  readonly width: number;
  readonly height: number;
}

interface FigureProps {
  readonly children: (size: Size) => ComponentChildren;
}

export function Figure({ children }: FigureProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = { width: useWidth(box), height: useHeight(box) };
  return (
    <div class="figure" ref={box}>
      {size.width > 0 && children(size)}
    </div>
  );
}

interface FittedProps extends Size {
  /** Left out where the parts of the drawing name themselves. */
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A drawing of this size, scaled up or down to fill its figure. */
export function Fitted({ width, height, label, children }: FittedProps): JSX.Element {
  return (
    <svg
      class="fitted"
      role={label ? 'img' : 'presentation'}
      aria-label={label}
      viewBox={`0 0 ${width} ${height}`}
    >
      {children}
    </svg>
  );
}
