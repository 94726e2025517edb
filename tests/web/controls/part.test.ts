import { expect, test } from 'vitest';
import {
  boxTextOf,
  isWhole,
  PART_SIZE,
  partAround,
  withLines,
  withText,
} from '../../../web/src/controls/text/part.ts';
import { linesIn, startOfLine } from '../../../web/src/lines.ts';

const LINES = Array.from({ length: 150_000 }, (_, index) => `line number ${index + 1}`);

test.each(['\n', '\r\n', '\r'])('a part is whole lines, counted truly, with %j', (end) => {
  const text = LINES.join(end);
  for (const line of [1, 2, 40_000, 75_001, 149_999, 150_000]) {
    const part = partAround(text, startOfLine(text, line));
    const expected = LINES.slice(part.linesBefore, LINES.length - part.linesAfter);
    expect(boxTextOf(part) === expected.join('\n')).toBe(true);
    expect(expected).toContain(`line number ${line}`);
    expect(part.to - part.from).toBeLessThan(PART_SIZE + 50);
  }
});

test('a text up to the size of a part is held whole', () => {
  for (const text of ['', '\n', 'a\r\nb\r\n', 'a\n'.repeat(PART_SIZE / 2)]) {
    expect(partAround(text, text.length)).toMatchObject({ from: 0, to: text.length });
    expect(isWhole(partAround(text, 0))).toBe(true);
  }
});

test('an edit of a part keeps every other line', () => {
  const part = partAround(LINES.join('\r\n'), 1_500_000);
  const edited = withLines(part, 'one\ntwo');
  const held = LINES.length - part.linesBefore - part.linesAfter;
  expect(edited.text === LINES.toSpliced(part.linesBefore, held, 'one', 'two').join('\n')).toBe(
    true,
  );
  expect(boxTextOf(edited)).toBe('one\ntwo');
});

test('a change from outside leaves the part in place if it is in it, and is turned to if not', () => {
  const text = LINES.join('\n');
  const part = partAround(text, 0);
  const near = withText(part, text.replace('number 7\n', 'seven\n\n'));
  expect(boxTextOf(near) === boxTextOf(part).replace('number 7\n', 'seven\n\n')).toBe(true);

  const far = withText(part, text.replace('number 149000\n', 'far\n'));
  expect(boxTextOf(far).split('\n')[149_000 - far.linesBefore - 1]).toBe('line far');
});

test('lines are taken from a text by their numbers', () => {
  expect(linesIn('a\nb\n\nd\n', { first: 2, last: 4 })).toEqual(['b', '', 'd']);
  expect(linesIn('a\n', { first: 2, last: 1 })).toEqual([]);
});
