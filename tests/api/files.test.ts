// Inputs as people have them, and texts that are no input at all.
import { describe, expect, test } from 'vitest';
import { engine } from './support.ts';

const lines = (...all) => `${all.flat().join('\n')}\n`;
const located = ({ error }) => error && `${error.line}:${error.column}: ${error.message}`;

function expectAnswer(puzzle, input, output) {
  for (const name of [puzzle, 'auto']) {
    const solved = engine.solve(name, input);
    expect(located(solved) ?? solved.output, name).toBe(output);
    expect(solved.notes).not.toEqual([]);
  }
}

const BOARD = ['-K-+', '+-o-', '-+-+', '+-+-'];
const RANKS = ['k.......', ...Array(6).fill('........'), 'R......K'];
const CELLS = RANKS.map((rank) => [...rank].join('\t').replaceAll('.', ''));
const FEN = 'k7/8/8/8/8/8/8/R6K';
const CHECK = 'Game #1: black king is in check.\n';
const GRID = ['CATQ', 'XOXQ', 'XXWQ'];

const SAMPLES = [
  ['checkers', ['4', ...BOARD], '1 2\n3 4\n'],
  ['check-the-check', RANKS, CHECK],
  ['jolly-jumpers', ['4 1 4 2 3'], 'Jolly\n'],
  ['wertyu', ['O S, GOMR'], 'I AM FINE\n'],
  ['waldorf', ['1', '', '3 4', ...GRID, '2', 'cat', 'cow'], '1 1\n1 1\n'],
  [
    'crypt-kicker',
    ['1', '', 'uif rvjdl cspxo gpy kvnqt pwfs uif mbaz eph'],
    'the quick brown fox jumps over the lazy dog\n',
  ],
];

const FRAMES = {
  'a heading for the output': (data) => ['Sample Input', data, 'Output for Sample Input', '?'],
  'numbered examples': (data) => ['Input example #1', data, 'Output example #1', '?'],
  'bold headings': (data) => ['**Input:**', data, '**Expected output:**', '?'],
  'a question around a fence': (data) => ['Why WA here?', '```', data, '```', 'Thanks!'],
  'headings in Spanish': (data) => [
    '## Entrada',
    '```',
    data,
    '```',
    '## Salida',
    '```',
    '?',
    '```',
  ],
  'a heading inside a fence': (data) => ['```', 'Input:', data, '```', 'Any idea?'],
  'a whole statement': (data) => [
    ...['Input', '', 'The input holds several cases, as below.', ''],
    ...['Output', '', 'For each case, print its answer.', ''],
    ...['Sample Input', '', data, '', 'Sample Output', '', '?'],
  ],
  "a forum's label": (data) => ['Code: Select all', '', data],
  'underlined headings': (data) => ['Sample Input', '============', data, 'Output:', '?'],
  'stdin and stdout': (data) => ['stdin:', data, 'stdout:', '?'],
  'a post with a program in it': (data) => [
    ...['```c', 'int main() { printf("?"); }', '```'],
    ...['Input:', '```', data, '```'],
  ],
  'a label': (data) => ['My test:', data],
  'a shell prompt': (data) => ['$ cat in.txt', data, '$'],
};

describe.each(SAMPLES)('%s', (puzzle, data, output) => {
  test.each(Object.entries(FRAMES))('is found inside %s', (_name, frame) => {
    expectAnswer(puzzle, lines(...frame(data)), output);
  });
});

test.each([
  ['waldorf', lines(GRID, '', 'cat', 'output device', 'long words', 'cow'), 4],
  ['waldorf', lines('CAT', 'ODO', 'WXY', '', 'cat', 'cow', 'dox', 'toy', '', 'act'), 5],
  ['waldorf', lines(GRID, '', 'cat  '.repeat(50_000)), 50_000],
  ['wertyu', lines('o s, gomr', 'the output is', 'ypfsu'), 3],
  ['wertyu', lines('Jrsf', '234 YP'), 2],
  ['wertyu', lines('Jr;;p yjrtr:', 'YPFSU'), 2],
])('%s takes no line of data for a heading or a label (%#)', (puzzle, input, answers) => {
  expect(engine.solve(puzzle, input).output.split('\n')).toHaveLength(answers + 1);
});

test('data may follow a heading on its line', () => {
  expectAnswer('jolly-jumpers', 'Input: 4 1 4 2 3\nOutput: Jolly\n', 'Jolly\n');
});

const spaced = (row, gap = ' ') => [...row].join(gap);
const ruled = (rule, rows) => [rule, ...rows.flatMap((row) => [row, rule])];

const SHAPES = {
  'spaced out': (rows) => rows.map((row) => spaced(row)),
  'with tabs': (rows) => rows.map((row) => spaced(row, '\t')),
  'with commas': (rows) => rows.map((row) => spaced(row, ',')),
  'with semicolons and padding': (rows) => rows.map((row) => `${spaced(row, ';')};;`),
  'quoted by a spreadsheet': (rows) => rows.map((row) => `"${spaced(row, '","')}"`),
  "as Python's lists": (rows) => rows.map((row) => `['${spaced(row, "', '")}']`),
  boxed: (rows) =>
    ruled(
      `${'+---'.repeat(rows[0].length)}+`,
      rows.map((row) => `| ${spaced(row, ' | ')} |`),
    ),
  'boxed in line characters': (rows) =>
    ruled(
      `├${'───┼'.repeat(rows[0].length - 1)}───┤`,
      rows.map((row) => `│ ${spaced(row, ' │ ')} │`),
    ),
  framed: (rows) => {
    const rule = `+${'-'.repeat(2 * rows[0].length + 1)}+`;
    return [rule, ...rows.map((row) => `| ${spaced(row)} |`), rule];
  },
};

test.each(Object.entries(SHAPES))('all three boards are read %s', (_name, shape) => {
  expectAnswer('checkers', lines(shape(BOARD)), '1 2\n3 4\n');
  expectAnswer('check-the-check', lines(shape(RANKS)), CHECK);
  expectAnswer('waldorf', lines(shape(GRID), '', 'cat', 'cow'), '1 1\n1 1\n');
});

test.each([
  ...[...'-_*0xo#□'].map((sign) => lines(RANKS.map((rank) => rank.replaceAll('.', sign)))),
  lines(RANKS.map((rank) => spaced(rank, ',').replaceAll('.', ''))),
  lines(
    RANKS.map((rank, row) => `${8 - row} | ${spaced(rank)}`),
    '    a b c d e f g h',
  ),
  lines(RANKS.map((rank, row) => `${8 - row}|${spaced(rank, '|').replaceAll('.', '_')}|`)),
  lines('White to move', '', RANKS, '', `FEN: ${FEN} w - - 0 1`),
  lines(FEN, '', RANKS),
  lines(CELLS),
  lines(CELLS.map((cells) => `${cells}\t`)),
  lines('\t'.repeat(7), CELLS, '\t'.repeat(7)),
  lines(
    spaced(' abcdefgh', '\t'),
    CELLS.map((cells, row) => `${8 - row}\t${cells}`),
  ),
  lines(
    'board = [',
    RANKS.map((rank) => `"${rank}",`),
    ']',
  ),
  `https://example.org/editor/${FEN}_w_-_-_0_1\n`,
  `[Event "?"]\n[Date "2020/01/02"]\n[FEN "${FEN} b - - 0 1"]\n\n*\n`,
  `${FEN} b - - bm Kb8; id "test 1";\n`,
  `>>> chess.Board("${FEN} b - - 0 1")\n`,
])('chess reads %j', (input) => expectAnswer('check-the-check', input, CHECK));

test('a full board with dashes is chess, and no word search', () => {
  const ranks = ['rnbqkbnr', 'pppppppp', ...Array(4).fill('--------'), 'PPPPPPPP', 'RNBQKBNR'];
  expectAnswer('check-the-check', lines(ranks), 'Game #1: no king is in check.\n');
});

test.each([
  lines('Animals', GRID, '', 'cat', 'cow'),
  lines('Animals', '', GRID, '', 'cat', 'cow'),
  lines('Find the animals!', GRID, '', 'Word list', '1. cat', '2. cow'),
  lines(GRID, '-----', '- cat', '- cow'),
  lines('Size: 3 x 4', GRID, 'Words: cat, cow'),
  lines('4 3', GRID, '', 'cat    cow'),
  lines('3,4', GRID, '2', 'cat', 'cow'),
  lines('cat, cow', '', GRID),
  lines(GRID, '', 'Words', 'cat', 'cow'),
  lines(GRID, 'WORDS', 'cat', 'cow'),
  lines(['CATQQ', 'XOXQQ', 'XXWQQ'], 'Words', 'cat', 'cow'),
  lines(['CATQQ', 'XOXQQ', 'XXWQQ'], 'WORDS', 'CAT', 'COW'),
  lines(['CATQQ', 'XOXQQ', 'XXWQQ'], 'WORDS', '', 'CAT', 'COW'),
  lines('Animals', GRID, 'FIND', 'cat', 'cow'),
  lines('WORDS', 'cat', 'cow', '', GRID),
  lines(GRID, '', 'cat cow'),
  lines(GRID, '', 'cat-cow'),
  lines('1', '', '3 4', GRID, '1', 'cat\tcow'),
  lines('Title: The input of a farm, in 2 words!', '1', '', '3 4', GRID, '2', 'cât', 'c. ow'),
  lines('cat', 'cow', '', GRID),
  lines(
    '  1 2 3 4',
    GRID.map((row, index) => `${index + 1} ${spaced(row)}`),
    'cat',
    'cow',
  ),
  lines(
    '  A B C D',
    GRID.map((row, index) => `${index + 1} ${spaced(row)}`),
    'cat',
    'cow',
  ),
  lines(
    GRID.flatMap((row) => [spaced(row), '']),
    'cat',
    'cow',
  ),
])('a word search is read from %j', (input) => expectAnswer('waldorf', input, '1 1\n1 1\n'));

test.each([
  ['check-the-check', lines(RANKS).replace('k.', 'kx'), '1:2: Found "x", but expected a dot'],
  ['check-the-check', lines(RANKS).replace('k', 'x'), '1:1: Found "x"'],
  ['check-the-check', lines(RANKS).replaceAll('.', '-').replace('R', 'T'), '8:1: Found "T"'],
  ['check-the-check', lines(CELLS).replace('R', 'T'), '8:1: Found "T"'],
  ['check-the-check', lines('2', RANKS), '1:1: The first line says 2 cases'],
  ['check-the-check', `${FEN.replace('R', 'X')} w\n`, '1:16: Found "X"'],
  ['check-the-check', '[Event "?"]\n\n1. e4 e5 2. Qh5\n', '3:1: Found the moves of a game'],
  ['check-the-check', `[FEN "${FEN}"]\n1... Kb8\n`, '2:1: Found the moves'],
  ['check-the-check', `position fen ${FEN} b - - 0 1 moves a8b8\n`, '1:1: Found the moves'],
  ['check-the-check', `[FEN "${FEN}"]\n{start} 1. Rb8+\n`, '2:1: Found the moves'],
  ['check-the-check', lines(FEN, 'FEN: rnbqkbnr/8/8', FEN), '2:6: This FEN has 3 ranks'],
  [
    'waldorf',
    lines(
      'cat',
      'cow',
      '',
      GRID.map((row) => spaced(row)),
      '',
      'Good luck',
    ),
    '1:1: Found words both',
  ],
  ['waldorf', lines('CATQ', 'XOX', 'XXWQ', 'QQQQ', '', 'cat'), '2:1: Row 2 has 3 letters'],
  ['waldorf', lines('CUTX', 'OX1X', 'WXXX', '', 'CUT', 'COW'), '2:3: Found "1"'],
  ['waldorf', lines('CUTX', 'OXX', 'WXXX', '', 'CUT', 'COW'), '2:1: Row 2 has 3 letters'],
  ['waldorf', lines('CUTX', 'OXXXX', 'WXXX', 'DOGX', '', 'CUT', 'DOG'), '2:1: Row 2 has 5'],
  ['waldorf', lines('CUTX', 'OXXX', 'WXXX', '', 'CUT', 'C0W'), '6:2: Found "0"'],
  ['waldorf', lines('CATQQ', 'XOXQQ', 'WORDS', 'HORSE'), '3:1: Cannot tell if "WORDS" is a row'],
  ['waldorf', lines('C A T', 'X 0 X', 'X X W', '', 'cat'), '2:3: Found "0"'],
  [
    'waldorf',
    lines(GRID, '', 'cat', '', 'HENA', 'OWLA', 'XXXA', '', 'hen'),
    '7:1: Found a second grid',
  ],
  ['waldorf', lines('1', '', '3 3', 'COW', 'XX', 'XXX', '1', 'COW'), '5:1: Row 2 has 2 letters'],
  ['jolly-jumpers', '4 1 4 2 3\n5 1 4 2 -1\n', '2:1: The first number of a line is the count'],
  ['checkers', lines('4', BOARD).replace('o', 'x'), '3:3: Found "x"'],
  ['waldorf', lines('5x4', GRID, '', 'cat'), '1:1: Found the number "5", but the grid has 3 rows'],
  ['waldorf', lines(GRID, '3', 'cat', 'cow'), '4:1: Found the number "3"'],
  ['waldorf', lines(GRID.map((row) => spaced(row))), '3:8: The input ends after the grid'],
])('%s points at the fault in %j, also with auto', (puzzle, input, message) => {
  expect(located(engine.solve(puzzle, input))).toContain(message);
  expect(located(engine.solve('auto', input))).toContain(message);
  expect(engine.detect(input)).toMatchObject({ candidates: [puzzle], readable: false });
});

test('the grid decides what is one word, and what only names the list', () => {
  const grid = ['WORDS', 'ICEXA', 'BOXXA', 'ICEBO'];
  expectAnswer('waldorf', lines(grid, '', 'Words', 'ice bo', 'ice box'), '1 1\n4 1\n2 1\n3 1\n');
  expectAnswer('waldorf', lines(grid, '', 'ice cream', 'b a x'), 'not found\nnot found\n');
  expectAnswer('waldorf', lines(grid, '', 'ice box lid'), 'not found\n');
});

test('WORDS is a row only if the list needs it', () => {
  const top = ['HORSE', 'XXXXQ'];
  expectAnswer('waldorf', lines(top, 'WORDS', 'HORSE'), '1 1\n');
  expectAnswer('waldorf', lines(top, 'WORDS', '', 'HORSE', 'ROW'), '1 1\n3 3\n');
  expectAnswer('waldorf', lines(top, 'WORDS', 'TIGER', '', 'HORSE', 'TIGER'), '1 1\n4 1\n');
  expectAnswer('waldorf', lines('HORSE, TIGER', '', top, 'WORDS', 'TIGER'), '1 1\n4 1\n');
  expect(engine.solve('waldorf', lines(top, 'WORDS', '', 'HORSE')).notes).toContainEqual(
    expect.objectContaining({ line: 3, message: expect.stringContaining('label') }),
  );
});

test('words of one length under a label are no second grid', () => {
  const square = ['cats', 'dogs', 'hens', 'pigs'];
  expectAnswer('waldorf', lines(square, '', 'Words', '', square), '1 1\n2 1\n3 1\n4 1\n');
  const input = lines('CATQQ', 'DOGQQ', 'HENQQ', 'QQQQQ', '', 'dog', '', 'cat', 'fox', 'owl');
  expectAnswer('waldorf', input, '2 1\n1 1\nnot found\nnot found\n');
});

test("a spreadsheet's empty rows are ranks, and boards may follow one another", () => {
  const board = CELLS.with(0, CELLS[1]).with(1, CELLS[0]);
  const output = CHECK + CHECK.replace('1', '2');
  expectAnswer('check-the-check', lines(board, CELLS[1], board), output);
});

test.each([',', ', ', ';', '; ', '\t'])(
  "a spreadsheet's empty cells may be parted by %j",
  (separator) => {
    const rows = RANKS.map((rank) => [...rank].join(separator).replaceAll('.', ''));
    expectAnswer('check-the-check', lines(rows), CHECK);
  },
);

test.each([0, 1])("a spreadsheet's boards keep their ranks, with gaps of %i rows", (gap) => {
  const cellsOf = (rank) => [...rank].join('\t').replaceAll('.', '');
  const [, EMPTY] = RANKS;
  const low = RANKS.with(0, EMPTY).with(1, RANKS[0]);
  const high = RANKS.with(7, EMPTY).with(6, RANKS[7]);
  const stacks = [
    [low, RANKS],
    [low, low],
    [RANKS, low, RANKS],
    ...(gap === 0 ? [[high, low, high]] : []),
  ];
  for (const boards of stacks) {
    const rows = boards.flatMap((board) => [...Array(gap).fill(EMPTY), ...board]).slice(gap);
    const input = Buffer.from(lines(rows.map(cellsOf)));
    const tidied = engine.call('tidy', { puzzle: 'check-the-check', input });
    const clean = lines(...boards.map((board) => [...board, '']), Array(8).fill(EMPTY));
    expect(located(tidied) ?? Buffer.from(tidied.input).toString().trim()).toBe(clean.trim());
  }
});

test('a Jolly line that is a number short is told just that', () => {
  const { message } = engine.solve('jolly-jumpers', '5 1 4 2 -1\n').error;
  expect(message).toMatch(/This line says 5, but has 4.$/);
});

test.each(['YJOD\nYRDY\nGOMR\n', 'YJOD\nYRDY\n\nGOMR\n', 'Input:\nYJOD\nYRDY\nGOMR\n'])(
  'typed lines of one length are no word search: %j',
  (input) => {
    expect(engine.detect(input)).toMatchObject({ candidates: ['wertyu'], clear: true });
  },
);

test('a typed line with a slip is no board of one square', () => {
  const input = 'O S, GOMR YPFAU/\n';
  expect(engine.detect(input).candidates).toEqual(['wertyu']);
  expect(located(engine.solve('checkers', input))).toContain('1:3: Found "S"');
});

test.each([
  ['YO,R:', 'TIME:'],
  ['MPYR: PL', 'NOTE: OK'],
  ['Mpyr:', 'Note:'],
  ['Title: O S', 'Rurkw: I A'],
])('a first typed line %j is no label', (typed, meant) => {
  expect(engine.solve('wertyu', lines(typed, 'JO')).output).toBe(lines(meant, 'HI'));
});

test.each([
  'Dear Sam,\n\nThanks for the parcel. See you on Friday!\n\nLove, Alex\n',
  'dear sam\nthanks for the parcel\n',
  'QZX ABC WLQQ DKA, FZX QBB.\n',
  '{"name": "x", "size": 3}\n',
])('auto refuses %j, and names the nearest problem', (input) => {
  expect(engine.solve('auto', input).error.message).toMatch(/not an input.*The nearest is/);
  expect(engine.detect(input).readable).toBe(false);
});

test.each([
  ['c', '#include <stdio.h>\nint main() { puts("Jolly"); }\n'],
  ['c', 'main(){int c;while((c=getchar())>0)putchar(c);}\n'],
  ['c++', '#include <bits/stdc++.h>\nint main() { printf("x"); }\n'],
  ['c++', '#include <stdio.h>\nint main() {\n  auto half = 0.5;\n}\n'],
  ['python', 'import sys\nfor line in sys.stdin:\n    print(line)\n'],
  ['python', 'n = int(input())\nprint(n)\n'],
  ['javascript', "const fs = require('fs');\nconsole.log(1);\n"],
  ['java', 'import java.util.*;\nclass A { public static void main(String[] a) {} }\n'],
])('a program in %s is known for one', (language, source) => {
  expect(engine.detect(source)).toMatchObject({ language, candidates: [] });
  for (const puzzle of ['auto', 'checkers', 'check-the-check', 'jolly-jumpers', 'waldorf']) {
    expect(engine.solve(puzzle, source).error.message).toContain('looks like a program');
  }
  const messages = engine.solve('wertyu', source).notes.map(({ message }) => message);
  expect(messages.join()).toContain('looks like a program');
});
