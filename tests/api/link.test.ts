import { crc32, deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../../dist/package/api/index.js';
import frozen from '../data/links-version-1.json';
import { bytes, PUZZLES, text } from './support.ts';

const each = (make) => [...'+Ko'].map(make).join('');
const dictionary = Buffer.from(each((a) => each((b) => each((c) => `${a}-${b}-${c}-`))));

/** Makes a link from the format's description, with none of the product's code. */
function byTheBook(puzzle, data, ...fields) {
  const path = [
    '',
    puzzle,
    1,
    deflateRawSync(data, { dictionary }).toString('base64url'),
    ...fields,
  ].join('/');
  return `#${path}/${crc32(path).toString(36).padStart(7, '0')}`;
}

test.each(frozen)('a released link of $puzzle still opens', ({ link, ...expected }) => {
  const { ok, input, output, ...fields } = decodeLink(link);
  expect({ ...fields, input: text(input), output: output && text(output) }).toEqual(expected);
});

test('a link gives back any bytes and every field', () => {
  const link = fc.record(
    {
      puzzle: fc.constantFrom(...PUZZLES),
      input: fc.uint8Array({ size: 'medium' }),
      case: fc.integer({ min: 1, max: 1e6 }),
      step: fc.nat(1e7),
      mode: fc.constantFrom('watch', 'play'),
      output: fc.uint8Array(),
    },
    { requiredKeys: ['puzzle', 'input'] },
  );
  fc.assert(
    fc.property(link, (given) => {
      expect(decodeLink(`https://example.org/${encodeLink(given)}`)).toEqual({
        ok: true,
        ...given,
      });
    }),
  );
});

test('the documented format opens, and unknown fields are skipped', () => {
  const board = '+-K-o-o-K-K-+-o-\n'.repeat(9000);
  expect(text(decodeLink(byTheBook('checkers', board)).input)).toBe(board);
  expect(decodeLink(byTheBook('wertyu', 'JO\n', 'case=2', 'colour=red'))).toEqual({
    ok: true,
    puzzle: 'wertyu',
    input: bytes('JO\n'),
    case: 2,
  });
});

test('any 8x8 checkers board fits 80 characters, and any chess board 130', () => {
  const squares = (symbols, count) =>
    fc.array(fc.constantFrom(...symbols), { minLength: count, maxLength: count });
  const rows = (board) => board.join('').replace(/.{8}/g, '$&\n');

  const property = fc.property(
    squares('+Ko', 64),
    squares('.pnbrqkPNBRQK', 64),
    (pieces, chess) => {
      const checkers = pieces.map((piece, index) =>
        (index + (index >> 3)) % 2 === 0 ? '-' : piece,
      );
      const closed = `${rows(chess)}\n${'........\n'.repeat(8)}`;
      expect(
        encodeLink({ puzzle: 'checkers', input: `8\n${rows(checkers)}` }).length - 1,
      ).toBeLessThanOrEqual(80);
      expect(
        encodeLink({ puzzle: 'check-the-check', input: closed }).length - 1,
      ).toBeLessThanOrEqual(130);
    },
  );
  fc.assert(property, { numRuns: 2000 });
});

test('a link that is cut or changed anywhere opens nothing', () => {
  const link = encodeLink({ puzzle: 'wertyu', input: 'O S, GOMR YPFSU/\n', case: 3, step: 12 });
  for (let place = 1; place < link.length; place++) {
    expect(decodeLink(link.slice(0, place)).ok).toBe(false);
    for (const other of ['A', '2', '/', ''].filter((one) => one !== link[place])) {
      expect(decodeLink(link.slice(0, place) + other + link.slice(place + 1)).ok).toBe(false);
    }
  }
  expect(decodeLink(link.replace('wertyu', 'waldorf')).error.message).toContain('damaged');
});

test('a newer version, an unknown puzzle and too much data each get their own message', () => {
  expect(decodeLink('#/checkers/2/anything').error.message).toContain('newer Jumpboard');
  expect(decodeLink(byTheBook('sudoku', '1')).error.message).toContain('does not have');
  expect(decodeLink(byTheBook('wertyu', Buffer.alloc(80 << 20))).error.message).toContain('64 MiB');
});

test.each(['.', ')', ').', ',', '!?', '>', '"', '%29', '**', '…', '/', '. '])(
  'a link followed by %j opens',
  (ending) => {
    const link = encodeLink({ puzzle: 'wertyu', input: 'JO\n', step: 2 });
    expect(decodeLink(link + ending)).toMatchObject({ input: bytes('JO\n'), step: 2 });
  },
);

test.each([
  ['puzzle', '10082'],
  ['puzzle', undefined],
  ['input', 42],
  ['input', ['JO']],
  ['input', new Uint16Array(2)],
  ['case', 0],
  ['case', '2'],
  ['step', 1.5],
  ['step', 1e9],
  ['method', -1],
  ['mode', 'watch/case=2'],
  ['output', {}],
])('a %s of %j is not encoded', (name, value) => {
  const encode = () => encodeLink({ puzzle: 'wertyu', input: 'JO\n', [name]: value });
  expect(encode).toThrow(TypeError);
  expect(encode).toThrow(`"${name}" must be`);
});

test('no link is made that would not open, and null leaves a field out', () => {
  const link = { puzzle: 'wertyu', input: 'JO\n' };
  expect(() => encodeLink()).toThrow('"link" must be an object');
  expect(() => encodeLink({ ...link, output: new Uint8Array(65 << 20) })).toThrow('64 MiB');
  expect(encodeLink({ ...link, case: null, mode: null, output: null })).toBe(encodeLink(link));
});
