// The two files were saved by the page that brought in version 1. They must never be edited.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../../../../wasm/judge/class/csv.ts';
import {
  outcomeOf,
  parseClass,
  storedProgram,
  storedResult,
} from '../../../../web/src/modes/class/class-format.ts';
import { rowOf } from '../../../../web/src/modes/class/rows.ts';

const recorded = (ending) =>
  readFileSync(new URL(`../../../data/class-version-1.${ending}`, import.meta.url), 'utf8');

const CLASS = JSON.parse(recorded('json'));
const RESULTS = CLASS.programs.flatMap(({ result }) => result ?? []);

test('a class of version 1 opens to the table that it had', () => {
  const cellsOf = (csv) => Papa.parse(csv.trimEnd(), { header: true }).data;
  const csv = toCsv(parseClass(recorded('json')).programs.map(rowOf));
  expect(cellsOf(csv)).toMatchObject(cellsOf(recorded('csv')));
});

test('no field of a result is lost between the table and storage', () => {
  const fault = { line: 3, message: 'index 2 is outside a[2]' };
  const rarities = [
    {
      ...RESULTS.find(({ kind }) => kind === 'failed'),
      expected: null,
      hint: 'It wrote to a file.',
      unusual: 'a difference above 4,000',
      doubt: 'This input may not be legal.',
      isUnproven: true,
      isDisagreement: true,
      unjudged: 3,
      score: { tests: 9, passed: 4, layout: 1, unusual: 2, notRun: 3, doubtful: 5 },
      others: [{ verdict: 'memory fault', reason: 'It is unsafe.', cause: fault }],
    },
    { ...RESULTS.find(({ kind }) => kind === 'passed'), unsafe: [fault], warnings: [fault] },
  ];
  for (const result of [...RESULTS, ...rarities]) {
    expect(storedResult(outcomeOf(result))).toEqual(result);
  }
});

test("a program's student, review and other files come back from a backup", () => {
  const student = { name: 'Student Öne', id: '101', isLate: true };
  const programs = [
    { name: 'a.c', student, language: 'c', source: 'x', files: { 'é.h': '// é' }, mayBeCpp: true },
    { name: 'b', student, reason: 'No file was handed in.', review: { mark: 0, comment: 'Why?' } },
  ];
  const rows = parseClass(JSON.stringify({ ...CLASS, programs })).programs.map(rowOf);
  expect(rows[0].submission.files['é.h']).toEqual(new TextEncoder().encode('// é'));
  expect(rows.map(storedProgram)).toEqual(programs);
  expect(toCsv(rows)).toMatch(
    /^\ufeffprogram,.*,fingerprint,student,id,late\n.*,Student Öne,101,yes\n/,
  );
});

test.each([
  { programs: [{ ...CLASS.programs[0], student: { name: {}, id: '' } }] },
  { programs: [{ ...CLASS.programs[0], files: { 'a.h': 1 } }] },
  { programs: [{ ...CLASS.programs[0], review: { mark: '=1+1' } }] },
  { version: 2 },
  { id: undefined },
  { skipped: undefined },
  { programs: [] },
  { programs: [{ name: 'a.c' }] },
  { programs: [{ ...CLASS.programs[0], result: { kind: 'failed', warnings: [] } }] },
])('a class is refused with the change %#', (change) => {
  expect(parseClass(JSON.stringify({ ...CLASS, ...change }))).toBeUndefined();
});
