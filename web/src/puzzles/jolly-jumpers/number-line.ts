// The numbers as points on a line, and the jumps as arcs: above it to the right, below to the left.
import { indexes } from '../../numbers.ts';
import type { Point, Shape } from '../../picture/board/scene.ts';
import { arrowHead, circle, line } from '../../picture/board/shapes.ts';
import { abridged } from '../../picture/tiles.ts';
import { overlap, PAINTS, PILL_HEIGHT, type Pill, pill, placePill } from './drawing.ts';
import type { Layout } from './layout.ts';

/** The places along an arc that its label tries, best first. */
const LABEL_SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];
const NOTES = { fresh: '', repeated: ' again', outside: ' ✕' };
const LOOP_WIDTH = 14;

/** Gives the point that lies `share` of the way along, from 0 to 1. */
type Arc = (share: number) => Point;

function arcOf(layout: Layout, jump: number): Arc {
  const { tally } = layout;
  const sideOf = (each: number): number => (tally.value(each + 1) < tally.value(each) ? 1 : -1);
  const side = sideOf(jump);
  const from = layout.xOf(tally.value(jump));
  const to = layout.xOf(tally.value(jump + 1));

  // Height goes by rank and not by length, so that jumps of nearly one length stay apart.
  const ranked = layout.jumps
    .filter((each) => sideOf(each) === side)
    .sort((one, other) => Number(tally.length(one) - tally.length(other)));
  const rank = (ranked.indexOf(jump) + 1) / ranked.length;
  const height = 16 + (layout.arcHeight - 16 - PILL_HEIGHT / 2) * rank;
  const bulge = Math.abs(to - from) < LOOP_WIDTH ? LOOP_WIDTH : 0;

  return (share) => {
    const angle = Math.PI * share;
    return {
      x: from + ((to - from) * (1 - Math.cos(angle))) / 2 - bulge * Math.sin(2 * angle),
      y: layout.axisY + side * (PILL_HEIGHT / 2 + 1 + height * Math.sin(angle)),
    };
  };
}

function trace(arc: Arc, upTo: number): string {
  const points = indexes(0, 49).map((step) => arc((upTo * step) / 48));
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

function axis(layout: Layout): Shape[] {
  const { axisY: y, range, width } = layout;
  const style = { stroke: 'muted', width: 1, opacity: 0.6 } as const;
  const units = layout.pixelsAUnit < 6 ? 0 : Number(range.high - range.low) + 1;
  const ticks = indexes(0, units).map((unit) => {
    const x = layout.xOf(range.low + BigInt(unit));
    return line({ x, y: y - 4 }, { x, y: y + 4 }, style);
  });
  return [line({ x: 2, y }, { x: width - 2, y }, style), ...ticks];
}

/** A point with no room for its value keeps a dot. */
function points(layout: Layout): Shape[] {
  const { tally, focus } = layout;
  const named: Pill[] = [];
  const dots: Shape[] = [];

  const endsOfFocus = layout.numbers.filter((index) => index === focus || index === focus + 1);
  for (const index of [...endsOfFocus, ...layout.numbers]) {
    const at = { x: layout.xOf(tally.value(index)), y: layout.axisY };
    const name = placePill(abridged(tally.value(index)), at, layout.width);
    dots.push(circle(at, 3.5, { fill: 'ink' }));
    if (!named.some((other) => overlap(name, other))) {
      named.push(name);
    }
  }
  const names = named.flatMap((name) => pill(name, 6, { fill: 'ink' }, { fill: 'surface' }));
  return [...dots, ...names];
}

function curve(layout: Layout, jump: number): Shape[] {
  const arc = arcOf(layout, jump);
  const paint = PAINTS[layout.tally.kindOf(jump)];
  const share = Math.min(1, layout.position - jump);
  const shapes: Shape[] = [];
  if (share < 1) {
    shapes.push({ path: trace(arc, 1), stroke: 'muted', width: 1.5, dashed: true, opacity: 0.5 });
  }
  if (share > 0) {
    shapes.push({ path: trace(arc, share), stroke: paint, width: 2.2 });
    shapes.push(arrowHead(arc(share - 0.04), arc(share), 10, { fill: paint }));
  }
  return shapes;
}

/** In a crowd, a label with no room is left out, but never that of the jump in focus. */
function labels(layout: Layout): Shape[] {
  const { tally, position, focus } = layout;
  const shapes: Shape[] = [];
  const placed: Pill[] = [];

  for (const jump of layout.jumps.filter((each) => position - each >= 0.5)) {
    const arc = arcOf(layout, jump);
    const kind = tally.kindOf(jump);
    const text = abridged(tally.length(jump)) + NOTES[kind];
    const places = LABEL_SHARES.map((share) => placePill(text, arc(share), layout.width));
    const free = places.find((place) => !placed.some((other) => overlap(place, other)));
    const place = free ?? (jump === focus ? places[0] : undefined);
    if (place !== undefined) {
      const paint = PAINTS[kind];
      const background = { fill: `${paint}-soft`, stroke: paint, width: 2 } as const;
      placed.push(place);
      shapes.push(...pill(place, PILL_HEIGHT / 2, background, { fill: paint }));
    }
  }
  return shapes;
}

export function numberLine(layout: Layout): Shape[] {
  const curves = layout.jumps.flatMap((jump) => curve(layout, jump));
  return [...axis(layout), ...points(layout), ...curves, ...labels(layout)];
}
