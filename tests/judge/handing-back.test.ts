// Marks and sheets, as Moodle and Canvas take them.
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { decodeLink, decodeProblemLink } from '../../wasm/api/link.ts';
import { withoutReplaced } from '../../wasm/judge/class/adding.ts';
import { originOf } from '../../wasm/judge/class/course-systems.ts';
import { toCsv } from '../../wasm/judge/class/csv.ts';
import { problemLinker, puzzleLinker } from '../../wasm/judge/class/failure-links.ts';
import { feedbackZip } from '../../wasm/judge/class/feedback.ts';
import { canvasMarks, moodleMarks } from '../../wasm/judge/class/gradebooks.ts';
import { byStudent, markOfWork, parseMark } from '../../wasm/judge/class/marks.ts';
import { withReviews } from '../../wasm/judge/class/reviews.ts';
import { examineForScore } from '../../wasm/judge/exam.ts';
import { DISAGREEMENT } from '../../wasm/judge/problem.ts';
import { builtinProblem } from '../../wasm/judge/problems/builtin.ts';
import { EMPTY_PROBLEM, toleranceFlags } from '../../wasm/judge/problems/description.ts';
import { parseProblem } from '../../wasm/judge/problems/own-problem.ts';
import { engine, text } from '../api/support.ts';
import { runnerOf } from './fakes.ts';

const jolly = await builtinProblem(engine, 'jollyjumpers');
const answer = (input) => engine.solve('jolly-jumpers', input).output;
const RIGHT = await examineForScore(
  jolly,
  runnerOf((input) => ({ output: answer(input) })),
);
const WRONG = await examineForScore(
  jolly,
  runnerOf(() => 'Maybe \x1b[2J'),
);
const UNKNOWN = { kind: 'broke down', reason: 'No file was handed in.' };
const SETTING = { title: 'Jolly', base: 'https://example.org/', linker: puzzleLinker(jolly) };

function row(name, outcome, review?) {
  const submission = { name, student: originOf(name)?.student, language: 'c', source: 'x' };
  return { submission, outcome, review };
}

const moodle = (name, id, file = 'a.c') => `${name}_${id}_assignsubmission_file/${file}`;
const sheetsOf = (rows) => unzipSync(feedbackZip(rows, SETTING).content);

describe('a mark', () => {
  test.each([
    [[row(moodle('A', 1), WRONG), row(moodle('A', 1, 'b.c'), RIGHT)], 100],
    [[row(moodle('A', 1), WRONG, { mark: 40 }), row(moodle('A', 1, 'b.c'), RIGHT)], 40],
    [[row(moodle('A', 1), WRONG), row(moodle('A', 1, 'B.java'), UNKNOWN)], undefined],
    [[row(moodle('A', 1), RIGHT, { mark: 0 })], 0],
    [[row(moodle('A', 1), { kind: 'compile error', errors: [], log: '' })], 0],
    [[row(moodle('A', 1), UNKNOWN)], undefined],
  ])('is one for each student %#', (rows, mark) => {
    expect(byStudent(rows).map(markOfWork)).toEqual([mark]);
  });

  test('is read as people type it', () => {
    const texts = ['72.5', ' 72,5 %', '0', '', '101', '-1', '1e1', '7/10'];
    expect(texts.map(parseMark)).toEqual([72.5, 72.5, 0, undefined, null, null, null, null]);
  });
});

describe('the feedback zip', () => {
  test('has one sheet for each student, where their system looks for it', () => {
    const rows = [
      'all.zip/Student Öne_11_assignsubmission_file_/a.c',
      'all.zip/Student Öne_11_assignsubmission_file_/b.c',
      'Two_12_assignsubmission_onlinetext/onlinetext.html',
      'three_LATE_103_5003_week_1_2.c',
      'four_104_text.html',
      'submission_77/a.c',
      '../a/main.c',
      '..-a-main.c',
    ].map((name) => row(name, RIGHT));

    expect(Object.keys(sheetsOf(rows))).toEqual([
      'Student Öne_11_assignsubmission_file/feedback.txt',
      'Two_12_assignsubmission_file/feedback.txt',
      'three_103_5003_feedback.txt',
      'four_104_feedback.txt',
      '77_feedback.txt',
      '-.-a-main.c_feedback.txt',
      '-.-a-main.c_feedback (2).txt',
    ]);
    expect(feedbackZip(rows, SETTING).notes).toEqual([expect.stringMatching(/^Canvas.*: four$/)]);
  });

  test("a sheet has the student's own result, and a link that opens the failure", () => {
    const rows = [row(moodle('One', 1), WRONG, { comment: 'See me.' }), row('two.c', RIGHT)];
    const [one, two] = Object.values(sheetsOf(rows)).map(text);
    expect(one).toMatch(/^Jolly\nOne\nMark: 0 out of 100\n\na\.c: wrong answer.*See me\./s);
    expect(one).toContain(`--- Failing input ---\n${WRONG.evidence.input}`);
    expect(one).not.toContain('\x1b');
    expect(two).toMatch(/Mark: 100.*No mistake found.*Passed 130 of 130/s);
    expect(two).not.toMatch(/One|See me|https/);

    const link = decodeLink(one.match(/^https:.*/m)[0]);
    expect([text(link.input), text(link.output), link.judge]).toEqual([
      WRONG.evidence.input,
      WRONG.evidence.output,
      'jollyjumpers',
    ]);
  });

  test('a sheet shows where a long line goes wrong', () => {
    const output = `${'1 '.repeat(500)}7`;
    const rows = [row('a.c', { ...WRONG, evidence: { ...WRONG.evidence, output } })];
    expect(text(sheetsOf(rows)['a.c_feedback.txt'])).toContain(`${output}\n`);
  });

  test('a sheet cuts many long lines to 4,000 characters in all', () => {
    const output = `${'~'.repeat(1999)}\n`.repeat(40);
    const rows = [row('a.c', { ...WRONG, evidence: { ...WRONG.evidence, output } })];
    expect(text(sheetsOf(rows)['a.c_feedback.txt']).match(/~{1999}/g)).toHaveLength(2);
  });

  test('a sheet leaves out what is said to the teacher', () => {
    const reason = `${DISAGREEMENT} Found "1".`;
    const evidence = { ...WRONG.evidence, reason, hint: 'Add --files.', doubt: 'Edit the format.' };
    const rows = [row('a.c', { ...WRONG, evidence })];
    expect(text(sheetsOf(rows)['a.c_feedback.txt'])).toContain('\n\nFound "1".\n\n');
    expect(toCsv(rows)).toMatch(/Found ""1""\. Add --files\. The two programs.*Edit the format/);
  });

  test("the link for a teacher's own problem holds none of its programs", () => {
    const secret = { name: 'right.c', language: 'c', source: 'secret' };
    const description = { ...EMPTY_PROBLEM, references: [secret], flags: toleranceFlags(0.01) };
    const opened = (changes) => {
      const linker = problemLinker({ ...description, ...changes });
      return decodeProblemLink(
        linker(row('a.c').submission, { input: '1\n', expected: '2\n', output: '' }),
      );
    };

    expect(parseProblem(opened().problem)).toMatchObject({
      input: '1\n',
      output: '2\n',
      tolerance: '0.01',
      program: { source: 'x', language: 'c' },
    });
    expect(opened({ checker: secret }).problem).not.toContain('secret');
    expect(parseProblem(opened({ checker: secret }).problem).output).toBe('');
  });
});

test('Canvas gets a percentage for each student that it has named', () => {
  const rows = [
    row('=one_101_5001_a.c', RIGHT),
    row('two_102_5002_a.c', WRONG, { mark: 72.5 }),
    row('three_103_5003_a.pdf', UNKNOWN),
    row('anon_104_5004_a.c', RIGHT),
  ];
  expect(canvasMarks(rows, 'Jolly, again')).toMatchObject({
    content: `Student,ID,Section,"Jolly, again"\n"'=one",101,,100%\ntwo,102,,72.5%\n`,
    notes: [expect.stringMatching(/: 104$/), expect.stringMatching(/no mark yet: three$/)],
  });
});

describe("Moodle's worksheet", () => {
  const rows = [
    row(moodle('Student OÖne', 11), RIGHT),
    row(moodle('Student Two', 12), WRONG, { mark: 72.5 }),
    row(moodle('Student Three', 13), UNKNOWN),
    row(moodle('Team A', 14), RIGHT),
  ];
  const records = (word, grades, maximum) =>
    ["Student O'Öne", 'Student Two', 'Student Three', 'Student Four'].map((name, place) => {
      return [`${word}${11 + place}`, name, '7', grades[place], maximum, '-', '=a\n"b"'];
    });

  test.each([
    ['Participant ', ',', '20.00', ['', '', '3.00', ''], ['20.00', '14.50', '3.00', '']],
    ['Teilnehmer/in', ';', '20,00', ['', '', '', ''], ['20,00', '14,50', '', '']],
    ['Participant ', ',', '20', ['20', '20', '20', '20'], ['20.00', '14.50', '20', '20']],
  ])('is filled in for %j, with %j and %s', (word, delimiter, maximum, before, after) => {
    const heading = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
    const worksheet = Papa.unparse([heading, ...records(word, before, maximum)], { delimiter });
    const { content, notes } = moodleMarks(rows, worksheet);
    expect(Papa.parse(content, { delimiter }).data).toEqual([
      heading,
      ...records(word, after, maximum),
    ]);
    expect(notes.slice(2).join()).toMatch(before[1] ? /replaced: Student Two$/ : /^$/);
    expect(notes.slice(0, 2)).toEqual([
      'Not in the worksheet: Team A',
      'Left out, with no mark yet: Student Three',
    ]);
  });

  test('is matched by id alone under blind marking', () => {
    const worksheet = 'Identifier,Status,Grade,Maximum Grade\nParticipant 5,Submitted,,10.00\n';
    const { content } = moodleMarks([row(moodle('Participant', 5), RIGHT)], worksheet);
    expect(content).toContain('Submitted,10.00,10.00');
  });

  test.each([
    ['', 'not a grading worksheet'],
    ['Identifier,Name,Grade,Scale\nParticipant 11,A,,"Bad\nGood"', 'not a grading worksheet'],
    ['Identifier,Name,Grade,Maximum\nParticipant 11,Nobody,,10.00', 'another assignment'],
    ['Identifier,Name\nParticipant 11,"A', 'Row 2 has a quotation mark'],
  ])('%j is refused', (worksheet, message) => {
    expect(moodleMarks(rows, worksheet).error.message).toContain(message);
  });
});

describe('reviews', () => {
  const rows = [row('=a.c', WRONG), row('é.c', RIGHT)];

  test('come back from the CSV as they went in', () => {
    const reviewed = [{ ...rows[0], review: { mark: 5, comment: '- one\n- "two"' } }, rows[1]];
    expect(withReviews(rows, toCsv(reviewed)).rows).toEqual(reviewed);
  });

  test('follow their students when late work is given too', () => {
    const review = { mark: 50, comment: '' };
    const csv = toCsv([row(moodle('A', 1), WRONG, review), row(moodle('B', 2), WRONG, review)]);
    const given = ['all.zip/A_1', 'all.zip/B_2', 'late.zip/B_2'].map((start) => ({
      ...row(`${start}_assignsubmission_file/a.c`).submission,
      source: start.startsWith('late') ? 'y' : 'x',
    }));

    const collection = withoutReplaced({ submissions: given, skipped: [] }, [
      'all.zip',
      'late.zip',
    ]);
    expect(collection.skipped).toEqual([{ name: given[1].name, reason: 'replaced by later work' }]);
    const read = withReviews(
      collection.submissions.map((submission) => ({ submission })),
      csv,
    );
    expect(read.rows.map((each) => each.review)).toEqual([review, undefined]);
    expect(read.outdated).toEqual([moodle('B', 2)]);
  });

  test('do not pass to a resubmission under the same name', () => {
    const csv = toCsv([{ ...rows[0], review: { mark: 20, comment: 'It fails.' } }]);
    const again = { ...rows[0], submission: { ...rows[0].submission, source: 'y' } };
    expect(withReviews([again], csv)).toEqual({ ok: true, rows: [again], outdated: ['=a.c'] });
  });

  test.each([
    ['program,verdict\né.c,accepted', 'Expected a CSV of grades'],
    ['program,mark\né.c,\nb.c,5', 'Row 3 is about "b.c", which is not in this class.'],
    ['program,mark\né.c,4\né.c,5', 'Row 3 is about "é.c", which has been reviewed above.'],
  ])('%j is refused', (csv, message) => {
    expect(withReviews(rows, csv).error.message).toContain(message);
  });
});
