// `compare`, `verify`, and a path in place of a puzzle, with real programs.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { jumpboard, scratchFolder } from '../api/support.ts';

/** The problem is to print a largest item's place in a list. */
const READ = 'input()\na = list(map(int, input().split()))\n';
const FIRST = `${READ}print(a.index(max(a)) + 1)`;
const LAST = `${READ}print(len(a) - a[::-1].index(max(a)))`;
const POSITIVE = `${READ}print(a.index(max(a)) + 1 if max(a) > 0 else 0)`;
const FORMAT = 'n\na[n]\n1 <= n <= 50\n-9 <= a <= 9\n';

const CHECKER = `#include "read.h"
int main(int argc, char** argv) {
  int a[99], n, given, best;
  FILE* input = fopen(argv[1], "r");
  n = next(input);
  for (int i = 1; i <= n; i++) a[i] = next(input);
  given = next(stdin);
  best = next(fopen(argv[2], "r"));
  if (given >= 1 && given <= n && a[given] == a[best]) return 42;
  char path[99];
  sprintf(path, "%sjudgemessage.txt", argv[3]);
  fprintf(fopen(path, "w"), "item %d is not the largest", given);
  return 43;
}`;

const PACKAGE = {
  'best/problem.yaml': 'name: Best\nvalidation: custom',
  'best/data/sample/1.in': '3\n1 5 2\n',
  'best/data/sample/1.ans': '2\n',
  'best/data/secret/2.in': '4\n-3 -1 -1 -7\n',
  'best/data/secret/2.ans': '2\n',
  'best/input_validators/a.ctd': 'INT(1, 50, n) NEWLINE REP(n, SPACE) INT(-9, 9) END NEWLINE',
  'best/output_validators/check/check.c': CHECKER,
  'best/output_validators/check/read.h':
    '#include <stdio.h>\nint next(FILE* f) { int x; return fscanf(f, "%d", &x) == 1 ? x : 0; }',
  'best/submissions/accepted/first.py': FIRST,
  'best/submissions/accepted/last.py': LAST,
  'best/submissions/wrong_answer/positive.py': POSITIVE,
};

function inFolder(files) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const run = (line, input) => jumpboard(line.split(' '), input, { cwd });
  return Object.assign(run, { read: (name) => readFileSync(join(cwd, name), 'utf8') });
}

const OWN = {
  'first.py': FIRST,
  'last.py': LAST,
  'positive.py': POSITIVE,
  'a.in': '4\n1 5 2 2\n',
  format: FORMAT,
};

test('compare guesses a format, shows it, and says that the programs disagree', () => {
  const run = inFolder(OWN);
  const { status, stdout, stderr } = run('compare last.py first.py a.in --seed 1');
  expect(status).toBe(1);
  expect(stderr).toMatch(/guessed from the tests[\s\S]*--format FILE/);
  expect(stdout).toMatch(
    /the reference's output[\s\S]*two programs disagree.*\n.*may not be legal/,
  );
});

test('a pass on a guessed format asks for the constraints', () => {
  const { status, stdout } = inFolder(OWN)('compare first.py first.py a.in --seconds 0.5');
  expect(status).toBe(0);
  expect(stdout).toMatch(/stays near the samples' sizes and values.*statement's constraints/);
});

test('compare takes a format, and saves the input', () => {
  const run = inFolder(OWN);
  const { status, stdout, stderr } = run(
    'compare positive.py first.py --format format --seed 1 --save b.in',
  );
  expect([status, stderr, run.read('b.in')]).toEqual([1, '', '1\n0\n']);
  expect(stdout).not.toContain('may not be legal');
});

test.each(['t/a.in t/a.out', 't'])('compare finds the output of each sample in %s', (samples) => {
  const run = inFolder({ ...OWN, 't/a.in': '2\n7 7\n', 't/a.out': '1\n' });
  expect(run(`compare last.py first.py ${samples}`)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Input 1 failed. It came from the sample/),
  });
});

test.each([
  ['compare last.py a.in', /^a.in: it is not named as C/],
  ['compare last.py first.py b.out', /^b.out: it is named as an output/],
  ['stress a.in last.py', /^a.in: a problem is a folder/],
  ['stress bset last.py', /no puzzle called "bset".* Or give the path of a problem/],
])('%s is refused', (line, message) => {
  expect(inFolder(OWN)(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("compare gives status 2 for the problem's own faults", () => {
  const run = inFolder({ ...OWN, 'a.ans': '3\n', bad: 'n\n1 <= n <= k\n' });
  const wrong = run('compare last.py first.py a.in');
  expect(wrong.status).toBe(2);
  expect(wrong.stderr).toMatch(/first.py fails a.in.*\nThis is the problem's fault/);
  expect(run('compare last.py first.py --format bad')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^bad:2:11: /),
  });
  expect(run('compare last.py first.py').status).toBe(2);
});

test('verify prints CSV, and gives status 1 if a verdict differs', () => {
  const { status, stdout } = inFolder(PACKAGE)('verify best');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^program,verdict,expected,/);
  expect(stdout).toMatch(/positive.py,wrong answer,wrong answer,.*item 0 is not the largest/);
  expect(
    inFolder({ ...PACKAGE, 'best/submissions/accepted/last.py': POSITIVE })('verify best').status,
  ).toBe(1);
});

test('a path stands for a puzzle', () => {
  const run = inFolder({ ...PACKAGE, ...OWN, 'b.out': '1' });
  expect(run('stress best positive.py --seed 1')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('the test "secret/2", and was shrunk'),
  });
  expect(run('stress best last.py --seconds 0.1').status).toBe(0);
  expect(run('grade best positive.py').stdout).toContain('positive.py,wrong answer');
  expect(run('generate best --seed 1 --kind small').stdout).toMatch(/^\d+\n[-\d ]+\n$/);
  expect(run('check best best/data/secret/2.in -', '3\n')).toMatchObject({
    status: 0,
    stdout: 'accepted\n',
  });
  expect(run('check best a.in b.out').status).toBe(1);
  expect(run('check best b.out b.out').status).toBe(2);
}, 300_000);

test("a package's fault is no grade, and an interactive one is refused", () => {
  const run = inFolder({
    ...PACKAGE,
    ...OWN,
    'best/output_validators/check/read.h': '?',
    'talk/problem.yaml': 'type: interactive',
  });
  expect(run('grade best last.py')).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('last.py,not judged'),
  });
  expect(run('stress talk last.py')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^talk: The problem is interactive/),
  });
});
