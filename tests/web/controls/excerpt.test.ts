import { expect, test } from 'vitest';
import { excerptOf } from '../../../web/src/controls/excerpt.ts';

test.each([
  ['a white king', 'a no king', ['a ', 'white', ' king']],
  ['Jolly ', 'Jolly', ['Jolly', ' ', '']],
  ['aa', 'aaa', ['aa', '', '']],
])('%j beside %j is marked as %j', (text, other, parts) => {
  const [{ before, marked, after }] = excerptOf(text, { line: 1, other }).rows;
  expect([before, marked, after]).toEqual(parts);
});

test('a difference far into a large text is shown near the start of a small excerpt', () => {
  const start = '1\n'.repeat(5000) + 'x'.repeat(5000);
  const { rows } = excerptOf(`${start}a`, { line: 5001, other: `${start}b` });
  expect(rows).toHaveLength(5);
  expect(rows[4]).toEqual({ number: 5001, before: `…${'x'.repeat(20)}`, marked: 'a', after: '' });
});
