// The method, and what is said of each step.
import header from '../../../../core/puzzles/wertyu/solver.hpp?raw';
import type { WertyuEvent, WertyuStep } from '../../engine/api.ts';
import type { Method } from '../../modes/watch/context.ts';
import type { Stroke } from './strokes.ts';
import { strokeCaption } from './wording.ts';

export const TABLE: Method<WertyuEvent> = {
  name: 'Table',
  opening:
    'First a table learns what lies to the left of each key. Then each character is one look-up.',
  file: 'solver.hpp',
  header,
  pseudocode: `start with an empty table
for each key but the first of its row:
  table[key] = the key to its left
for each character of the line:
  if the table has it: print that entry
  otherwise: print it as it is`,
  lines: { build: 1, built: 2, stored: 3, done: 4, shifted: 5, unchanged: 6 },
};

/** The entry of the table that a step stores. */
export function entryOf({ key }: WertyuStep, keyboard: readonly string[]): Stroke {
  const row = keyboard[key.row] ?? '';
  return { struck: row.charAt(key.column), meant: row.charAt(key.column - 1) };
}

/** `stroke` is the character that the line has come to. */
export function narrate(
  step: WertyuStep,
  stroke: Stroke | undefined,
  keyboard: readonly string[],
): string {
  const { struck, meant } = entryOf(step, keyboard);
  switch (step.event) {
    case 'build':
      return 'Build the table. Step over the call to go straight to its use.';
    case 'stored':
      return `The table's entry for “${struck}” is “${meant}”, the key to its left.`;
    case 'built':
      return 'The table is complete. The first key of each row has no entry, and nor has the space.';
    case 'shifted':
    case 'unchanged':
      return stroke ? strokeCaption(stroke, keyboard) : '';
    case 'done':
      return 'Every character has been looked up.';
  }
}
