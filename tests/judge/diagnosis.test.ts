// A mistake is named only if it explains every output.
import { expect, test } from 'vitest';
import { hunt } from '../../wasm/judge/hunt.ts';
import { builtinProblem } from '../../wasm/judge/problems/builtin.ts';
import { bytes, engine, text } from '../api/support.ts';

/** A program that changes the right output. */
const changing = (puzzle, after) => (input) => after(engine.solve(puzzle, input).output);
const same = (output) => output;

async function mistakeOf(puzzle, program) {
  const runner = {
    run: async (input) => ({
      output: bytes(program(text(input))),
      errorText: '',
      ending: { kind: 'exit', status: 0 },
    }),
  };
  const problem = await builtinProblem(engine, puzzle);
  const { mistake } = await hunt(problem, runner, { seed: 1, seconds: 0.1 });
  return mistake?.id ?? null;
}

function pastedMistakeOf(puzzle, program) {
  const { traps, all } = engine.call('traps', { puzzle, withGenerated: true });
  const output = all
    ? program(text(all))
    : traps.map(({ fileName, input }) => `== ${fileName}\n${program(text(input))}`).join('');
  const graded = engine.call('grade', { puzzle, withGenerated: true, output: bytes(output) });
  return graded.mistake?.id ?? null;
}

const minusOne = (digits) => digits - 1;

test.each([
  ['waldorf', 'blank-line-at-end', (output) => `${output}\n`],
  ['waldorf', 'counts-from-zero', (output) => output.replace(/\d+/g, minusOne)],
  ['check-the-check', 'numbered-from-zero', (output) => output.replace(/\d+/g, minusOne)],
  ['checkers', 'column-before-row', (output) => output.replace(/(\d+) (\d+)/g, '$2 $1')],
  ['jolly-jumpers', 'capital-j', (output) => output.replaceAll('jolly', 'Jolly')],
  ['crypt-kicker', 'no-blank-line', (output) => output.replaceAll('\n\n', '\n')],
  ['wertyu', 'backslash-missing', (output) => output.replaceAll(']', '\\')],
  ['wertyu', 'no-output', () => ''],
  // Each of these agrees with a known mistake on some inputs, but not on all.
  ['waldorf', null, (output) => `${output.replace(/\d+/g, minusOne)}\n`],
  ['wertyu', null, (output) => output.replaceAll(']', '\\').replaceAll('V', 'B')],
  ['jolly-jumpers', null, (output) => output.replace('jolly', 'Jolly')],
])('%s: both routes name %s', async (puzzle, id, change) => {
  const program = changing(puzzle, change);
  expect(await mistakeOf(puzzle, program)).toBe(id);
  expect(pastedMistakeOf(puzzle, program)).toBe(id);
});

test('a right output gets no diagnosis, and nor do the traps alone', () => {
  expect(pastedMistakeOf('jolly-jumpers', changing('jolly-jumpers', same))).toBeNull();
  expect(engine.call('grade', { puzzle: 'wertyu', output: bytes('') }).mistake).toBeNull();
});
