// Whose stop ends a problem's own runs, and what is left of the problem then.
import { expect, test } from 'vitest';
import { SharedProblem } from '../../../../web/src/modes/any/shared-problem.ts';

test('a set-up ends once all who asked have stopped, and cannot be joined again', () => {
  const shared = new SharedProblem('', () => new Promise(() => {}));
  const [search, grade] = [new AbortController(), new AbortController()];
  shared.join(search.signal);
  shared.join(grade.signal);

  search.abort();
  expect([shared.signal.aborted, shared.isUsable]).toEqual([false, true]);
  grade.abort();
  expect([shared.signal.aborted, shared.isUsable]).toEqual([true, false]);
});

test('a later stop ends only the runs that are under way', async () => {
  const shared = new SharedProblem('', async () => ({}));
  const search = new AbortController();
  await shared.join(search.signal);
  const underWay = shared.signal;

  search.abort();
  expect([underWay.aborted, shared.signal.aborted, shared.isUsable]).toEqual([true, false, true]);
});

test('a set-up that has failed is not used again', async () => {
  const shared = new SharedProblem('', () => Promise.reject(new Error('Offline.')));
  await expect(shared.join(undefined)).rejects.toThrow('Offline.');
  expect(shared.isUsable).toBe(false);
});
