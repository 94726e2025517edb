// Labels that the parts of the picture share.
import { clamp } from '../../numbers.ts';
import type { Point, Shape, Style } from '../../picture/board/scene.ts';
import { label } from '../../picture/board/shapes.ts';
import { box } from '../../picture/tiles.ts';
import type { JumpKind } from './tally.ts';

export const PAINTS = {
  fresh: 'accent',
  repeated: 'warn',
  outside: 'bad',
} as const satisfies Record<JumpKind, string>;

export const PILL_HEIGHT = 22;
const PILL_TEXT_SIZE = 13;

/** An estimate: a picture that is a pure function cannot measure its text. */
export function pillWidth(text: string): number {
  return Math.max(PILL_HEIGHT, text.length * PILL_TEXT_SIZE * 0.66 + 11);
}

export interface Pill extends Point {
  readonly text: string;
}

/** As near to `at` as fits inside a picture of this width. */
export function placePill(text: string, at: Point, width: number): Pill {
  const half = pillWidth(text) / 2 + 2;
  return { text, x: clamp(at.x, half, width - half), y: at.y };
}

export function overlap(one: Pill, other: Pill): boolean {
  const reach = (pillWidth(one.text) + pillWidth(other.text)) / 2 + 1;
  return Math.abs(one.x - other.x) < reach && Math.abs(one.y - other.y) < PILL_HEIGHT - 1;
}

export function pill({ text, x, y }: Pill, round: number, background: Style, ink: Style): Shape[] {
  return [
    box({ x, y }, pillWidth(text), PILL_HEIGHT, round, background),
    label({ x, y }, text, PILL_TEXT_SIZE, ink),
  ];
}
