import { Chess } from 'chess.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytes, CASES, engine, text } from './support.ts';

test('text gives text, and bytes give bytes', () => {
  expect(engine.solve('jolly-jumpers', '4 1 4 2 3\n')).toEqual({
    ok: true,
    output: 'Jolly\n',
    notes: [],
  });
  expect(engine.solve('10038', bytes('2 1 3\n')).output).toEqual(bytes('Not jolly\n'));
});

test('bad input and bad requests are values', () => {
  expect(engine.solve('checkers', '4\n-K-+\n+-o\n')).toMatchObject({
    ok: false,
    error: { kind: 'unreadable', line: 3, column: 1 },
  });
  expect(engine.solve('sudoku', '1').error.kind).toBe('usage');
  expect(engine.call('splice', { puzzle: 'checkers', input: bytes('') }).error.message).toContain(
    '"index"',
  );
});

test.each(CASES)('$puzzle/$name gives its output, also with auto', ({ puzzle, input, output }) => {
  expect(text(engine.solve(puzzle, input).output)).toBe(output);
  expect(text(engine.solve('auto', input).output)).toBe(output);
});

test('chess agrees with chess.js', () => {
  const squares = fc.uniqueArray(fc.nat(63), { minLength: 2, maxLength: 24, size: 'max' });
  const pieces = fc.array(fc.constantFrom(...'pnbrqPNBRQ'), { minLength: 22, maxLength: 22 });
  const property = fc.property(squares, pieces, (places, others) => {
    const board = Array(64).fill('.');
    const oracle = new Chess();
    oracle.clear();
    const nameOf = (index) => 'abcdefgh'[index % 8] + (8 - Math.floor(index / 8));
    for (const [order, index] of places.entries()) {
      board[index] = ['K', 'k', ...others][order];
      const type = board[index].toLowerCase();
      oracle.put({ type, color: type === board[index] ? 'b' : 'w' }, nameOf(index));
    }

    const white = oracle.isAttacked(nameOf(places[0]), 'b');
    const black = oracle.isAttacked(nameOf(places[1]), 'w');
    const verdict = ['no king is', 'white king is', 'black king is', 'both kings are'][
      white + 2 * black
    ];
    const input = board.join('').replace(/.{8}/g, '$&\n');
    expect(engine.solve('check-the-check', input).output).toBe(`Game #1: ${verdict} in check.\n`);
  });
  fc.assert(property, { numRuns: 3000 });
});
