// The box that a picture must fit in.
import type { ComponentChildren, JSX } from 'preact';
import type { Size } from '../controls/hooks.ts';
import { useSize } from '../controls/hooks.ts';
import './figure.css';

interface FigureProps {
  readonly children: (size: Size) => ComponentChildren;
}

export function Figure({ children }: FigureProps): JSX.Element {
  const [box, size] = useSize();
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
