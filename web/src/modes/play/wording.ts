// How times, hints and streaks are put into words.

import { pluralised } from '../../wording.ts';
import type { Score } from './terms.ts';

/** "0:07", "12:30". */
export function asClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** "1:05 with no hints". */
export function describeScore({ seconds, hints }: Score): string {
  return `${asClock(seconds)} with ${hints === 0 ? 'no hints' : pluralised(hints, 'hint')}`;
}

/** Hints make a game faster, so a faster win with more hints does not count as better. */
export function compareScores(own: Score, toBeat: Score): string {
  const lead = toBeat.seconds - own.seconds;
  if (lead < 0) {
    return `Your friend was ${pluralised(-lead, 'second')} faster.`;
  }
  if (own.hints > toBeat.hints) {
    return 'You were no slower, but your friend took fewer hints.';
  }
  if (lead > 0) {
    return `You beat your friend by ${pluralised(lead, 'second')}!`;
  }
  return own.hints < toBeat.hints ? 'You beat your friend on hints!' : 'A dead heat!';
}

export function describeStreak(days: number): string {
  return `${days}-day streak`;
}
