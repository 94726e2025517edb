// Finding a class's programs among files, folders and zips.
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIMITS } from '../../wasm/judge/class/files.ts';
import { bytes } from '../api/support.ts';
import { claiming, collected, file, folder, namesOf, tarOf, zipOf } from './classes.ts';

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
  expect(await reasonFor(file('a.zip', huge))).toContain('larger than 1 MB');

  const understated = claiming(10, zipOf({ 'a.c': new Uint8Array(1_000_000) }));
  expect(await reasonFor(file('a.zip', understated))).toContain('damaged');

  const names = Array.from({ length: LIMITS.files + 1 }, (_, number) => `${number}.c`);
  const crowded = zipSync(Object.fromEntries(names.map((name) => [name, bytes('')])), { level: 0 });
  expect(await reasonFor(file('a.zip', crowded))).toContain('more than 5000 files');
});

test('the archives inside a zip share its limit', async () => {
  const large = Buffer.from(tarOf({ 'a.c': 'x' }));
  const padded = Buffer.concat([large, Buffer.alloc(200_000)]);
  padded.writeUInt32LE(0.6 * LIMITS.unpackedBytes, padded.length - 4);
  const { submissions } = await collected(
    file('class.zip', zipOf({ '1.tgz': padded, '2.tgz': padded, '3.tgz': large })),
  );
  expect(submissions.slice(1)).toMatchObject([
    { name: '2.tgz', reason: expect.stringContaining('unpacks to more than 200 MB') },
    { name: '3.tgz/a.c', source: 'x' },
  ]);
});

test('files that are skipped count against no limit', async () => {
  const modules = Array.from({ length: LIMITS.files + 1 }, (_, n) => [`node_modules/${n}.js`, '']);
  const zip = zipOf({ 'video.mp4': 'x', 'a.js': 'x', ...Object.fromEntries(modules) });
  const { submissions, skipped } = await collected(
    file('class.zip', claiming(LIMITS.unpackedBytes + 1, zip)),
  );
  expect([namesOf(submissions), namesOf(skipped)]).toEqual([
    ['a.js'],
    ['node_modules', 'video.mp4'],
  ]);
});

test('a folder with too many files, or with no program, is refused', async () => {
  const many = Array.from({ length: LIMITS.files + 1 }, (_, number) => file(`${number}.c`));
  expect((await collected(folder('a', ...many))).error.message).toContain('more than 5000 files');
  expect((await collected(folder('a', file('a.pdf')))).error.message).toMatch(/^No C.*a\.pdf/);
});
