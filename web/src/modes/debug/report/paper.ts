// Sets the report in the largest type at which it fits on one sheet of paper.
import type { RefObject } from 'preact';
import { useWindowEvent } from '../../../controls/hooks.ts';

/** Inside the margins of US Letter, which is shorter than A4, less a little for rounding. */
const PAGE_HEIGHT_MM = 253;
const PIXELS_PER_MM = 96 / 25.4;
/** In points. `several` is for a report that needs several sheets in any case. */
const SIZE = { largest: 10, smallest: 6, step: 0.25, several: 8 };

function fitOnPaper(sheet: HTMLElement): void {
  sheet.classList.add('on-paper');
  for (let size = SIZE.largest; size >= SIZE.smallest; size -= SIZE.step) {
    sheet.style.fontSize = `${size}pt`;
    if (sheet.offsetHeight <= PAGE_HEIGHT_MM * PIXELS_PER_MM) {
      return;
    }
  }
  sheet.style.fontSize = `${SIZE.several}pt`;
}

/** Print styles cannot be measured from a script, so the layout for paper hangs on a class. */
export function useFitOnPaper(sheet: RefObject<HTMLElement>): void {
  useWindowEvent('beforeprint', () => sheet.current && fitOnPaper(sheet.current));
  useWindowEvent('afterprint', () => {
    sheet.current?.classList.remove('on-paper');
    sheet.current?.style.removeProperty('font-size');
  });
}
