import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runtimeNotices } from '../../wasm/toolchain/licences.ts';
import { inProject } from '../../wasm/toolchain/paths.ts';
import { newMachine } from './machine.ts';

test('a notice that a packager moved is found, and one that was removed is linked', () => {
  const { home, announced } = newMachine();
  const root = join(home, 'libexec');
  mkdirSync(join(root, 'system/lib/libcxx'), { recursive: true });
  writeFileSync(join(root, 'system/lib/libcxx/LICENSE.TXT'), 'In its place');
  writeFileSync(join(home, 'LICENSE'), 'One folder up');

  const [emscripten, musl, llvm] = runtimeNotices(root);
  expect(emscripten).toContain('One folder up');
  expect(llvm).toContain('In its place');
  expect(musl).toMatch(/See https:.*musl\/COPYRIGHT/);
  expect(announced).toEqual([expect.stringContaining('lacks system/lib/libc/musl/COPYRIGHT')]);
});

test.each([
  ['hiwire', 'Mozilla Public License Version 2.0'],
  ['Expat', 'Thai Open Source Software Center'],
  ['libmpdec', 'Stefan Krah'],
  ['libffi', 'Anthony Green'],
  ['Zstandard', 'Meta Platforms'],
  ['bzip2', 'Julian R Seward'],
  ['zlib', 'Jean-loup Gailly'],
  ['walloc', 'Igalia'],
])('the notices have that of %s, which is inside another package', (library, words) => {
  const notices = readFileSync(inProject('wasm/generated/third-party-licenses.txt'), 'utf8');
  expect(notices).toContain(library);
  expect(notices).toContain(words);
});
