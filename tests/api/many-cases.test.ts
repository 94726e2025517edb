// Past 100,000 cases, a document reads its text again instead of holding them all.
import { expect, test } from 'vitest';
import { bytes, engine, text } from './support.ts';

const COUNT = 100_002;
const many = (usual, last) => usual.repeat(COUNT - 1) + last;

// The first three texts are read only at the second attempt.
test.each([
  ['jolly-jumpers', many('1 5\n', '2 1\n5\n'), 'Not jolly\n', { values: BigInt64Array.of(1n, 5n) }],
  ['crypt-kicker', `${COUNT}\n${many('\na\n', ' \nb\n')}`, 'No solution.\n', { lines: ['b'] }],
  ['wertyu', `Input:\n${many('S\n', 'JO\n')}`, 'HI\n', { line: 'JO' }],
  [
    'waldorf',
    `${COUNT}\n${many('\n1 1\na\n1\na\n', '\n1 2\nab\n1\nb\n')}`,
    '1 2\n',
    { words: ['b'] },
  ],
  [
    'check-the-check',
    many('k7/8/8/8/8/8/8/7K\n', 'k7/8/8/8/8/8/8/R6K\n'),
    'black king is in check.\n',
    {},
  ],
])('%s answers, shows and checks the last of very many cases', (puzzle, given, answer, last) => {
  const input = bytes(given);
  const view = engine.call('view', { puzzle, input, index: COUNT, focus: null });
  const output = text(view.output);
  expect(view.shown).toMatchObject({ index: COUNT - 1, case: last });
  expect(output.slice(-answer.length)).toBe(answer);
  expect(view.outputLines.at(-1)).toBe(output.split('\n').length - 1);

  const caseAt = (index) => engine.call('inspect', { puzzle, input, index, focus: null }).case;
  expect(caseAt(COUNT - 1)).toEqual(view.shown.case);
  expect(caseAt(0)).not.toEqual(view.shown.case);
  expect(engine.check(puzzle, input, `${output.slice(0, -2)}?\n`).firstAtFault).toBe(COUNT - 1);
});
