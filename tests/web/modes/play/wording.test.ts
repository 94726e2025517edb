import { expect, test } from 'vitest';
import { compareScores } from '../../../../web/src/modes/play/wording.ts';

test.each([
  [61, 1, 'Your friend was 1 second faster.'],
  [50, 2, 'You were no slower, but your friend took fewer hints.'],
  [50, 1, 'You beat your friend by 10 seconds!'],
  [60, 0, 'You beat your friend on hints!'],
  [60, 1, 'A dead heat!'],
])('%i seconds and %i hints, against a minute and one hint', (seconds, hints, sentence) => {
  expect(compareScores({ seconds, hints }, { seconds: 60, hints: 1 })).toBe(sentence);
});
