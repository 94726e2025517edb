import { computed } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { QuietStore } from '../../../../web/src/document/store.ts';
import { Daily } from '../../../../web/src/modes/play/daily.ts';
import { memoryStore } from '../../support.ts';

/** Opens the page at noon. The text of a puzzle is its seed. */
function visit(date, store) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${date}T12:00`) });
  const deal = async (seed, level) => ({ input: String(seed), level });
  return new Daily('checkers', new QuietStore(() => store), deal);
}

async function win(date, store) {
  const daily = visit(date, store);
  daily.noteWin((await daily.puzzle()).input);
  return daily;
}

test('the puzzle depends on the date alone', async () => {
  const puzzle = await visit('2027-01-31', memoryStore()).puzzle();
  expect(puzzle).toEqual({ input: '20270131', level: 'medium' });
});

test('a streak runs over the end of a year, and lasts until a whole day is missed', async () => {
  const store = memoryStore();
  await win('2026-12-31', store);
  expect((await win('2027-01-01', store)).streak).toBe(2);

  expect(visit('2027-01-02', store)).toMatchObject({ streak: 2, isSolved: false });
  expect(visit('2027-01-03', store).streak).toBe(0);
  expect((await win('2027-01-03', store)).streak).toBe(1);
});

test('another puzzle does not count, and one that is won a day late counts for its day', async () => {
  const daily = visit('2027-03-02', memoryStore());
  await daily.recognise();
  daily.noteWin('20270228');
  expect(daily.streak).toBe(0);

  daily.noteWin('20270301');
  expect(daily).toMatchObject({ streak: 1, isSolved: false });
});

test('what is drawn of a solved day changes overnight', async () => {
  const daily = await win('2027-03-01', memoryStore());
  const drawn = computed(() => [daily.isSolved, daily.isTodays('20270301'), daily.streak]);
  expect(drawn.value).toEqual([true, true, 1]);

  vi.setSystemTime(new Date('2027-03-02T00:00'));
  daily.followCalendar();
  expect(drawn.value).toEqual([false, false, 1]);
});
