// The package as a user gets it: packed, and installed in an empty folder with no network.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ROOT } from './support.ts';

const folder = mkdtempSync(join(tmpdir(), 'jumpboard-install-'));
const jumpboard = join(folder, 'node_modules/.bin/jumpboard');

function run(program, args, input = '') {
  return spawnSync(program, args, { cwd: folder, input, encoding: 'utf8' });
}

beforeAll(() => {
  const npm = (args) =>
    execFileSync('npm', [...args, '--silent'], { cwd: folder, encoding: 'utf8' });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  // The package has just been built, so packing need not prepare it again.
  const tarball = npm(['pack', ROOT, '--ignore-scripts']).trim();
  npm(['install', '--offline', '--no-audit', `./${tarball}`]);
}, 60_000);

afterAll(() => rmSync(folder, { recursive: true }));

test('solve and stress work', () => {
  expect(run(jumpboard, ['solve', 'auto'], '4 1 4 2 3\n').stdout).toBe('Jolly\n');
  expect(run(jumpboard, ['stress', 'wertyu', '--seed', '1', '--', 'cat'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('wrong answer'),
  });
});

test('serve has the site, with the notices of what it bundles', async () => {
  const server = spawn(jumpboard, ['serve', '--port', '0'], { cwd: folder });
  onTestFinished(() => server.kill());
  const [address] = /http:\S+/.exec(await once(server.stdout, 'data'));
  const get = async (file) => (await fetch(address + file)).text();

  expect(await get('')).toContain('<title>Jumpboard</title>');
  for (const file of ['third-party-licenses.txt', 'jumpboard.html']) {
    const text = await get(file);
    for (const name of [
      'preact',
      '@mdi/js',
      '@codemirror/view',
      'd3-drag',
      'workbox-core',
      'musl',
    ]) {
      expect(text).toMatch(new RegExp(`^=+\n${name}`, 'm'));
    }
    expect(text).toContain('TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION');
  }
  expect(readFileSync(join(folder, 'node_modules/jumpboard/LICENSE'), 'utf8')).toContain('MIT');
});

test('it can be imported, with types', () => {
  const program = `
    import { load } from 'jumpboard';
    const result = (await load()).solve('jolly-jumpers', '4 1 4 2 3\\n');
    // @ts-expect-error: a result may be a failure
    result.output;
    const output: string = result.ok ? result.output : result.error.message;
    console.log(output);
  `;
  writeFileSync(join(folder, 'use.ts'), program);
  const flags = ['--strict', '--module', 'nodenext', '--target', 'es2022', 'use.ts'];
  expect(run(join(ROOT, 'node_modules/.bin/tsc'), flags)).toMatchObject({ status: 0, stdout: '' });
  expect(run(process.execPath, ['use.js']).stdout).toBe('Jolly\n\n');
});
