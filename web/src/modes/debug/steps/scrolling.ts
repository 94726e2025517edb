const MARGIN = 24;

/** How far to scroll so that the second stretch lies within the first, or at least its start. */
function shortfall(start: number, end: number, innerStart: number, innerEnd: number): number {
  const margin = Math.min(MARGIN, (end - start) / 4);
  return Math.min(innerStart - start - margin, Math.max(0, innerEnd - end + margin));
}

/** Scrolls only the pane, where `scrollIntoView` would move the page too. */
export function keepInView(pane: HTMLElement | null, selector: string): void {
  const inner = pane?.querySelector(selector)?.getBoundingClientRect();
  if (pane !== null && inner !== undefined) {
    const { top, bottom, left, right } = pane.getBoundingClientRect();
    pane.scrollTop += shortfall(top, bottom, inner.top, inner.bottom);
    pane.scrollLeft +=
      inner.right > right || inner.left < left ? inner.left - (left + right) / 2 : 0;
  }
}
