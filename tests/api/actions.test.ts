// The edits and moves that each puzzle offers.
import { expect, test } from 'vitest';
import { engine } from './support.ts';

const act = (puzzle, action, request) => engine.call('act', { puzzle, action, request });
const cell = (row, column) => ({ row, column });

const board = { squares: ['-K-+-', '+-o-+', '-+-+-', 'K-+-+', '-+-+-'] };
const position = { squares: ['k.......', ...Array(6).fill('........'), 'R......K'] };
const search = { letters: ['cat', 'xxo'], words: ['cat', 'dog', 'ot'] };
const cat = { word: 0, placement: { start: cell(0, 0), direction: { down: 0, right: 1 } } };
const ot = { word: 2, placement: { start: cell(1, 2), direction: { down: -1, right: 0 } } };
const overCat = { from: cell(0, 2), to: cell(0, 0) };

test.each([
  ['checkers', 'advance', { board, chain: [cell(3, 0)], square: cell(0, 1) }, [cell(0, 1)]],
  [
    'checkers',
    'advance',
    { board, chain: [cell(0, 1)], square: cell(2, 3) },
    [cell(0, 1), cell(2, 3)],
  ],
  ['checkers', 'assess', { board, chain: [cell(0, 1), cell(2, 3)] }, { won: true, left: 0 }],
  ['checkers', 'assess', { board, chain: [cell(3, 0)] }, { won: false, lostAt: 0 }],
  ['check-the-check', 'ruleOn', { position, square: cell(7, 0) }, { right: true }],
  ['waldorf', 'assess', { search, found: [], stroke: null }, { found: [], unfound: [cat, ot] }],
  ['waldorf', 'assess', { search, found: [], stroke: overCat }, { found: [cat], unfound: [ot] }],
])('%s %s gives its result (%#)', (puzzle, action, request, result) => {
  expect(act(puzzle, action, request).result).toMatchObject(result);
});

test('the starting position is the usual one', () => {
  const start = act('check-the-check', 'startingPosition', position).result;
  expect(act('check-the-check', 'toFen', start).result).toMatch(
    'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w',
  );
});

test('each way to choose an alphabet gives all 26 letters', () => {
  const alphabet = (action, request) => act('crypt-kicker', action, request).result;
  expect(alphabet('shiftedAlphabet', 25)).toBe('zabcdefghijklmnopqrstuvwxy');
  expect(alphabet('keywordAlphabet', 'Ze bra-a!')).toBe('zebracdfghijklmnopqstuvwxy');
  expect([...alphabet('randomAlphabet', 5)].sort().join('')).toBe('abcdefghijklmnopqrstuvwxyz');
  expect(alphabet('randomAlphabet', 5)).not.toBe(alphabet('randomAlphabet', 6));
});

test.each([
  ['checkers', 'resize', { board, size: 0 }, '1 to 4096 squares'],
  ['checkers', 'resize', { board: { squares: ['-+', '+'] }, size: 4 }, 'no usable "squares"'],
  ['checkers', 'place', { board, square: cell(0, 0), piece: 'K' }, 'never used'],
  ['checkers', 'place', { board, square: cell(9, -1), piece: 'K' }, 'only on the board'],
  ['checkers', 'layJump', { board, from: cell(0, 1), to: cell(-2, 3) }, 'stay on the board'],
  ['checkers', 'graphOf', { board, square: cell(-1, 0) }, 'off the board'],
  ['checkers', 'assess', { board, chain: [cell(9, 9)] }, 'Pick a king'],
  ['checkers', 'advance', { board, chain: [cell(0, 1)], square: cell(2, 1) }, 'along a diagonal'],
  ['check-the-check', 'toFen', { squares: ['k'] }, '8 rows of 8 squares'],
  ['check-the-check', 'ruleOn', { position, square: cell(8, 8) }, 'square is empty'],
  ['jolly-jumpers', 'assess', { values: BigInt64Array.of(1n, 9n) }, 'not jolly in any order'],
  ['jolly-jumpers', 'assess', { values: new BigInt64Array(13) }, 'at most 12'],
  ['jolly-jumpers', 'scramble', { values: BigInt64Array.of(1n, 2n) }, 'jolly in every order'],
  ['waldorf', 'resize', { search, rows: 3, columns: -1 }, '1 to 4096 letters'],
  ['waldorf', 'claim', { search, from: cell(0, 0), to: cell(1, 2) }, 'row, a column or a diagonal'],
  ['waldorf', 'claim', { search, from: cell(0, 0), to: cell(0, 3) }, 'inside the grid'],
  ['waldorf', 'assess', { search, found: [cat], stroke: overCat }, 'found that word already'],
  ['waldorf', 'assess', { search: { ...search, words: ['z'] }, found: [] }, 'needs 1 to 100'],
  ['waldorf', 'assess', { search: { ...search, words: [''] }, found: [] }, 'at least one letter'],
  ['crypt-kicker', 'compose', { lines: ['a'], alphabet: 'abc' }, 'each of the 26 letters'],
  ['crypt-kicker', 'shiftedAlphabet', 26, '0 to 25'],
  ['wertyu', 'deal', null, 'has no action "deal"'],
])('%s %s is refused with its reason (%#)', (puzzle, action, request, reason) => {
  expect(act(puzzle, action, request).error.message).toContain(reason);
});
