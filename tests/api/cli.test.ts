import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { encodeLink } from '../../dist/package/api/index.js';
import { version } from '../../package.json';
import { CASES, CLI, engine, jumpboard, scratchFolder } from './support.ts';

test('solve reads a file or standard input, with notes on standard error', () => {
  const { path, output } = CASES.find(({ name }) => name === 'form-utf16.in');
  const fromFile = jumpboard(['solve', 'auto', path]);
  expect(fromFile).toMatchObject({ status: 0, stdout: output });
  expect(fromFile.stderr).toContain(`${path}:1:1: note: The file is UTF-16`);
  expect(jumpboard(['solve', 'wertyu', '-'], 'JO\n')).toEqual({
    status: 0,
    stdout: 'HI\n',
    stderr: '',
  });
});

test('unreadable input exits 2 with its position, and prints no output', () => {
  expect(jumpboard(['solve', 'chkr'], '4\n-K-+\n+-o\n')).toEqual({
    status: 2,
    stdout: '',
    stderr: '<stdin>:3:1: Row 2 has 3 squares, but the first line says 4.\n',
  });
});

test('--strict refuses what would only get a note', () => {
  expect(jumpboard(['solve', '10038', '--strict'], '1 5\r\n')).toEqual({
    status: 2,
    stdout: '',
    stderr: '<stdin>:1:4: Windows line ends (CRLF): UVa 10038 would not send this.\n',
  });
});

test.each([
  [[], 'Usage: jumpboard'],
  [['juggle'], "unknown command 'juggle'"],
  [['solve'], "missing required argument 'puzzle'"],
  [['solve', 'sudoku'], 'There is no puzzle called "sudoku". Choose checkers,'],
  [['solve', 'wertyu', 'absent.in'], 'absent.in: cannot read it: no such file or directory'],
  [['serve', '--port', 'high'], 'Expected a whole number'],
  [['decode', '#/checkers/1/abc'], 'cut short or damaged'],
])('%j is a usage error with no stack trace', (args, message) => {
  const { status, stderr } = jumpboard(args);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a folder, and an input with no end, are refused', () => {
  expect(jumpboard(['solve', 'wertyu', scratchFolder()]).stderr).toContain('cannot read it');
  expect(jumpboard(['solve', 'wertyu', '/dev/zero']).stderr).toContain('larger than 64 MiB');
});

test('a closed pipe ends the command quietly', () => {
  const pipeline = `"${process.execPath}" "${CLI}" solve wertyu | head -n 1`;
  const { stdout, stderr } = spawnSync(pipeline, {
    shell: true,
    input: 'JO\n'.repeat(300_000),
    encoding: 'utf8',
  });
  expect({ stdout, stderr }).toEqual({ stdout: 'HI\n', stderr: '' });
});

test('--help and --version succeed', () => {
  expect(jumpboard(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(jumpboard(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('crypt-kicker'),
  });
});

test('check prints the verdict, and its exit status follows', () => {
  const input = join(scratchFolder(), 'a.in');
  writeFileSync(input, '1 5\n3 5 6 7\n');
  const check = (output) => jumpboard(['check', 'auto', input, '-'], output);

  expect(check('Jolly\r\nNot jolly')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^accepted\n/),
  });
  expect(check('Jolly \nNot jolly\n')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^presentation error\n/),
  });
  expect(check('Jolly\nJolly\n').stdout).toContain('<stdin>:2:1: case 2: Found "Jolly"');
  expect(jumpboard(['check', 'checkers', input, '-'], '').status).toBe(2);
});

test('generate follows its seed, and names one that it chose', () => {
  const { stdout } = jumpboard(['generate', 'chkr', '--seed', '5', '--kind', 'max']);
  expect(stdout).toBe(engine.generate('chkr', { seed: 5, kind: 'max' }).input);
  expect(stdout).toMatch(/^(29|30)\n/);

  const chosen = jumpboard(['generate', 'wertyu']);
  const [, seed] = /--seed (\d+)/.exec(chosen.stderr);
  expect(jumpboard(['generate', 'wertyu', '--seed', seed]).stdout).toBe(chosen.stdout);
});

test('link and decode give back the very text', () => {
  const input = '\ufeff4 1 4 2 3\r\n';
  const { stdout } = jumpboard(['link', 'auto', '--base', 'https://example.org/play/#old'], input);
  expect(stdout).toMatch(/^https:\/\/example\.org\/play\/#\/jolly-jumpers\/1\/\S+\n$/);
  expect(jumpboard(['decode', stdout.trim()]).stdout).toBe(input);
  expect(jumpboard(['decode', '-'], stdout).stdout).toBe(input);
});

test('serve prints a loopback address that has the site, whatever range is asked for', async () => {
  const server = spawn(process.execPath, [CLI, 'serve', '--port', '0']);
  onTestFinished(() => server.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));

  const page = await (await fetch(address)).text();
  expect(page).toContain('<title>Jumpboard</title>');
  for (const range of ['bytes=20-10', 'bytes=-5', 'bytes=0-0', 'bytes=1e9-', 'pages']) {
    const response = await fetch(address, { headers: { range } });
    expect([response.status, await response.text()]).toEqual([200, page]);
  }
  expect(jumpboard(['serve', '--port', port])).toMatchObject({ status: 2, stdout: '' });
});

test('auto says which problem it chose', () => {
  const input = join(scratchFolder(), 'a.in');
  writeFileSync(input, '4 1 4 2 3\n');
  for (const args of [
    ['solve', 'auto', input],
    ['check', 'auto', input, '-'],
    ['link', 'AUTO', input],
  ]) {
    expect(jumpboard(args, 'Jolly\n')).toMatchObject({
      status: 0,
      stderr: 'jumpboard: auto chose jolly-jumpers\n',
    });
  }
});

test('auto gives no answer to source code', () => {
  const source = '#include <stdio.h>\nint main() {\n  return 0;\n}\n';
  expect(jumpboard(['solve', 'auto'], source)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.not.stringContaining('auto chose'),
  });
});

test('check notes what it forgave in the output', () => {
  const input = join(scratchFolder(), 'a.in');
  writeFileSync(input, '1 5\n');
  expect(jumpboard(['check', '10038', input, '-'], 'Jolly')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^<stdin>:1:\d+: note: .*line break/),
  });
});

test('no escape code in a name or an argument reaches the terminal', () => {
  const code = '\x1b[2J\x9b\r';
  const file = join(scratchFolder(), `a${code}.in`);
  writeFileSync(file, '1 5\r\n');

  for (const args of [
    ['solve', '10038', file],
    ['solve', 'checkers', file],
    ['solve', '10038', `${file}.absent`],
    ['check', '10038', file, file],
    ['link', '10038', file, '--base', `https://example.org/${code}x`],
    ['stress', '10038', '--', `${code}x`],
    ['stress', '10038', '--save', file, '--', 'cat'],
    ['generate', '10038', '--seed', `${code}x`],
    [`${code}x`],
  ]) {
    const { stdout, stderr } = jumpboard(args);
    expect(stdout + stderr).toContain('\\x1b[2J\\x9b\\x0d');
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

test("a link's escape codes are spelled out on a terminal, and kept in a pipe", () => {
  const input = 'JO\x1b[2J\r\n';
  const args = ['decode', encodeLink({ puzzle: 'wertyu', input })];
  const prelude = 'process.stdout.isTTY = true';
  expect(jumpboard(args, '', { prelude }).stdout).toBe('JO\\x1b[2J\r\n');
  expect(jumpboard(args).stdout).toBe(input);
});
