import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runtimeNotices } from '../../wasm/toolchain/licences.ts';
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
