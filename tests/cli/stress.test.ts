import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { decodeLink } from '../../dist/package/api/index.js';
import { endingOf } from '../../dist/package/run/native/ending.js';
import { CLI, jumpboard, scratchFolder, text } from '../api/support.ts';

/** Jolly Jumpers in awk. With `limit` at "n + 1", it lets the difference n pass. */
function jolly(limit) {
  return `{
    n = $1; split("", seen); ok = 1
    for (i = 3; i <= NF; i++) {
      d = $i - $(i - 1); if (d < 0) d = -d
      if (d < 1 || d >= ${limit} || seen[d]++) ok = 0
    }
    print ok ? "Jolly" : "Not jolly"
  }`;
}

const stress = (options, ...command) =>
  jumpboard(['stress', ...options.split(' '), '--', ...command]);

/** A user's folder. Every file in it is marked as a program. */
function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: 0o755 });
  }
  return folder;
}

const stressIn = (cwd, words, prelude = '') =>
  jumpboard(['stress', '10038', '--seed', '1', '--seconds', '0.01', ...words], '', {
    cwd,
    prelude,
  });

const RIGHT = { 'jolly.awk': jolly('n'), ok: '#!/bin/sh\nawk -f jolly.awk\n' };

/** A zombie (state Z) has ended, though its parent has not yet collected it. */
function isRunning(pid) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' });
  const state = stdout.trim();
  return state !== '' && !state.startsWith('Z');
}

test('a right program passes', () => {
  const { status, stdout } = stress('10038 --seed 1 --seconds 1', 'awk', jolly('n'));
  expect(status).toBe(0);
  expect(stdout).toMatch(/^seed 1 .*\nNo mistake found: .* \(\d+ traps, \d+ generated\)/);
});

test('a wrong program gets the smallest input, the reason, a link and a file', () => {
  const saved = join(scratchFolder(), 'failing.in');
  const { status, stdout } = stress(
    `10038 --seed 1 --seconds 50 --save ${saved}`,
    'awk',
    jolly('n + 1'),
  );
  expect(status).toBe(1);
  expect(stdout).toContain('wrong answer: Found "Jolly", but expected "Not jolly".');
  expect(stdout).toContain('jumpboard serve');
  expect(readFileSync(saved, 'utf8')).toBe('2 1 3\n');

  const link = decodeLink(/http:\S+/.exec(stdout)[0]);
  expect([link.puzzle, text(link.input), text(link.output)]).toEqual([
    'jolly-jumpers',
    '2 1 3\n',
    'Jolly\n',
  ]);
});

test.each([
  ['echo oops >&2; exit 3', /oops\n\ncrash: The program exited with status 3/],
  ['kill -SEGV $$', /crash: The program was ended by SIGSEGV.*outside an array/],
  ['kill -FPE $$', /SIGFPE.*by zero/],
  ['yes', /output limit: The program kept printing/],
  ['printf "\\033[2J"', /\\x1b\[2J/],
])('the program "%s" is reported', (script, report) => {
  const { status, stdout } = stress('wertyu', 'sh', '-c', script);
  expect(status).toBe(1);
  expect(stdout).toMatch(report);
});

test('a time-out is reported, and no process is left', () => {
  const pids = join(scratchFolder(), 'pids');
  const { stdout } = stress(
    'wertyu --time-limit 0.2',
    'sh',
    '-c',
    `sleep 100 & echo $! >> ${pids}; wait`,
  );
  expect(stdout).toContain('time-out: The program was still running after 0.2 s.');
  expect(readFileSync(pids, 'utf8').trim().split('\n').filter(isRunning)).toEqual([]);
});

test('Ctrl-C ends the program too', async () => {
  const pidFile = join(scratchFolder(), 'pid');
  const script = `sleep 100 & echo $! > ${pidFile}; wait`;
  const hunt = spawn(process.execPath, [
    CLI,
    'stress',
    'wertyu',
    '--time-limit',
    '60',
    '--',
    'sh',
    '-c',
    script,
  ]);
  await vi.waitUntil(() => existsSync(pidFile) && readFileSync(pidFile, 'utf8'), {
    timeout: 30_000,
  });

  const pid = Number(readFileSync(pidFile, 'utf8'));
  expect(isRunning(pid)).toBe(true);

  hunt.kill('SIGINT');
  expect(await once(hunt, 'exit')).toEqual([130, null]);
  await expect.poll(() => isRunning(pid)).toBe(false);
});

test('--files serves NAME.in and reads NAME.out, away from the current folder', () => {
  const script = `awk '${jolly('n')}' jolly.in > jolly.out`;
  expect(stress('10038 --seconds 0.5 --files jolly', 'sh', '-c', script).status).toBe(0);
  expect(existsSync('jolly.in')).toBe(false);
});

test('there is no shell, and a program that cannot start is a usage error', () => {
  const { status, stderr } = stress('wertyu', 'cat | cat');
  expect(status).toBe(2);
  expect(stderr).toContain('cannot start cat | cat: no such file or directory');
});

test('a pass on few inputs says that it rests on little', () => {
  const { status, stdout } = stressIn(folderWith(RIGHT), ['--', './ok']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/traps, 6 generated\)\.\nThat is too few .* --seconds 10\n$/);
});

test('a failure only on input that the judge seems not to send is said to be that', () => {
  const crashesOnHugeStep = `{ for (i = 3; i <= NF; i++) if (($i - $(i - 1)) ^ 2 > 1e10) exit 9 }`;
  const { status, stdout } = stressIn(scratchFolder(), [
    '--',
    'awk',
    crashesOnHugeStep + jolly('n'),
  ]);
  expect(status).toBe(1);
  expect(stdout).toContain('failed only on input that the judge seems not to send: a difference');
  expect(stdout).toContain('found no wrong answer on an ordinary one');
});

test.each([
  ['', 'awk -f jolly.awk > mine.txt', 'printed nothing, and wrote the file mine.txt instead'],
  ['', 'awk -f jolly.awk jolly.in > jolly.out', 'add --files jolly'],
  [
    '',
    'awk -f jolly.awk mine.txt',
    'seems not to have read its input. One cause is opening a file.',
  ],
  ['', 'cat absent.txt', 'One cause is opening a file.'],
  ['--files=jolly', 'awk -f jolly.awk', 'To judge that, leave out --files'],
  ['--files=jolly', 'awk -f jolly.awk > mine.txt', 'the file that is judged. It wrote mine.txt'],
  ['--files=jolly', 'true', 'did not write jolly.out'],
])('%s "%s" is told of its files, and leaves the folder as it was', (flag, script, hint) => {
  const files = { ...RIGHT, 'mine.txt': '1 1\n1 1\n' };
  const folder = folderWith(files);
  expect(stressIn(folder, [flag, '--', 'sh', '-c', script].filter(Boolean)).stdout).toContain(hint);

  const left = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  expect(Object.fromEntries(left)).toEqual(files);
});

test('a missing script is named, with no guess and no temporary path', () => {
  const { stdout } = stressIn(scratchFolder(), ['--', process.execPath, 'nope.js']);
  expect(stdout).toContain('There is no file nope.js.');
  expect(stdout).not.toMatch(/opening a file|work.nope/);
});

test.each([
  ['--files', 'NAME is missing'],
  ['--save', 'FILE is missing'],
])('%s with no value says so', (option, message) => {
  const { status, stderr } = stressIn(scratchFolder(), [option, '--', 'awk', '1']);
  expect(status).toBe(2);
  expect(stderr).toContain(message);
});

test('a file written to a small subfolder is named, and is not left there', () => {
  const folder = folderWith({ ...RIGHT, 'out/deep/kept.txt': '' });
  const { stdout } = stressIn(folder, ['--', 'sh', '-c', 'awk -f jolly.awk > out/res.txt']);
  expect(stdout).toContain('wrote the file out/res.txt instead');
  expect(stdout).toMatch(/, and was shrunk from \d+ bytes/);
  expect(readdirSync(join(folder, 'out'))).toEqual(['deep']);
});

/** The hole takes no room on the disk. */
function withHugeFile(folder, name) {
  writeFileSync(join(folder, name), 'mine');
  truncateSync(join(folder, name), 65 << 20);
  return folder;
}

test('a subfolder of some megabytes can be read', () => {
  const folder = folderWith({ 'big/jolly.awk': jolly('n'), 'big/data': Buffer.alloc(5 << 20) });
  expect(stressIn(folder, ['--', 'sh', '-c', 'awk -f big/jolly.awk']).status).toBe(0);
});

test("no file of the user's changes, whatever its size or its folder's", () => {
  const folder = folderWith({
    'huge/small': 'mine',
    'big/small': 'mine',
    'big/data': Buffer.alloc(5 << 20, 'mine'),
  });
  withHugeFile(withHugeFile(folder, 'huge/data'), 'video');
  symlinkSync(join(folder, 'huge/small'), join(folder, 'link'));
  const names = ['huge/small', 'huge/data', 'big/small', 'big/data', 'video', 'link'];

  const overwrite = `for f in ${names.join(' ')} "$@"; do echo spoilt > "$f"; done`;
  stressIn(folder, ['--', 'sh', '-c', overwrite, 'sh', 'video', 'huge/small']);
  for (const name of names) {
    expect(readFileSync(join(folder, name)).subarray(0, 4).toString(), name).toBe('mine');
  }
});

test('in a folder that is too large to copy, only what the command names is found', () => {
  const folder = withHugeFile(folderWith({ 'huge/jolly.awk': jolly('n') }), 'huge/data');
  expect(stressIn(folder, ['--', 'awk', '-f', 'huge/jolly.awk']).status).toBe(0);
  const { stdout } = stressIn(folder, ['--', 'sh', '-c', 'awk -f huge/jolly.awk']);
  expect(stdout).toContain('too large or could not be read: huge.');
});

test('a source file runs in an empty folder', () => {
  const folder = folderWith({
    'a.js': "console.log(require('fs').readdirSync('.').length, 'files')",
  });
  expect(stressIn(folder, ['a.js']).stdout).toContain('--- your output ---\n0 files\n');
});

test.each([
  'cat',
  'cat /dev/stdin',
  'echo "f = open(: syntax error" >&2; exit 1',
  'echo "syntax error" >&2; exit 1',
])('"%s" is not said to open a file', (script) => {
  const { status, stdout } = stressIn(scratchFolder(), ['--', 'sh', '-c', script]);
  expect(status).toBe(1);
  expect(stdout).not.toContain('--files');
});

test('paths into the current folder, below it and above it work', () => {
  const folder = folderWith({ 'here/below/jolly.awk': jolly('n'), 'jolly.awk': jolly('n') });
  for (const command of [
    ['sh', '-c', 'awk -f below/jolly.awk'],
    ['awk', '-f', '../jolly.awk'],
  ]) {
    expect(stressIn(join(folder, 'here'), ['--', ...command]).status).toBe(0);
  }
});

test.each([
  ['ok', '#!/bin/sh\n', 'needs "./" before its name. Write ./ok'],
  ['./ok', '#!/bin/sh\r\ncat\r\n', 'Windows line end (CRLF)'],
  ['./ok', '#!/usr/bin/env sh\r\ncat\r\n', 'Windows line end (CRLF)'],
  ['./ok', '#!/absent/python\n', 'asks for /absent/python'],
  ['main.cpp', 'int main() {}', 'it is source code'],
  ['main.py', 'print()', 'it is a script'],
])('%s holding %j gets the real cause', (program, content, cause) => {
  const { status, stderr } = stressIn(folderWith({ [program]: content }), ['--', program]);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
});

test('a program that is not marked as one, or has the name of another, is told so', () => {
  const folder = folderWith({ test: RIGHT.ok });
  writeFileSync(join(folder, 'plain'), RIGHT.ok);
  expect(stressIn(folder, ['--', './plain']).stderr).toContain('chmod +x ./plain');
  expect(stressIn(folder, ['--', 'test']).stdout).toContain('in this folder, write ./test');
});

test('the "--" that PowerShell drops is not needed, and a mistyped option is still refused', () => {
  const folder = folderWith(RIGHT);
  expect(stressIn(folder, ['awk', '-f', 'jolly.awk']).status).toBe(0);
  expect(stressIn(folder, ['--sead', '1', '--', './ok'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("unknown option '--sead'"),
  });
});

const AS_ON_WINDOWS = `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  process.env.TEMP = ${JSON.stringify(tmpdir())};
  Object.defineProperty(process, 'platform', { value: 'win32' });
  fs.symlinkSync = () => { throw new Error('no symbolic links'); };
  process.kill = () => process.exit(99);
  syncBuiltinESMExports();
`;

test('with no symbolic links or process groups, a program is still run and stopped', () => {
  const folder = folderWith({ 'below/ok.sh': `awk '${jolly('n')}' jolly.in > jolly.out` });
  const run = (...words) => stressIn(folder, words, AS_ON_WINDOWS);
  expect(run('--files=jolly', '--', 'sh', 'below/ok.sh').status).toBe(0);
  expect(run('--time-limit=0.05', '--', 'sleep', '100').stdout).toContain('time-out');
});

test("a crash's status on Windows is explained", () => {
  expect(endingOf({ exitCode: 0xc0000005, signalCode: null }).reason).toMatch(/0xc0000005.*array/);
});

test('links from `stress` and `link` carry the judge', () => {
  const judgeIn = ({ stdout }) => decodeLink(/^http\S+$/m.exec(stdout)[0]).judge;
  const options = { cwd: scratchFolder() };
  expect(judgeIn(jumpboard(['stress', 'jollyjumpers', '--', 'cat'], '', options))).toBe(
    'jollyjumpers',
  );
  expect(judgeIn(jumpboard(['link', 'CHKR'], '4\n'))).toBe('chkr');
  expect(judgeIn(jumpboard(['link', 'checkers'], '4\n'))).toBeUndefined();
});
