// The slots 1 to n-1 filling up. When they do not all fit, a close-up stands over a bar of them all.
import { clamp, countBelow, indexes } from '../../numbers.ts';
import type { Point, Shape, Style } from '../../picture/board/scene.ts';
import { label } from '../../picture/board/shapes.ts';
import { abridged, box } from '../../picture/tiles.ts';
import { pillWidth } from './drawing.ts';
import type { Layout } from './layout.ts';
import { OUTSIDE, type Tally } from './tally.ts';

const LOOKS = {
  waiting: { background: { stroke: 'muted', width: 1, dashed: true }, ink: 'muted' },
  filled: { background: { fill: 'accent' }, ink: 'on-accent' },
  repeated: { background: { fill: 'warn-soft', stroke: 'warn', width: 4 }, ink: 'warn' },
  missing: { background: { stroke: 'bad', width: 2, dashed: true }, ink: 'bad' },
  outside: { background: { fill: 'bad-soft', stroke: 'bad', width: 4 }, ink: 'bad' },
} as const satisfies Record<string, { background: Style; ink: Style['fill'] }>;

type Look = keyof typeof LOOKS;

const GAP: Style = { fill: 'bad-soft', stroke: 'bad', width: 2 };
const WIDEST_SLOT = 64;
const BAR_HEIGHT = 14;

function tile(at: Point, width: number, look: Look, text: string, note: string): Shape[] {
  const { background, ink } = LOOKS[look];
  return [
    box(at, width - 6, 32, 7, background),
    label(at, text, text.length > 2 ? 13 : 16, { fill: ink }),
    label({ x: at.x, y: at.y + 26 }, note, 11, { fill: ink }),
  ];
}

function slotTile(layout: Layout, slot: number, at: Point, width: number): Shape[] {
  const hits = layout.tally.hits(slot, layout.made);
  if (hits > 1) {
    return tile(at, width, 'repeated', `${slot}`, `×${hits}`);
  }
  if (hits === 0 && layout.finished) {
    return tile(at, width, 'missing', `${slot}`, width < 50 ? '×0' : 'missing');
  }
  return tile(at, width, hits === 1 ? 'filled' : 'waiting', `${slot}`, '');
}

/** What the tile after the last slot says: the one difference that has no slot, or their number. */
function strayText(tally: Tally, count: number): string {
  return count === 1 ? abridged(tally.length(tally.strays[0] ?? 0)) : `${count} jumps`;
}

function strayTile({ tally, made }: Layout, at: Point, width: number): Shape[] {
  const count = countBelow(tally.strays, made);
  return count === 0 ? [] : tile(at, width, 'outside', strayText(tally, count), 'no slot');
}

/** Enough for every step, so that the slots stand still during play. */
function strayWidth(tally: Tally): number {
  const widths = [1, tally.strays.length].map((count) => pillWidth(strayText(tally, count)));
  return tally.strays.length === 0 ? 0 : Math.max(52, ...widths);
}

function overview(layout: Layout, first: number, count: number): Shape[] {
  const { tally, made, width } = layout;
  const y = layout.slotsTop + 86;
  const slotWidth = (width - 8) / tally.jumps;
  const middleOf = (from: number, size: number): number => 4 + (from - 1 + size / 2) * slotWidth;

  const bars = tally.bands.flatMap((band) => {
    const x = middleOf(band.first, band.size);
    const across = Math.max(1, band.size * slotWidth - 1);
    const share = countBelow(band.fills, made) / band.size;
    // One gap among thousands must still show.
    const height = BAR_HEIGHT * (share < 1 ? Math.min(share, 0.6) : 1);
    const fill = countBelow(band.repeats, made) > 0 ? 'warn' : 'accent';
    return [
      box({ x, y }, across, BAR_HEIGHT, 0, layout.finished && share < 1 ? GAP : { fill: 'line' }),
      box({ x, y: y + (BAR_HEIGHT - height) / 2 }, across, height, 0, { fill }),
    ];
  });
  const frame = { x: middleOf(first, count), y };
  return [...bars, box(frame, count * slotWidth + 4, 20, 2, { stroke: 'ink', width: 2 })];
}

function slotInFocus({ tally, focus, finished }: Layout): number {
  const slot = tally.slotOf(focus);
  if (finished && tally.firstMissing !== undefined) {
    return tally.firstMissing;
  }
  return slot === OUTSIDE ? 1 : slot;
}

export function slots(layout: Layout): Shape[] {
  const { tally, width } = layout;
  const forStrays = strayWidth(tally);
  const freeWidth = width - forStrays;
  const narrowest = pillWidth(`${tally.jumps}`) + 2;
  const count = clamp(Math.floor(freeWidth / narrowest), 0, tally.jumps);
  if (count === 0) {
    return [];
  }

  const focus = slotInFocus(layout) - 1;
  const first = 1 + Math.min(focus - (focus % count), tally.jumps - count);
  const each = Math.min(Math.max(WIDEST_SLOT, narrowest), freeWidth / count);
  const left = (freeWidth - count * each) / 2;
  const y = layout.slotsTop + (count < tally.jumps ? 40 : 50);

  return [
    ...indexes(0, count).flatMap((place) =>
      slotTile(layout, first + place, { x: left + (place + 0.5) * each, y }, each),
    ),
    ...strayTile(layout, { x: left + count * each + forStrays / 2, y }, forStrays),
    ...(count < tally.jumps ? overview(layout, first, count) : []),
  ];
}
