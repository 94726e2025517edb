// The method, and what is said of each step.
import header from '../../../../core/puzzles/crypt-kicker/solver.hpp?raw';
import type { CryptKickerEvent, CryptKickerEvidence, CryptKickerStep } from '../../engine/api.ts';
import type { Method } from '../../modes/watch/context.ts';

export const KEY: Method<CryptKickerEvent> = {
  name: 'Key',
  opening:
    'A line that fits the pangram builds the key, letter by letter. The key then reads every line.',
  file: 'solver.hpp',
  header,
  pseudocode: `for each line:
  if it lacks the pangram's shape: next line
  start an empty key
  for each letter, and the pangram's:
    if they are a pair already: go on
    if either has a partner: next line
    pair them
  the key is complete: stop
if no line fits: No solution.
look up every letter in the key`,
  lines: {
    tryLine: 1,
    wrongShape: 2,
    candidate: 3,
    paired: 4,
    samePair: 5,
    clash: 6,
    dropped: 6,
    newPair: 7,
    complete: 8,
    found: 8,
    noSolution: 9,
    lookedUp: 10,
    deciphered: 10,
  },
};

/** `cipher` is the character that the step is about, and `plain` what the key makes of it. */
export function narrate(
  { event, line, column }: CryptKickerStep,
  { pangram, clashes }: CryptKickerEvidence,
  cipher: string,
  plain: string | undefined,
): string {
  const name = `Line ${line + 1}`;
  const pair = `“${cipher}” stands for “${pangram[column]}”`;
  switch (event) {
    case 'tryLine':
      return `${name}: could it be the pangram?`;
    case 'wrongShape':
      return `${name} lacks the pangram's length or its spaces: skip it.`;
    case 'candidate':
      return `${name} has the pangram's shape. Start an empty key.`;
    case 'newPair':
      return `New in the key: ${pair}.`;
    case 'samePair':
      return `Again ${pair}, as the key already says.`;
    case 'clash': {
      const reason = clashes.find((clash) => clash.line === line)?.reason;
      return `A clash: ${reason ?? 'one of these letters has a partner already'}.`;
    }
    case 'dropped':
      return 'This line is not the pangram. Drop its key.';
    case 'paired':
      return 'The line has ended, with no clash.';
    case 'complete':
      return 'All 26 letters are paired.';
    case 'found':
      return 'The first line that fits gives the key, so the search stops.';
    case 'noSolution':
      return 'No line fits the pangram: No solution.';
    case 'lookedUp':
      return plain === undefined
        ? 'What is no letter stays as it is.'
        : `Look up “${cipher}” in the key: it stands for “${plain}”.`;
    case 'deciphered':
      return `${name} is deciphered.`;
  }
}
