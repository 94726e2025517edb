import { mdiChevronLeft, mdiChevronRight } from '@mdi/js';
import type { JSX } from 'preact';
import { withCommas } from '../wording.ts';
import { IconButton } from './Button.tsx';

interface PagerProps {
  /** What the list holds, in the plural. */
  readonly items: string;
  /** The current page: from `first`, which counts from 0, up to `end`. */
  readonly first: number;
  readonly end: number;
  readonly count: number;
  /** Turns to the page that has this item. */
  readonly onShow: (index: number) => void;
}

export function Pager({ items, first, end, count, onShow }: PagerProps): JSX.Element {
  return (
    <div class="pager">
      <IconButton
        label={`Earlier ${items}`}
        icon={mdiChevronLeft}
        disabled={first === 0}
        onClick={() => onShow(first - 1)}
      />
      <span class="muted" aria-live="polite">
        {`Showing ${withCommas(first + 1)}–${withCommas(end)} of ${withCommas(count)}`}
      </span>
      <IconButton
        label={`Later ${items}`}
        icon={mdiChevronRight}
        disabled={end === count}
        onClick={() => onShow(end)}
      />
    </div>
  );
}
