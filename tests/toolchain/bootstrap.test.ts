import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inProject } from '../../wasm/toolchain/paths.ts';

/** Runs a task after `setUp`, a line of JavaScript that disguises the machine. */
function bootstrap(task: string, setUp = '') {
  const preload = `data:text/javascript,${encodeURIComponent(setUp)}`;
  const args = ['--import', preload, inProject('wasm/toolchain/bootstrap.js'), task];
  return spawnSync(process.execPath, args, { encoding: 'utf8' });
}

function nodeVersionsFor(manifest: string): string {
  return JSON.parse(readFileSync(inProject(manifest), 'utf8')).engines.node;
}

test.each([
  ['Windows', "Object.defineProperty(process, 'platform', { value: 'win32' })", /WSL.*tarball/],
  [
    'an old Node',
    "Object.defineProperty(process.features, 'require_module', { value: undefined })",
    /needs Node .*20\.19/,
  ],
])('on %s, a task stops at once and says what to do', (_, setUp, advice) => {
  expect(bootstrap('juggle', setUp)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(advice),
  });
});

test('an unknown task gets the list of tasks', () => {
  expect(bootstrap('juggle')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The tasks are: build,'),
  });
});

test('the package asks for the same versions of Node as Vite does', () => {
  expect(nodeVersionsFor('package.json')).toBe(nodeVersionsFor('node_modules/vite/package.json'));
});
