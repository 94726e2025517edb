// The picture's headings, and what is said about each jump.
import { countBelow } from '../../numbers.ts';
import { abridged } from '../../picture/tiles.ts';
import { withCommas } from '../../wording.ts';
import type { Layout } from './layout.ts';
import type { Tally } from './tally.ts';

function slotRange({ jumps }: Tally): string {
  return jumps === 1 ? '1' : `1 to ${withCommas(jumps)}`;
}

export function lineHeading({ tally, jumps, whole }: Layout): string {
  if (tally.jumps === 0) {
    return tally.values.length === 0 ? 'No numbers, so no jumps' : 'One number, so no jumps';
  }
  if (whole) {
    return `Jumps, starting from ${abridged(tally.value(0))}`;
  }
  const first = jumps[0] ?? 0;
  const last = first + jumps.length;
  return `Jumps ${withCommas(first + 1)} to ${withCommas(last)} of ${withCommas(tally.jumps)}`;
}

export function slotsHeading(tally: Tally): string {
  return tally.jumps === 0 ? 'No slots to fill' : `Differences needed: ${slotRange(tally)}`;
}

/** The state of the slots so far; at the end, it leads with the verdict. */
export function score({ tally, made, finished }: Layout): string {
  if (finished && tally.evidence.jolly) {
    return tally.jumps === 0 ? 'Jolly' : 'Jolly: every slot is filled';
  }
  const repeated = countBelow(tally.repeats, made);
  const outside = countBelow(tally.strays, made);
  const counts = [
    [finished ? 0 : made - repeated - outside, 'filled'],
    [repeated, 'repeated'],
    [outside, 'out of range'],
    [finished ? repeated + outside : 0, 'missing'],
  ] as const;
  const listed = counts
    .filter(([count]) => count > 0)
    .map(([count, what]) => `${withCommas(count)} ${what}`)
    .join(', ');
  return finished ? `Not jolly: ${listed}` : listed || 'None filled yet';
}

export function jumpCaption(tally: Tally, step: number): string | undefined {
  if (step === 0) {
    return tally.jumps === 0 ? undefined : `The sequence starts on ${tally.value(0)}.`;
  }
  const jump = step - 1;
  const outcome = {
    fresh: 'fills its slot',
    repeated: `was already made by jump ${tally.firstJumpInto(tally.slotOf(jump)) + 1}`,
    outside: `is ${tally.jumps === 1 ? 'not' : 'outside'} ${slotRange(tally)}`,
  }[tally.kindOf(jump)];
  const ends = `from ${tally.value(jump)} to ${tally.value(step)}`;
  return `Jump ${step} goes ${ends}: its difference, ${tally.length(jump)}, ${outcome}.`;
}
