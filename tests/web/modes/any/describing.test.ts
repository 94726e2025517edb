// What the boxes make of a problem, alone and on top of a package.
import { expect, test } from 'vitest';
import { ProblemFault } from '../../../../wasm/judge/problem.ts';
import { EMPTY_PROBLEM, sample } from '../../../../wasm/judge/problems/description.ts';
import { BLANK } from '../../../../wasm/judge/problems/own-problem.ts';
import { describeProblem, rulesOf } from '../../../../web/src/modes/any/describing.ts';

const JURY = { name: 'accepted/a.py', language: 'python', source: 'print(input())\n' };
const boxes = { ...BLANK, input: '1\n', output: '1\n', reference: { source: JURY.source } };
const description = {
  ...EMPTY_PROBLEM,
  isVetted: true,
  references: [JURY],
  tests: [sample('sample/1', '1\n', '1\n')],
};

function described(changes, opened?) {
  const format = { text: '', isGuess: true };
  return describeProblem({ ...boxes, ...changes }, { format, languageOf: () => 'python', opened });
}

test("a package's boxes add nothing to it until they are changed", () => {
  expect(described({}, { description, boxes })).toMatchObject({
    ...description,
    title: 'Untitled problem',
  });
});

test("a reference of the user's own is not trusted as a jury's is", () => {
  const own = described({ reference: { source: 'print(1)\n' } }, { description, boxes });
  expect(own).toMatchObject({ isVetted: false, references: [{ source: 'print(1)\n' }] });
});

test("a checker of the user's own leaves the jury's solutions trusted", () => {
  const own = described({ checker: { source: 'exit(42)\n' } }, { description, boxes });
  expect([own.isVetted, own.checker.followsKattis]).toEqual([true, undefined]);
});

test("a tolerance replaces only a package's tolerances", () => {
  const flags = ['float_absolute_tolerance', '1', 'case_sensitive'];
  const tests = [{ ...description.tests[0], flags: ['space_change_sensitive'] }];
  const opened = { description: { ...description, flags, tests }, boxes };
  expect(described({ tolerance: '0.5' }, opened)).toMatchObject({
    flags: ['case_sensitive', 'float_tolerance', '0.5'],
    tests: [{ flags: ['space_change_sensitive', 'float_tolerance', '0.5'] }],
  });
});

test.each(['1e-6', ' 0,000001 ', '10^-6', '10^{-6}'])('%s is a tolerance', (tolerance) => {
  expect(described({ tolerance }).flags).toEqual(['float_tolerance', '0.000001']);
});

test.each([{ tolerance: 'close' }, { seconds: '0' }, { seconds: '61' }])(
  "%o is the problem's fault",
  (changes) => expect(() => described(changes)).toThrow(ProblemFault),
);

test('the rules change with a sample, but not with the name or the program', () => {
  expect(rulesOf({ ...boxes, name: 'Echo', program: JURY })).toBe(rulesOf(boxes));
  expect(rulesOf({ ...boxes, output: '2\n' })).not.toBe(rulesOf(boxes));
});
