// An edit rewrites its own case, and no other byte.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bytes, CASES, engine, text } from './support.ts';

function splice(puzzle, input, index, remove, ...insert) {
  const reply = engine.call('splice', { puzzle, input: bytes(input), index, remove, insert });
  return reply.ok ? text(reply.input) : reply.error.message;
}

function casesOf(puzzle, input) {
  const request = { puzzle, input: bytes(input), focus: null };
  const { judged } = engine.call('outline', request);
  return Array.from(judged, (_, index) => engine.call('inspect', { ...request, index }).case);
}

const act = (puzzle, action, request) => engine.call('act', { puzzle, action, request }).result;
const KINGS = 'k7/8/8/8/8/8/8/7K';
const ROOK = 'k7/8/8/8/8/8/8/R6K';
const [withRook] = casesOf('check-the-check', ROOK);

test('a letter changes in one case of a loosely written file', () => {
  const file = (letter) =>
    `\ufeffSample Input\r\n3\r\n1  2\r\na b \r\n1\r\nab\r\n\r\n\r\n1 2\r\nc ${letter}\r\n1\r\nc\r\n` +
    '1 1\r\n\u00a0e\r\n1\r\ne\r\nSample Output\r\n1 1\r\n';
  expect(splice('waldorf', file('d'), 1, 1, { letters: ['cz'], words: ['c'] })).toBe(file('z'));
});

test('a FEN stays a FEN, with the text around it, and so does its copy', () => {
  const file = (second) => `${KINGS} w - - 0 1\n[FEN "${second} b - - 3 9"]\n`;
  expect(splice('check-the-check', file(KINGS), 1, 1, withRook)).toBe(file(ROOK));
  expect(splice('check-the-check', `${ROOK}\n`, 1, 0, withRook)).toBe(`${ROOK}\n\n${ROOK}\n`);
});

test.each(CASES.filter(({ name }) => /boxed|framed|circles|labelled/.test(name)))(
  'a piece is put into $puzzle/$name and taken out, which leaves the file as it was',
  ({ puzzle, input }) => {
    const file = text(input);
    const [before] = casesOf(puzzle, file);
    const [empty, piece] = puzzle === 'checkers' ? '+o' : '.n';
    const [top, ...others] = before.squares;
    const after = { squares: [top.replace(empty, piece), ...others] };

    const edited = splice(puzzle, file, 0, 1, after);
    expect(casesOf(puzzle, edited)).toEqual([after]);
    expect(edited.split('\n')).toHaveLength(file.split('\n').length);
    expect(splice(puzzle, edited, 0, 1, before)).toBe(file);
  },
);

test('adding or deleting a case keeps the count true, and the others as they were', () => {
  const two = '2\n[1, 5]\n 2  1 2\n';
  const values = BigInt64Array.of(7n);
  expect(splice('jolly-jumpers', two, 1, 0, { values })).toBe('3\n[1, 5]\n 1 7\n2  1 2\n');
  expect(splice('jolly-jumpers', two, 1, 1)).toBe('1\n[1, 5]\n');
  expect(splice('crypt-kicker', 'ab\r\n\r\n\r\ncd', 1, 0, { lines: ['x'] })).toBe(
    'ab\r\n\r\n\r\nx\r\n\r\ncd',
  );
});

test('any edit of any sample gives the wanted cases, and keeps a section after them', () => {
  const samples = CASES.filter(({ input }) => input.length < 2000 && !input.includes(0));
  const edits = fc.record({ sample: fc.constantFrom(...samples), at: fc.nat(), kind: fc.nat(3) });
  const property = fc.property(edits, ({ sample: { puzzle, input }, at, kind }) => {
    const file = `${text(input).trimEnd()}\nSample Output\n?\n`;
    const cases = casesOf(puzzle, file);
    const index = at % cases.length;
    const [fresh] = casesOf(puzzle, splice(puzzle, '', 0, 0, null));
    const edit = [[1, fresh], [0, fresh], [0, cases[index]], [1]][kind];
    fc.pre(kind === 0 || (puzzle !== 'checkers' && (kind < 3 || cases.length > 1)));

    // An empty last line cannot be told from the one above a heading.
    fc.pre(cases.toSpliced(index, ...edit).at(-1).line !== '');

    const edited = splice(puzzle, file, index, ...edit);
    expect(edited).toMatch(/\nSample Output\n\?\n$/);
    expect(casesOf(puzzle, edited)).toEqual(cases.toSpliced(index, ...edit));
  });
  fc.assert(property, { numRuns: 1500 });
});

test('an edit is refused if other cases would read differently', () => {
  expect(splice('crypt-kicker', '1\n\nab\n', 0, 1, { lines: ['a', '', 'b'] })).toContain(
    'That edit would',
  );
  expect(
    splice('check-the-check', `${KINGS}\n`, 0, 1, { squares: Array(8).fill('........') }),
  ).toContain('an empty board ends the input');
});

test('a curly apostrophe costs no text', () => {
  expect(splice('crypt-kicker', '1\n\nab\n', 0, 1, { lines: ['don’t'] })).toBe("1\n\ndon't\n");
  expect(act('wertyu', 'reword', { typed: { line: '' }, plain: 'i don’t know' })).toEqual({
    line: 'o fpmy lmpe',
    warning: 'There is no key to the right of the apostrophe, so it is left out.',
  });
  const { warning } = act('wertyu', 'reword', { typed: { line: '' }, plain: 'Hello Mum' });
  expect(warning).toContain('"M" comes back as "m"');
});

test('the maker splits at spaces, unless the list has commas or line breaks', () => {
  const wordsOf = (words) => act('waldorf', 'build', { words, seed: 1, level: 'easy' }).words;
  expect(wordsOf('apple banana cherry\n')).toEqual(['apple', 'banana', 'cherry']);
  expect(wordsOf('ice cream, pie')).toEqual(['icecream', 'pie']);
});

test('a fix is suggested for a forgotten count, and for a board after the closing one', () => {
  const suggest = (puzzle, input) => {
    const { fix } = engine.call('suggest', { puzzle, input: bytes(input) });
    return fix && { automatic: fix.automatic, input: text(fix.input) };
  };
  expect(suggest('jolly-jumpers', '[1, 4, 2, 3]\n2 1 2\n[1, 5]\n')).toEqual({
    automatic: false,
    input: '4 [1, 4, 2, 3]\n2 1 2\n2 [1, 5]\n',
  });
  expect(suggest('jolly-jumpers', '4 1 4 2 3\n')).toBeNull();
  expect(suggest('jolly-jumpers', '4 1 4 2 3\n5 1 4 2 -1\n')).toBeNull();
  expect(suggest('jolly-jumpers', '1 4 2 3\n3 1 2\n').input).toBe('4 1 4 2 3\n3 3 1 2\n');
  expect(suggest('jolly-jumpers', '1 x 2\n')).toBeNull();

  const closing = '........\n'.repeat(8);
  expect(suggest('check-the-check', `${KINGS}\n\n${closing}${ROOK}`)).toEqual({
    automatic: true,
    input: `${KINGS}\n\n${ROOK}\n\n${closing}`,
  });
  expect(suggest('check-the-check', `${KINGS}\n\n${closing}Thanks!\n`)).toBeNull();
});

test('any king of a winnable board can be picked', () => {
  const input = bytes('4\n-K-+\n+-o-\n-+-+\nK-+-\n');
  const { evidence } = engine.call('inspect', { puzzle: 'checkers', input, index: 0, focus: 12 });
  expect(evidence.summary).toContain('The king on 4 1 can never jump');
});

test('a reply with a very long list has every item', () => {
  const words = Array.from({ length: 10_001 }, (_, index) => (index % 2 ? 'b' : 'ab'));
  const input = bytes(`1\n\n1 2\nab\n${words.length}\n${words.join('\n')}\n`);
  const reply = engine.call('inspect', { puzzle: 'waldorf', input, index: 0, focus: null });
  expect(reply.case.words).toEqual(words);
  expect(reply.evidence.placements.map(({ start }) => start.column)).toEqual(
    words.map((word) => 2 - word.length),
  );
});
