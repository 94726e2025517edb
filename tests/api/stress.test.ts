import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { decodeLink } from '../../dist/package/api/index.js';
import { CLI, jumpboard, scratchFolder, text } from './support.ts';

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

/** A zombie (state Z) has ended, though its parent has not yet collected it. */
function isRunning(pid) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' });
  const state = stdout.trim();
  return state !== '' && !state.startsWith('Z');
}

test('a right program passes', () => {
  const { status, stdout } = stress('10038 --seed 1 --seconds 1', 'awk', jolly('n'));
  expect(status).toBe(0);
  expect(stdout).toMatch(/^seed 1 .*\nNo mistake found/);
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
  ['kill -SEGV $$', /crash: The program was ended by SIGSEGV/],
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
