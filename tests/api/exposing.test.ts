// The known mistakes: an input for each, and which of them an input exposes.
import { describe, expect, test } from 'vitest';
import { bytes, engine, PUZZLES } from './support.ts';

function exposures(puzzle, input) {
  const { mistakes } = engine.call('mistakes', { puzzle, input: bytes(input) });
  return Object.fromEntries(mistakes.map(({ id, exposure }) => [id, exposure]));
}

describe.each(PUZZLES)('%s', (puzzle) => {
  test.each(engine.call('mistakes', { puzzle }).mistakes)('$label', ({ id, inMethod }) => {
    const exposed = engine.call('expose', { puzzle, mistake: id });
    const { input, caseIndex, method, step } = exposed;
    const verdictOn = (output) => engine.call('judge', { puzzle, input, output: bytes(output) });

    expect(engine.solve(puzzle, input, { strict: true }).ok).toBe(true);
    expect(input.length).toBeLessThan(220);
    expect(verdictOn(exposed.rightOutput).verdict).toBe('accepted');
    expect(verdictOn(exposed.wrongOutput).verdict).not.toBe('accepted');

    const { trace } = engine.call('trace', { puzzle, input, index: caseIndex, method });
    expect(exposed.instead !== null).toBe(inMethod);
    expect(step).toBeGreaterThanOrEqual(inMethod ? 1 : trace.total);
    expect(step).toBeLessThanOrEqual(trace.total);
  });
});

test('marking visited squares comes first, and parts at the jump back to a square', () => {
  const [{ id, label }] = engine.call('mistakes', { puzzle: 'checkers' }).mistakes;
  const { input, step, wrongOutput } = engine.call('expose', { puzzle: 'checkers', mistake: id });
  const { steps } = engine.call('trace', { puzzle: 'checkers', input, index: 0, method: 0 }).trace;
  expect([label, wrongOutput]).toEqual(['Mark visited squares', 'impossible\n']);
  const { event, square } = steps[step - 1];
  expect(event).toBe('jump');
  expect(square).not.toEqual(steps[0].square);
  expect(steps.slice(0, step)).toContainEqual(expect.objectContaining({ event: 'arrive', square }));
});

test('an input exposes the mistakes that it can tell from a right program', () => {
  expect(exposures('jolly-jumpers', '1 5\n3 1 2 3\n')).toMatchObject({
    'one-number': 'always',
    'repeats-allowed': 'always',
    'zero-allowed': 'never',
  });
  // The word runs east, so only one of the eight directions is missed.
  expect(exposures('waldorf', '1\n\n1 2\nab\n1\nab\n')).toMatchObject({
    'one-direction-missing': 'sometimes',
    'no-diagonals': 'never',
  });
});

test('an input is tried only on the mistakes that its judge minds', () => {
  const [atUva, atKattis] = ['jolly-jumpers', 'jollyjumpers'].map((judge) =>
    Object.keys(exposures(judge, '1 5\n')),
  );
  expect(atUva.filter((id) => !atKattis.includes(id))).toEqual([
    'capital-j',
    'blank-line-at-end',
    'trailing-space',
    'no-final-line-break',
    'blank-line-between',
  ]);
});

test('a lenient form is tried as the judge would write it, and an illegal case is refused', () => {
  expect(exposures('check-the-check', 'k7/8/1N6/8/8/8/8/7K\n')['knights-ignored']).toBe('always');
  const reply = engine.call('mistakes', { puzzle: 'waldorf', input: bytes('1\n\n1 1\na\n1\nb\n') });
  expect(reply.error.message).toContain('could send');
  expect(engine.call('expose', { puzzle: 'wertyu', mistake: 'x' }).error.message).toContain('"x"');
});
