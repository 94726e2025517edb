// Finding a class's programs among files, folders and zips.
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIMITS } from '../../wasm/judge/class/files.ts';
import { collect } from '../../wasm/judge/class/submissions.ts';
import { bytes, engine } from '../api/support.ts';

const dataOf = (content) => (typeof content === 'string' ? bytes(content) : content);

function file(name, content = 'x') {
  return { name, size: dataOf(content).length, read: async () => dataOf(content) };
}

function folder(name, ...contents) {
  return { name, list: async () => contents };
}

function zipOf(files) {
  const entries = Object.entries(files).map(([name, content]) => [name, dataOf(content)]);
  return zipSync(Object.fromEntries(entries));
}

/** Makes the table of contents claim another size for the first file. */
function claiming(size, zip) {
  const lying = Buffer.from(zip);
  lying.writeUInt32LE(size, lying.indexOf('PK\x01\x02') + 24);
  return lying;
}

const collected = (...given) => collect(given, (input) => engine.call('decode', { input }));
const namesOf = (items) => items.map(({ name }) => name);

test("a class's zip gives its programs in order, and says what it skipped", async () => {
  const zip = zipOf({
    '10/main.cpp': 'ten',
    '2/main.cpp': 'two',
    '2/board.h': '',
    '2/notes.pdf': '%PDF-1.4',
    '2/._main.cpp': '\0\x05\x16\x07',
    '2/build/CMakeFiles/id.c': '',
    '3\\Main.JAVA': 'three',
    '4.zip': zipOf({ 'a.py': 'four' }),
    '__MACOSX/2/._main.cpp': '',
    '__MACOSX/10/._main.cpp': '',
    'empty/': '',
  });
  const { submissions, skipped } = await collected(file('class.zip', zip));

  expect(submissions).toEqual([
    { name: '2/main.cpp', language: 'c++', source: 'two' },
    { name: '3/Main.JAVA', language: 'java', source: 'three' },
    { name: '4.zip/a.py', language: 'python', source: 'four' },
    { name: '10/main.cpp', language: 'c++', source: 'ten' },
  ]);
  expect(namesOf(skipped)).toEqual([
    '__MACOSX',
    '2/._main.cpp',
    '2/board.h',
    '2/build/CMakeFiles',
    '2/notes.pdf',
  ]);
});

test('names keep what tells them apart, and stay on one line', async () => {
  const { submissions } = await collected(
    folder('a', file('main.c')),
    file('main.c'),
    file('main.c'),
    file('b\n\x1b[2J\u202e.c'),
  );
  expect(namesOf(submissions)).toEqual([
    'a/main.c',
    'b\\x0a\\x1b[2J\\u202e.c',
    'main (2).c',
    'main.c',
  ]);
});

test("a tool's folder is not looked into", async () => {
  const git = { name: '.git', list: () => expect.unreachable() };
  const { submissions, skipped } = await collected(folder('class', git, file('a.c')));
  expect([namesOf(submissions), namesOf(skipped)]).toEqual([['a.c'], ['.git']]);
});

test.each([
  ['UTF-8 with a mark', Buffer.from('\ufeff# café\n')],
  ['UTF-16', Buffer.from('\ufeff# café\n', 'utf16le')],
  ['Windows-1252', Buffer.from('# café\n', 'latin1')],
])('a source in %s is read', async (_, content) => {
  const { submissions } = await collected(file('a.py', content));
  expect(submissions[0].source).toBe('# café\n');
});

test('a submission that cannot be read keeps its row, and spoils no other', async () => {
  const deep = [1, 2, 3].reduce((inner) => zipOf({ 'z.zip': inner }), zipOf({ 'a.c': '' }));
  const { submissions } = await collected(
    file('a.c', '%PDF-1.4\n'),
    file('b.zip', 'not a zip'),
    file('c.c', ' '.repeat(LIMITS.sourceBytes + 1)),
    file('d.zip', deep),
    { name: 'e', list: () => Promise.reject(new Error('No right to read it.')) },
    file('f.c'),
  );
  expect(submissions.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('PDF'),
    expect.stringContaining('damaged'),
    'The file is larger than 1 MB.',
    'The zip is inside 3 others.',
    'No right to read it.',
    undefined,
  ]);
});

test('a zip past a limit is refused', async () => {
  const reasonFor = async (zip) => (await collected(zip)).error.message;
  const unread = { name: 'a.zip', size: LIMITS.zipBytes + 1, read: () => expect.unreachable() };
  expect(await reasonFor(unread)).toBe('a.zip: The zip is larger than 50 MB.');

  const stored = zipSync({ 'a.c': bytes('x') }, { level: 0 });
  const huge = claiming(LIMITS.unpackedBytes + 1, stored);
  expect(await reasonFor(file('a.zip', huge))).toContain('unpacks to more than 200 MB');

  const understated = claiming(10, zipOf({ 'a.c': new Uint8Array(1_000_000) }));
  expect(await reasonFor(file('a.zip', understated))).toContain('damaged');

  const names = Array.from({ length: LIMITS.files + 1 }, (_, number) => `${number}.c`);
  const crowded = zipSync(Object.fromEntries(names.map((name) => [name, bytes('')])), { level: 0 });
  expect(await reasonFor(file('a.zip', crowded))).toContain('more than 5000 files');
});

test('the zips inside a zip share its limit', async () => {
  const stored = zipSync({ 'video.mp4': bytes('x'), 'a.c': bytes('x') }, { level: 0 });
  const large = claiming(0.6 * LIMITS.unpackedBytes, stored);
  const { submissions } = await collected(
    file('class.zip', zipOf({ '1.zip': large, '2.zip': large })),
  );
  expect(submissions).toMatchObject([
    { name: '1.zip/a.c', source: 'x' },
    { name: '2.zip', reason: expect.stringContaining('unpacks to more than') },
  ]);
});

test('a folder with too many files, or with no program, is refused', async () => {
  const many = Array.from({ length: LIMITS.files + 1 }, (_, number) => file(`${number}.txt`));
  expect((await collected(folder('a', ...many))).error.message).toContain('more than 5000 files');
  expect((await collected(folder('a', file('a.pdf')))).error.message).toMatch(/^No C.*a\.pdf/);
});
