// How a word that lies in the grid is drawn.
import type { Cell, WaldorfClaim, WaldorfPlacement } from '../../engine/api.ts';
import type { Area, Paint, Shape, Style } from '../../picture/board/scene.ts';
import { badge, centreOf, circle } from '../../picture/board/shapes.ts';

/** "other" is for an occurrence of the word that is not the answer. */
export type Look = 'plain' | 'highlighted' | 'dimmed' | 'other';

export interface Capsule extends WaldorfPlacement {
  readonly word: string;
  /** The word's place in the list, from 0. It gives the capsule its number and colour. */
  readonly index: number;
  readonly look: Look;
}

const RADIUS = 0.38;
const PAINTS = ['accent', 'good', 'warn'] as const;

const STYLES: Record<Look, { readonly wash: number; readonly outline: Style }> = {
  plain: { wash: 0.13, outline: { width: 0.04 } },
  highlighted: { wash: 0.26, outline: { width: 0.09 } },
  dimmed: { wash: 0.05, outline: { width: 0.025, opacity: 0.45 } },
  other: { wash: 0.06, outline: { width: 0.04, dashed: true, opacity: 0.85 } },
};

export function capsulesOf(words: readonly string[], found: readonly WaldorfClaim[]): Capsule[] {
  return found.map(({ word, placement }) => ({
    ...placement,
    word: words[word] ?? '',
    index: word,
    look: 'plain',
  }));
}

export function paintOf(index: number): Paint {
  return PAINTS[index % PAINTS.length] ?? 'accent';
}

/** The square of a word's letter, counted from 0. */
export function cellAlong({ start, direction }: WaldorfPlacement, letter: number): Cell {
  return {
    row: start.row + letter * direction.down,
    column: start.column + letter * direction.right,
  };
}

export function cellsOf(capsule: Capsule): Cell[] {
  return Array.from(capsule.word, (_, letter) => cellAlong(capsule, letter));
}

/** A capsule's number reaches into the next square, so one just out of view counts. */
export function isNear(capsule: Capsule, { top, left, bottom, right }: Area): boolean {
  const { start } = capsule;
  const end = cellAlong(capsule, capsule.word.length - 1);
  return (
    Math.max(start.row, end.row) >= top - 1 &&
    Math.min(start.row, end.row) <= bottom &&
    Math.max(start.column, end.column) >= left - 1 &&
    Math.min(start.column, end.column) <= right
  );
}

function outlineOf({ direction, word }: Capsule): string {
  const { down, right } = direction;
  const steps = word.length - 1;
  const reach = RADIUS / Math.hypot(down, right);
  const aside = (times: number): string =>
    `${(times * reach * down).toFixed(3)} ${(-times * reach * right).toFixed(3)}`;
  const along = (times: number): string => `l${times * right} ${times * down}`;
  const cap = `a${RADIUS} ${RADIUS} 0 0 1`;
  return `M${aside(1)}${along(steps)}${cap} ${aside(-2)}${along(-steps)}${cap} ${aside(2)}z`;
}

/** What goes under the letters. The first letter, which is the answer, gets a darker disc. */
export function capsuleBody(capsule: Capsule): Shape[] {
  const paint = paintOf(capsule.index);
  const { wash, outline } = STYLES[capsule.look];
  const first = centreOf(capsule.start);
  const path = outlineOf(capsule);
  return [
    { path, ...first, fill: paint, opacity: wash },
    circle(first, RADIUS, { fill: paint, opacity: Math.min(wash, 0.16) }),
    { path, ...first, stroke: paint, ...outline },
  ];
}

/** The word's number. It sits behind the first letter, so words with one start keep theirs apart. */
export function capsuleNumber({ start, direction, index, look }: Capsule): Shape[] {
  if (look === 'other') {
    return [];
  }
  const paint = paintOf(index);
  const first = centreOf(start);
  const back = 0.43 / Math.hypot(direction.down, direction.right);
  const place = { x: first.x - back * direction.right, y: first.y - back * direction.down };
  const [disc, ink]: [Style, Style] =
    look === 'dimmed'
      ? [{ fill: 'surface', stroke: paint, width: 0.04 }, { fill: paint }]
      : [{ fill: paint, stroke: 'surface', width: 0.05 }, { fill: 'surface' }];
  return badge(place, `${index + 1}`, disc, ink, index < 99 ? 0.92 : 0.7);
}
