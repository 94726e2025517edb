// A row is a student, where a course system's names show who that is.
import { expect, test } from 'vitest';
import { toText } from '../../wasm/api/bytes.ts';
import { textOfHtml } from '../../wasm/judge/class/online-text.ts';
import { collected, file, namesOf, tarOf, withEntry, zipOf } from './classes.ts';

const PYTHON = 'import sys\nfor line in sys.stdin:\n    print(line < "b")\n';
const MAIN = 'int main() {}';
const ONE = 'Student One_101_assignsubmission_file/';

const classOf = (files) => collected(file('class.zip', zipOf(files)));
const inFolder = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [ONE + path, text]));

/** Each row as its main file, followed by its other files or by why it is not judged. */
function programsIn({ submissions }) {
  return submissions.map(({ name, files = {}, reason }) =>
    [name.replace(ONE, ''), reason ?? Object.keys(files).sort()].flat().join(' '),
  );
}

test.each([
  ['Student One_101_assignsubmission_file/a.py', 'Student One', '101', false],
  ['week 1/Student_One_101_assignsubmission_file_/a.py', 'Student_One', '101', false],
  ['Student One_101_assignsubmission_file_a.py', 'Student One', '101', false],
  ['onestudent_101_5001_a.py', 'onestudent', '101', false],
  ['onestudent_LATE_101_5001_a_2_3.py', 'onestudent', '101', true],
  ['LATE_anon_aB3x9_5001_a.py', '', 'aB3x9', true],
  ['Week_1_sone_attempt_2026-01-31-09-00-00_a.py', '', 'sone', false],
  ['export/submission_301/a.py', '', '301', false],
])('%s names its student', async (path, name, id, isLate) => {
  const { submissions } = await classOf({ [path]: PYTHON });
  expect(submissions).toMatchObject([
    { name: path, source: PYTHON, student: { name, id, isLate } },
  ]);
});

test('loose files stay one row each, with no student', async () => {
  const files = { 'a/main.c': MAIN, 'a/util.c': '', 'b.c.txt': MAIN, c: PYTHON, 'hw_1_2_d.py': '' };
  const { submissions, skipped } = await classOf({ ...files, README: PYTHON, input: '1 2' });
  expect(namesOf(submissions)).toEqual(Object.keys(files));
  expect(submissions.filter(({ student, files }) => student || files)).toEqual([]);
  expect(namesOf(skipped)).toEqual(['input', 'README']);
});

test("Gradescope's names come from its list, and work is graded without it", async () => {
  const roster = `submission_1:
  :submitters:
  - :name: Student One
    :sid: '007'
  - :name: Student Two
`;
  const files = { 'submission_1/a.py': PYTHON, 'submission_2/a.py': PYTHON };
  const { submissions, skipped } = await classOf({ ...files, 'submission_metadata.yml': roster });
  expect(submissions.map(({ student }) => student)).toMatchObject([
    { name: 'Student One, Student Two', id: '007' },
    { name: '', id: '2' },
  ]);
  expect(skipped).toEqual([]);

  const without = await classOf({ ...files, 'submission_metadata.yml': 'a: [' });
  expect(without.submissions).toHaveLength(2);
  expect(without.skipped[0].reason).toContain('names cannot be read');
});

test("only Blackboard's latest attempt is graded", async () => {
  const [first, last] = ['09-00-00', '10-00-00'].map((at) => `W_s_one_attempt_2026-01-31-${at}`);
  const { submissions, skipped } = await classOf({
    [`${first}_old.py`]: PYTHON,
    [`${last}_new.py`]: PYTHON,
    [`${last}.txt`]: 'Name: Student One (s_one)\r\nAssignment: W\r\n',
  });
  expect(submissions).toMatchObject([
    { name: `${last}_new.py`, student: { name: 'Student One', id: 's_one' } },
  ]);
  expect(skipped).toEqual([{ name: `${first}_old.py`, reason: 'an earlier attempt' }]);
});

test.each([
  ['W_s_attempt_2026-01-31-09-00-00', '_a.py', '.txt', 'Name: Ann (s)\rAssignment: W\r'],
  ['submission_', '1/a.py', 'metadata.yml', 'submission_1:\r  :submitters:\r  - :name: Ann\r'],
])(
  '%s: names are read with any line ends, or are missed aloud',
  async (start, work, list, text) => {
    const classWith = (names) => classOf({ [start + work]: PYTHON, [start + list]: names });
    expect((await classWith(text)).submissions[0].student.name).toBe('Ann');
    expect((await classWith('')).skipped).toEqual([
      { name: start + list, reason: expect.stringContaining('names cannot be read') },
    ]);
  },
);

test("Canvas's renamed files replace the earlier ones, unless they may be separate", async () => {
  const found = await classOf({
    'one_101_999_a.c': MAIN,
    'one_101_1000_a-1.c': `#include "util.h"\n${MAIN}`,
    'one_101_1001_util-1.h': '',
    'two_102_1002_part-1.py': 'print(1)',
    'two_102_1003_part-2.py': 'print(2)',
  });
  expect(programsIn(found)).toEqual([
    'one_101_1000_a-1.c util.h',
    'two_102_1002_part-1.py',
    'two_102_1003_part-2.py',
  ]);
  expect(found.skipped).toEqual([{ name: 'one_101_999_a.c', reason: 'an earlier attempt' }]);
});

test.each([
  [{ 'a.cpp': MAIN, 'b.cpp': '// no main() here', 'Debug/moc.cpp': '' }, ['a.cpp b.cpp']],
  [{ 'Debug/a.cpp': MAIN }, ['Debug/a.cpp']],
  [{ 'a.cpp': 'int mian() {}' }, ['a.cpp']],
  [{ 'a.cpp': `#include "pch.h"\n${MAIN}` }, ['a.cpp pch.h']],
  [{ 'a.c': MAIN, 'b.c': `int f(void);\n${MAIN}`, 'f.c': '' }, ['a.c', 'b.c f.c']],
  [
    { '1/a.c': `int f();${MAIN}`, '1/f.c': '', '2/a.c': `int g();${MAIN}`, '2/g.c': '' },
    ['1/a.c f.c', '2/a.c g.c'],
  ],
  [{ 'a.c': MAIN, 'b.py': PYTHON }, ['a.c', 'b.py']],
  [{ 'a.py': PYTHON, 'copy.zip': zipOf({ 'a.py': PYTHON }) }, ['a.py']],
  [
    { 'z.py': 'from lib import b', 'lib/b.py': `import c\n${PYTHON}`, 'c.py': '' },
    ['z.py c.py lib/b.py'],
  ],
  [{ 'a.py': PYTHON, 'test_a.py': 'import a' }, ['a.py', 'test_a.py a.py']],
  [{ 'a.js': "require('./b')", 'b.js': 'console.log(1)' }, ['a.js b.js']],
  [{ 'p/A.java': 'package p; void main(', 'q/B.java': 'package q;' }, ['p/A.java q/B.java']],
  [{ 'work.tar.gz': tarOf({ 'a.c.txt': MAIN, 'b.c': '' }) }, ['work.tar.gz/a.c.txt b.c']],
  [{ answer: PYTHON, 'a.out': '\x7fELF\0\0', program: '\x7fELF\0\0\0\0' }, ['answer']],
  [
    { 'a.cpp': `#include "b.h"\n${MAIN}`, 'b.h': '', 'b.c': '' },
    ['a.cpp It needs b.c, but C and C++ cannot be built together.'],
  ],
  [{ 'answer.txt': PYTHON }, ['answer.txt']],
  [{ 'a.c': MAIN, 'ideas.txt': PYTHON }, ['a.c']],
  [{ 'a.c': `#include "../../b.h"\n${MAIN}`, '../../b.h': '' }, ['a.c b.h']],
])("a student's files are sorted into programs (%#)", async (files, programs) => {
  expect(programsIn(await classOf(inFolder(files)))).toEqual(programs);
});

test('a Visual Studio project is one program, even with no student', async () => {
  const { submissions } = await classOf({
    'a/App.vcxproj': '',
    'a/src/App.cpp': `#include "Rules.h"\n${MAIN}`,
    'a/include/rules.h': 'int rule;',
  });
  const [{ source, files }, ...others] = submissions;
  expect(source).toBe(`#include "outside/include/rules.h"\n${MAIN}`);
  expect(toText(files['outside/include/rules.h'])).toBe('int rule;');
  expect(others).toEqual([]);
});

test.each([
  [{ 'b.h': 'x', 'a.c': `#include "b.h"\n${MAIN}` }, [/^a\.c Its file b\.h cannot be read/]],
  [{ 'a.c': MAIN, 'b.c': 'int f() {}' }, [/^a\.c a\.c is damaged/]],
  [{ 'a.py': 'import b', 'b.py': 'def f(): pass' }, [/^a\.py a\.py is damaged/]],
  [{ 'b.c': MAIN, 'a.c': MAIN }, [/^a\.c$/, /^b\.c b\.c is damaged/]],
])('a damaged file is never held against a program (%#)', async (files, rows) => {
  const zip = withEntry(zipOf(inFolder(files)), (entry) => entry.writeUInt32LE(1, 16));
  const found = await collected(file('class.zip', zip));
  expect(programsIn(found)).toEqual(rows.map((row) => expect.stringMatching(row)));
});

test('someone who handed in nothing usable has a row that says why', async () => {
  const { submissions } = await classOf({
    'A_1_assignsubmission_file/essay.pdf': '%PDF-1.4',
    'B_2_assignsubmission_file/': '',
    'C_3_assignsubmission_onlinetext/onlinetext.html': '<p>Sorry, I was ill.</p>',
    'D_4_assignsubmission_file/node_modules/a.js': '',
    'E_5_assignsubmission_file/a.zip': 'junk',
    '__MACOSX/A_1_assignsubmission_file/._essay.pdf': '',
    '._f_106_5001_a.py': '',
  });
  expect(submissions.map(({ student, reason }) => `${student.name}: ${reason}`)).toEqual(
    [
      /^A: Handed in: essay\.pdf\. No program/,
      /^B: No file/,
      /^C.*online text/,
      /^D.*node_modules/,
      /^E.*damaged/,
    ].map((row) => expect.stringMatching(row)),
  );
});

test('a remark in online text makes no second row', async () => {
  const found = await classOf({
    [`${ONE}a.c`]: MAIN,
    'Student One_101_assignsubmission_onlinetext/onlinetext.html': '<p>See my file.</p>',
    'two_102_text.html': `<pre>${PYTHON.replace('<', '&lt;')}</pre>`,
  });
  expect(programsIn(found)).toEqual(['a.c', 'two_102_text.html']);
  expect(found.submissions[1].source).toBe(PYTHON);
});

test.each([
  '<p>My answer:</p><pre><code>if a &lt; b:\n  c(&#39;&amp;lt;&#x27;)</code></pre>',
  "<head><title>W</title></head><h1>W: One</h1><p>if a &lt; b:</p>\n<p>&nbsp; c('&amp;lt;')</p>",
  "if a &lt; b:<br />\n\u00a0 <span>c('&amp;lt;')</span>",
  "if a &lt; b:<div>&nbsp; c('&amp;lt;')<br></div>",
])('online text is read as it was typed (%#)', (html) => {
  expect(textOfHtml(html)).toBe("if a < b:\n  c('&lt;')\n");
});
