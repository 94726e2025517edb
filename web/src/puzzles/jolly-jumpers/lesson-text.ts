// The two methods, and what is said of each step.
import solver from '../../../../core/puzzles/jolly-jumpers/solver.hpp?raw';
import sorting from '../../../../core/puzzles/jolly-jumpers/sorting.hpp?raw';
import type { JollyJumpersEvent, JollyJumpersStep } from '../../engine/api.ts';
import type { Frame } from '../../modes/watch/call-stack.ts';
import type { Method } from '../../modes/watch/context.ts';

export const LISTS: Method<JollyJumpersEvent> = {
  name: 'Lists',
  opening: 'Pair the list with its tail, sort the differences, and check them by recursion.',
  file: 'sorting.hpp',
  header: sorting,
  pseudocode: `pair the list with its own tail
take |a - b| of each pair
sort the differences
covers(differences, 1, n - 1)
covers(list, low, high):
  if low > high: true
  if the head is not low: false
  covers(the rest, low + 1, high)`,
  lines: {
    pairUp: 1,
    tail: 1,
    difference: 2,
    differences: 2,
    sorted: 3,
    check: 4,
    jolly: 6,
    mismatch: 7,
    match: 8,
  },
};

export const FLAGS: Method<JollyJumpersEvent> = {
  name: 'Flags',
  opening:
    'There are n − 1 differences. If each sets a new flag from 1 to n − 1, all flags are set.',
  file: 'solver.hpp',
  header: solver,
  pseudocode: `clear the flags 1 to n - 1
for each pair of neighbours:
  if |a - b| has a clear flag: set it
  otherwise: this jump is bad
print Jolly, unless a jump was bad`,
  lines: { cleared: 1, flagged: 3, rejected: 4, jolly: 5, notJolly: 5 },
};

function describeReturn({ call, place }: Frame): string {
  if (call.function === 'covers') {
    return `The rest of the list gave ${place.returned}, and this call passes that back.`;
  }
  return `The check gave ${place.returned}: ${place.returned === 'true' ? 'Jolly' : 'Not jolly'}.`;
}

export function narrate(values: BigInt64Array, step: JollyJumpersStep, frame: Frame): string {
  const { event, place, jump, size } = step;
  const high = Math.max(0, values.length - 1);
  const apart = `${values[jump]} and ${values[jump + 1]} are ${size} apart`;

  switch (event) {
    case 'pairUp':
      return 'First, the differences between neighbours.';
    case 'tail':
      return 'The tail is the list without its head. Laid beside it, neighbours line up.';
    case 'difference':
      return `${apart}.`;
    case 'differences':
      return 'The tail has run out, so these are all the differences.';
    case 'sorted':
      return 'Sort the differences.';
    case 'check':
      return high === 0
        ? 'There is no difference, and none is needed.'
        : `Do they cover 1 to ${high}?`;
    case 'match':
      return `The head is ${size}, which is low. Recurse on the rest, with low = ${place + 2}.`;
    case 'mismatch':
      return `The head is ${size}, but low is ${place + 1}: false.`;
    case 'returned':
      return describeReturn(frame);

    case 'cleared':
      return 'Every flag starts clear.';
    case 'flagged':
      return `${apart}. That flag is clear: set it.`;
    case 'rejected':
      return Number(size) >= 1 && Number(size) <= high
        ? `${apart}, but that flag is set already.`
        : `${apart}, which is outside 1 to ${high}.`;
    case 'notJolly':
      return 'A jump was bad, so a flag is left clear: Not jolly.';
    case 'jolly':
      return frame.call.function === 'covers'
        ? 'Low has passed high, so nothing is left to cover: true.'
        : 'No jump was bad, so every flag is set: Jolly.';
  }
}
