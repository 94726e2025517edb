// Verdicts follow the judge that is named, and say no more than is known.
import { expect, test } from 'vitest';
import { bytes, engine, PUZZLES, text } from './support.ts';

const TWO = '1 5\n2 1 5\n';
const MIB = 1024 * 1024;

const judge = (puzzle, input, output) =>
  engine.call('judge', { puzzle, input: bytes(input), output: Buffer.from(output) });

test.each([
  ['Jolly\nNot jolly\n', 'accepted', 'accepted'],
  ['Jolly\r\nNot jolly\r\n', 'accepted', 'accepted'],
  ['Jolly\nNot jolly', 'presentation error', 'accepted'],
  ['Jolly  Not\tjolly \n\n', 'presentation error', 'accepted'],
  ['JOLLY\nnot Jolly\n', 'wrong answer', 'accepted'],
  ['Jolly\nNotjolly\n', 'presentation error', 'wrong answer'],
  ['Jolly\nJolly\n', 'wrong answer', 'wrong answer'],
  [Buffer.from('Jolly\nNot jolly\n', 'utf16le'), 'wrong answer', 'wrong answer'],
  ['\ufeffJolly\nNot jolly\n', 'wrong answer', 'wrong answer'],
])('a run that prints %j is %s at UVa and %s at Kattis', (output, uva, kattis) => {
  expect(judge('jolly-jumpers', TWO, output).verdict).toBe(uva);
  expect(judge('jollyjumpers', TWO, output).verdict).toBe(kattis);
});

test('a saved output is decoded and may lack its last line break, with a note', () => {
  const checked = engine.check('10038', TWO, Buffer.from('\ufeffJolly\r\nNot jolly', 'utf16le'));
  expect(checked.verdict).toBe('accepted');
  expect(checked.outputNotes).toMatchObject([
    { message: expect.stringContaining('UTF-16') },
    { line: 2, column: 10, message: expect.stringContaining('UVa wants it') },
  ]);
  expect(engine.check('kattis-wertyu', 'JO  U\n', 'hi y').verdict).toBe('accepted');
});

test.each([
  ['10038', TWO, 'Jolly Not jolly\n', 'found a space, but expected the end of the line'],
  ['10038', TWO, 'JollyNot jolly\n', 'found "Not jolly", but expected the end of the line'],
  ['wertyu', '  \n', 'AA\n', 'Found "AA", but expected a line of spaces.'],
  ['wertyu', '  \nS\n', 'A\n', 'found "A", but expected a space'],
  ['wertyu', 'S\n  \nD\n', 'A\n??\nS\n', 'Found "??", but expected a line of spaces.'],
  ['wertyu', 'S\n  \n', 'A\n', 'found the end of the output, but expected a space'],
  ['wertyu', 'S\nD\n', '  \nS\n', 'Found a line of spaces, but expected "A"'],
])('%s: for %j, the output %j is told: %s', (puzzle, input, output, message) => {
  expect(engine.check(puzzle, input, output).fault.message).toContain(message);
});

test('an output that is cut at 64 MiB is not blamed for the cut', () => {
  const boards = 'k7/8/8/8/8/8/8/7K\n'.repeat(1_900_000);
  const { output } = engine.solve('check-the-check', bytes(boards));
  expect(output.length).toBeGreaterThan(64 * MIB);

  const checked = engine.check('check-the-check', boards, output);
  expect(checked).toMatchObject({ verdict: 'not judged', fault: null });
  expect(checked.summary).toContain('first 64 MiB');
}, 120_000);

test('a huge wrong output is not handed back whole', () => {
  const checked = engine.check('checkers', '4\n-K-+\n+-o-\n-+-+\n+-+-\n', new Uint8Array(64 * MIB));
  expect(checked.verdict).toBe('wrong answer');
  expect(checked.fault.given.length).toBeLessThan(MIB);
});

test('a trap\'s pasted output may hold "== "', () => {
  const [first, second] = engine.call('traps', { puzzle: 'checkers' }).traps;
  const output = `== ${first.fileName}\nx == 1\nimpossible\n== ${second.fileName}\nimpossible\n`;
  const { results } = engine.call('grade', { puzzle: 'checkers', output: bytes(output) });
  expect(results.slice(0, 2)).toMatchObject([
    { mark: 'wrong', output: 'x == 1\nimpossible\n' },
    { mark: 'right' },
  ]);
});

test('traps that do not fit into one input are graded one by one', () => {
  const puzzle = 'jollyjumpers';
  const { traps, all } = engine.call('traps', { puzzle });
  const sections = traps.map(
    ({ fileName, input }) => `== ${fileName}\n${engine.solve(puzzle, text(input)).output}`,
  );
  const { results } = engine.call('grade', { puzzle, output: bytes(sections.join('')) });
  expect(all).toBeNull();
  expect(results.map(({ mark }) => mark)).toEqual(traps.map(() => 'right'));
});

test.each([
  ['jolly-jumpers', '3 0 1 900000\n', 'a difference above 4,000'],
  ['jollyjumpers', '3 0 1 9000\n', null],
  ['crypt-kicker', '1\n\n ab\n', 'a line that starts with a space'],
  ['wertyu', `${'S'.repeat(251)}\n`, 'a line of more than 250 characters'],
  ['wertyu', 'S\n', null],
])('%s: what the judge seems not to send is named', (puzzle, input, unusual) => {
  expect(engine.call('tame', { puzzle, input: bytes(input) }).unusual).toBe(unusual);
});

test.each(PUZZLES)('a tamed input of %s is legal and ordinary', (puzzle) => {
  for (let seed = 0; seed < 20; seed++) {
    const { input } = engine.generate(puzzle, { seed, kind: seed < 2 ? 'max' : 'tricky' });
    const tamed = engine.call('tame', { puzzle, input: bytes(input) });
    expect(engine.solve(puzzle, text(tamed.input), { strict: true }).ok).toBe(true);
    expect(engine.call('tame', { puzzle, input: tamed.input }).unusual).toBeNull();
  }
});
