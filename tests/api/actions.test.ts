// The actions that a puzzle offers, called as a careless program might.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine } from './support.ts';

const text = (symbols, maxLength) => fc.string({ unit: fc.constantFrom(...symbols), maxLength });
const rows = (symbols) =>
  fc.nat(8).chain((width) =>
    fc.array(
      text(symbols, width).map((row) => row.padEnd(width, symbols[0])),
      { maxLength: 8 },
    ),
  );
const number = fc.integer({ min: -3, max: 9 });
const cell = fc.record({ row: number, column: number });

const board = fc.record({ squares: rows('+-oKx') });
const position = fc.record({ squares: rows('.kKqx') });
const search = fc.record({
  letters: rows('ab1'),
  words: fc.array(text('ab ', 3), { maxLength: 3 }),
});
const values = fc.bigInt64Array({ maxLength: 5 });
const lines = fc.array(text('ab é', 5), { maxLength: 3 });

const REQUESTS = [
  ['checkers', 'resize', fc.record({ board, size: number })],
  ['checkers', 'place', fc.record({ board, square: cell, piece: text('Kox', 2) })],
  ['checkers', 'layJump', fc.record({ board, from: cell, to: cell })],
  ['checkers', 'graphOf', fc.record({ board, square: cell })],
  ['checkers', 'assess', fc.record({ board, chain: fc.array(cell, { maxLength: 3 }) })],
  ['check-the-check', 'toFen', position],
  ['check-the-check', 'innocentPieces', position],
  ['check-the-check', 'ruleOn', fc.record({ position, square: cell })],
  ['jolly-jumpers', 'assess', fc.record({ values })],
  ['jolly-jumpers', 'scramble', fc.record({ values })],
  ['waldorf', 'resize', fc.record({ search, rows: number, columns: number })],
  ['waldorf', 'claim', fc.record({ search, from: cell, to: cell })],
  ['crypt-kicker', 'compose', fc.record({ lines, alphabet: text('abc', 26) })],
];

test.each(REQUESTS)(
  '%s %s gives a result or a reason, and never throws',
  (puzzle, action, requests) => {
    fc.assert(
      fc.property(requests, (request) => {
        const reply = engine.call('act', { puzzle, action, request });
        expect(reply.ok || reply.error.message).toSatisfy(
          (told) => told === true || told.endsWith('.'),
        );
        expect(reply.error?.message ?? '').not.toContain('has no action');
      }),
    );
  },
);

test('a position must be a whole board', () => {
  const reply = engine.call('act', {
    puzzle: 'check-the-check',
    action: 'toFen',
    request: { squares: ['k'] },
  });
  expect(reply.error.message).toContain('8 rows of 8 squares');
});
