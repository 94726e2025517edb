// Formats that use up all the work that they are allowed. Under a sanitiser that takes minutes.
import { expect, test } from 'vitest';
import { toBytes } from '../../wasm/api/bytes.ts';
import { load } from '../../wasm/api/index.ts';

const engine = await load();
const ENDLESS = 'INT(1, 2) NEWLINE\nWHILE(1 < 2) END';

test.each([
  ['a[5]\n1 <= a <= 4\ndistinct a', 3],
  [ENDLESS, 2],
])('making an input from %j ends in an error at its line', (format, line) => {
  const request = { format, seed: 1, kind: 'small', samples: [], source: '' };
  expect(engine.call('generateInput', request).error).toMatchObject({
    line,
    message: expect.stringMatching(/^No input was found/),
  });
});

test('checking an input against an endless format ends in an error at its line', () => {
  const request = { format: ENDLESS, input: toBytes('1\n') };
  expect(engine.call('validateInput', request).error).toMatchObject({
    line: 2,
    message: expect.stringMatching(/^The format takes too long/),
  });
});
