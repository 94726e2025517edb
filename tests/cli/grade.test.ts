// `jumpboard grade`, with real compilers.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, onTestFinished, test } from 'vitest';
import { bytes, CLI, jumpboard, scratchFolder, text } from '../api/support.ts';

const wertyu = (keys) => `#include <stdio.h>
#include <string.h>
int main(void) {
    for (int c; (c = getchar()) != EOF;) {
        const char *key = strchr("${keys}", c);
        putchar(key ? key[-1] : c);
    }
}
`;
const KEYS = "`1234567890-=QWERTYUIOP[]\\\\ASDFGHJKL;'ZXCVBNM,./";
const RIGHT = wertyu(KEYS);
const NO_BACKSLASH = wertyu(KEYS.replace('\\\\', ''));
const ENDLESS = 'int main(void) { for (;;) {} }';

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

const rowsOf = (csv) => Papa.parse(csv.trimEnd(), { header: true }).data;
const verdictsOf = (csv) => rowsOf(csv).map(({ program, verdict }) => `${program}: ${verdict}`);
const grade = (cwd, ...args) => jumpboard(['grade', 'wertyu', ...args], '', { cwd });

test('a class gets a row for each submission, whatever the others do', () => {
  const cwd = folderWith({
    'class/a/main.c': ENDLESS,
    'class/b/main.c': RIGHT,
    'class/b/README.md': '',
    'class/c/main.c': NO_BACKSLASH,
    'class/d.zip': zipSync({ 'main.c': bytes(NO_BACKSLASH) }),
    'class/e.c': 'int main(void) {\n  return x;\n}\n',
    'class/f.py': 'input()\n[][0]\n',
    'class/g.c': Buffer.from('\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0'),
  });
  symlinkSync('..', join(cwd, 'class/loop'));
  const { status, stdout, stderr } = grade(cwd, 'class', '--time-limit', '1');

  expect(verdictsOf(stdout)).toEqual([
    'a/main.c: time-out',
    'b/main.c: accepted',
    'c/main.c: wrong answer',
    'd.zip/main.c: wrong answer',
    'e.c: compile error',
    'f.py: crash',
    'g.c: not judged',
  ]);
  const [, right, wrong, , broken, crashed] = rowsOf(stdout);
  expect(right['generated tried']).toBe('120');
  expect(wrong.mistake).toBe('Your program does not know the backslash.');
  expect(broken.detail).toMatch(/^line 2: .*undeclared/);
  expect(crashed.messages).toMatch(/File "main\.py", line 2.*IndexError/s);

  expect(stderr).toContain('Skipped b/README.md');
  expect(stderr).toContain('[7/7]');
  expect(stderr).toMatch(/Commonest mistakes:\n +2 +Your program does not know the backslash/);
  expect(status).toBe(1);
});

test("a program sees no one else's files, and its name cannot drive the terminal", () => {
  const looking = RIGHT.replace('for (', 'if (fopen("answers.txt", "r")) return 1;\nfor (');
  const cwd = folderWith({ '=a\x1b[2J.c': looking, 'answers.txt': '' });
  const { status, stdout, stderr } = grade(cwd, '.');
  expect(verdictsOf(stdout)).toEqual(["'=a\\x1b[2J.c: accepted"]);
  expect(stderr).not.toContain('\x1b');
  expect(status).toBe(0);
});

test.each([
  ['missing', {}],
  ['only a stand-in', { javac: '#!/bin/sh\necho "Unable to locate a Java Runtime."; exit 1\n' }],
])('a compiler that is %s is not blamed on the program', (_, tools) => {
  const cwd = folderWith({ 'A.java': 'class A {}' });
  for (const [name, script] of Object.entries(tools)) {
    writeFileSync(join(cwd, name), script, { mode: 0o755 });
  }
  const options = { cwd, env: { PATH: cwd }, encoding: 'utf8' };
  const run = spawnSync(process.execPath, [CLI, 'grade', 'wertyu', 'A.java'], options);
  expect(rowsOf(run.stdout)).toMatchObject([
    { verdict: 'not judged', detail: expect.stringContaining('javac') },
  ]);
  expect(run.status).toBe(2);
});

test('an interrupted run prints the grades so far, and leaves nothing behind', async () => {
  const cwd = folderWith({ 'a.c': 'broken', 'b.c': ENDLESS });
  const temporary = scratchFolder();
  const args = [CLI, 'grade', 'wertyu', '.', '--time-limit', '100'];
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, TMPDIR: temporary } });
  onTestFinished(() => child.kill());

  let csv = '';
  child.stdout.on('data', (part) => {
    csv += part;
  });
  child.stderr.on('data', (part) => part.includes('[1/2]') && child.kill('SIGINT'));
  const [status] = await once(child, 'close');

  expect(verdictsOf(csv)).toEqual(['a.c: compile error', 'b.c: not judged']);
  expect(readdirSync(temporary).filter((name) => name.startsWith('jumpboard'))).toEqual([]);
  expect(status).toBe(130);
});

test("students' programs of several files are built as one, and Excel can read their names", () => {
  const moodle = (name, id) => `${name}_${id}_assignsubmission_file`;
  const [one, two, three] = [moodle('Student Öne', 1), moodle('Two', 2), moodle('Three', 3)];
  const cwd = folderWith({
    [`${one}/App/stdafx.h`]: '#pragma once\n#include "targetver.h"\n#include <tchar.h>\n',
    [`${one}/App/targetver.h`]: '#include <SDKDDKVer.h>\n',
    [`${one}/App/stdafx.cpp`]: '#include "stdafx.h"\n',
    [`${one}/App/App.cpp`]:
      '#include "StdAfx.h"\n#include "..\\lib\\keys.h"\nint _tmain(int, _TCHAR**) { return run(); }',
    [`${one}/lib/keys.h`]: 'int run(void);',
    [`${one}/lib/keys.cpp`]: RIGHT.replace('main', 'run').replace(/}\n$/, 'return 0; }'),
    [`${two}/answer`]: `${RIGHT}bool printed() { return puts(""); }`,
    [`${three}/answer.pdf`]: '%PDF-1.4',
  });
  const { stdout } = grade(cwd, '.');
  expect(stdout).toMatch(/^\ufeffprogram,/);
  expect(rowsOf(stdout)).toMatchObject([
    { student: 'Student Öne', id: '1', late: '', verdict: 'accepted' },
    { student: 'Three', verdict: 'not judged', detail: expect.stringContaining('answer.pdf') },
    { student: 'Two', verdict: 'accepted', language: 'c++' },
  ]);
});

test("a teacher's reviews reach the sheets and Canvas's marks", () => {
  const cwd = folderWith({
    'class/one_101_5001_a.c': RIGHT,
    'class/two_102_5002_a.c': NO_BACKSLASH,
    'reviews.csv': 'program;mark;comment\r\ntwo_102_5002_a.c;72,5;One key is missing.\r\n',
  });
  const files = ['--reviews', 'reviews.csv', '--feedback', 'back.zip', '--marks', 'marks.csv'];
  const { stdout } = grade(cwd, 'class', ...files, '--base', 'https://example.org/');
  expect(rowsOf(stdout)).toMatchObject([
    { 'tests passed': '129', tests: '129', mark: '100', 'earned mark': '100' },
    { tests: '129', mark: '72.5', comment: 'One key is missing.' },
  ]);
  expect(readFileSync(join(cwd, 'marks.csv'), 'utf8')).toBe(
    'Student,ID,Section,WERTYU\none,101,,100%\ntwo,102,,72.5%\n',
  );
  const sheets = unzipSync(readFileSync(join(cwd, 'back.zip')));
  expect(text(sheets['two_102_5002_feedback.txt'])).toMatch(
    /Mark: 72\.5.*One key is missing.*\nhttps:\/\/example\.org\/#\/wertyu\/1\//s,
  );
});

test.each([
  [['--marks', 'marks.csv'], '--marks needs a class from Canvas'],
  [['--worksheet', 'a.c'], '--worksheet needs --marks'],
  [['--worksheet', 'a.csv', '--marks', 'marks.csv'], 'a.csv: This is not a grading worksheet'],
  [['--reviews', 'a.csv'], 'a.csv: Row 2 has the mark "A"'],
  [['--feedback', 'a.c'], 'a.c: the file to save must end in .zip'],
  [['--worksheet', 'a.csv', '--marks', './a.csv'], './a.csv: this command reads it'],
  [['--feedback', 'nowhere/back.zip'], 'nowhere/back.zip: cannot write it'],
])('%j is refused before anything is graded', (flags, message) => {
  const cwd = folderWith({ 'a.c': RIGHT, 'a.csv': 'program,mark\na.c,A\n' });
  const stderr = expect.stringContaining(message);
  expect(grade(cwd, 'a.c', ...flags)).toEqual({ status: 2, stdout: '', stderr });
});

test('grading goes on when nobody reads its progress', async () => {
  const cwd = folderWith({ 'a.c': RIGHT, 'b.c': RIGHT });
  const child = spawn(process.execPath, [CLI, 'grade', 'wertyu', '.'], { cwd });
  onTestFinished(() => child.kill());
  child.stderr.destroy();

  const [parts, [status]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
  const csv = parts.join('');
  expect(csv).toMatch(/^program,/);
  expect(verdictsOf(csv)).toEqual(['a.c: accepted', 'b.c: accepted']);
  expect(status).toBe(0);
});

test.each([
  ['nowhere', 'nowhere: cannot read it'],
  ['a.zip', 'a.zip: The zip cannot be unpacked'],
  ['notes.txt', 'No C, C++, Python, JavaScript or Java file was found'],
])('%s is refused, and no CSV is printed', (path, message) => {
  const cwd = folderWith({ 'a.zip': 'junk', 'notes.txt': '' });
  const stderr = expect.stringContaining(message);
  expect(grade(cwd, path)).toEqual({ status: 2, stdout: '', stderr });
});
