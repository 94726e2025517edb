// What the tests of reading a class's files share.
import { gzipSync, zipSync } from 'fflate';
import { createTar } from 'nanotar';
import { collect } from '../../wasm/judge/class/collect.ts';
import { bytes, engine } from '../api/support.ts';

const dataOf = (content) => (typeof content === 'string' ? bytes(content) : content);

export function file(name, content = 'x') {
  return { name, size: dataOf(content).length, read: async () => dataOf(content) };
}

export function folder(name, ...contents) {
  return { name, list: async () => contents };
}

export function zipOf(files, options = {}) {
  const entries = Object.entries(files).map(([name, content]) => [name, dataOf(content)]);
  return zipSync(Object.fromEntries(entries), options);
}

export function tarOf(files, change = (tar) => tar) {
  const tar = createTar(Object.entries(files).map(([name, data]) => ({ name, data })));
  return gzipSync(change(Buffer.from(tar)));
}

/** Changes the first entry of the table of contents. */
export function withEntry(zip, change) {
  const changed = Buffer.from(zip);
  change(changed.subarray(changed.indexOf('PK\x01\x02')));
  return changed;
}

export const claiming = (size, zip) => withEntry(zip, (entry) => entry.writeUInt32LE(size, 24));

export function collected(...given) {
  const decode = (input) => engine.call('decode', { input });
  return collect(given, decode, (input) => engine.detect(input));
}

export const namesOf = (items) => items.map(({ name }) => name);
