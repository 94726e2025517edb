// Zips and tars, as tools really write them, and as they get damaged.
import { expect, test } from 'vitest';
import { collected, file, namesOf, tarOf, withEntry, zipOf } from './classes.ts';

const rowsIn = async (archive, name = 'class.zip') =>
  (await collected(file(name, archive))).submissions;

test.each([
  ['UTF-8 without its flag', [0xc3, 0xa9], 'café.py'],
  ['CP437', [0x82, 0xe1], 'caféß.py'],
])('a name in %s is read', async (_, codes, name) => {
  const zip = withEntry(zipOf({ 'caf__.py': 'x' }), (entry) => entry.set(codes, 46 + 3));
  expect(namesOf(await rowsIn(zip))).toEqual([name]);
});

test.each([
  ['is damaged', (entry) => entry.writeUInt32LE(1, 16)],
  ['is damaged', (entry) => entry.writeUInt32LE(2, 24)],
  ['is damaged', (entry) => entry.writeUInt32LE(99_999, 42)],
  ['has a password', (entry) => entry.writeUInt16LE(1, 8)],
  ['is packed by method 12', (entry) => entry.writeUInt16LE(12, 10)],
])('an entry that %s spoils no other (%#)', async (reason, change) => {
  for (const level of [0, 6]) {
    const zip = withEntry(zipOf({ 'a.py': 'print(1)', 'b.py': 'print(2)' }, { level }), change);
    expect(await rowsIn(zip)).toEqual([
      { name: 'a.py', reason: expect.stringContaining(`a.py ${reason}`) },
      { name: 'b.py', language: 'python', source: 'print(2)' },
    ]);
  }
});

test('a zip of the 64-bit kind is read', async () => {
  const block = Buffer.alloc(8);
  block.writeUInt32LE('print(1)'.length);
  // fflate writes no block with the id 1, so this one is given that afterwards.
  const zip = withEntry(zipOf({ 'a.py': 'print(1)' }, { extra: { 2: block } }), (entry) => {
    entry.writeUInt32LE(0xffffffff, 24);
    entry.writeUInt16LE(1, 46 + 'a.py'.length);
  });

  const end = zip.length - 22;
  const records = Buffer.alloc(56 + 20);
  records.write('PK\x06\x06');
  zip.copy(records, 40, end + 12, end + 16);
  zip.copy(records, 48, end + 16, end + 20);
  records.write('PK\x06\x07', 56);
  records.writeUInt32LE(end, 56 + 8);
  zip.fill(0xff, end + 8, end + 20);

  const zip64 = Buffer.concat([zip.subarray(0, end), records, zip.subarray(end)]);
  expect(await rowsIn(zip64)).toMatchObject([{ source: 'print(1)' }]);
});

test("a tar's long path keeps its folders", async () => {
  const withPrefix = (tar) => {
    tar.write('ustar\x0000', 257);
    tar.write('work/node_modules', 345);
    return tar;
  };
  const tar = tarOf({ 'index.js': 'x', './work/a.js': 'y' }, withPrefix);
  expect(namesOf(await rowsIn(tar, 'a.tar.gz'))).toEqual(['work/a.js']);
});

test("a tar's pax path keeps its spaces and accents", async () => {
  const asPax = (tar) => tar.fill('x', 156, 157);
  const tar = tarOf({ records: '26 path=My work/café.py\n', 'My work/caf?.py': 'x' }, asPax);
  expect(namesOf(await rowsIn(tar, 'a.tgz'))).toEqual(['My work/café.py']);
});

test.each([
  ['is cut short', (gzip) => gzip.subarray(0, -9)],
  ['fails its checksum', (gzip) => gzip.fill(0, gzip.length - 8, gzip.length - 4)],
  ['hides its size', (gzip) => gzip.fill(0, gzip.length - 4)],
])('a tar that %s is not judged', async (_, change) => {
  const zip = zipOf({ 'a.tgz': change(tarOf({ 'a.py': 'x' })), 'b.py': 'x' });
  expect(await rowsIn(zip)).toMatchObject([
    { name: 'a.tgz', reason: expect.stringContaining('damaged') },
    { name: 'b.py', source: 'x' },
  ]);
});
