// Runs `jumpboard stress` on each planted mistake, and on each right solution.
// Arguments: a seed, then the puzzles to test (default: all).
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { median } from './measure.ts';

const CLI = 'dist/package/cli/main.js';
const SOURCES = 'tests/bench/mistakes';
const BUILT = 'dist/bench/mistakes';
const SAVED = `${BUILT}/failing.in`;

const [seed = '1', ...wanted] = process.argv.slice(2);
const puzzles = readdirSync(SOURCES)
  .filter((file) => file.endsWith('.cpp'))
  .map((file) => file.replace('.cpp', ''))
  .filter((puzzle) => wanted.length === 0 || wanted.includes(puzzle));

function stress(puzzle, ...command) {
  const started = performance.now();
  const args = [CLI, 'stress', puzzle, '--seed', seed, '--save', SAVED, '--', ...command];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return { status, stdout, seconds: (performance.now() - started) / 1000 };
}

mkdirSync(BUILT, { recursive: true });
const caught = [];
const problems = [];
let planted = 0;

for (const puzzle of puzzles) {
  const program = `${BUILT}/${puzzle}`;
  execFileSync(process.env.CXX ?? 'c++', [
    '-std=c++20',
    '-O2',
    `${SOURCES}/${puzzle}.cpp`,
    '-o',
    program,
  ]);

  const right = stress(puzzle, program);
  console.log(`${puzzle}, the right solution: ${right.stdout.trim().split('\n')[1]}`);
  if (right.status !== 0) {
    problems.push(`${puzzle}: the right solution was reported as wrong`);
  }

  for (const name of execFileSync(program, ['--list'], { encoding: 'utf8' }).trim().split('\n')) {
    planted += 1;
    const { status, stdout, seconds } = stress(puzzle, program, name);
    if (status !== 1) {
      problems.push(`${puzzle}: ${name} was missed`);
      continue;
    }
    const result = {
      seconds,
      bytes: statSync(SAVED).size,
      byTrap: stdout.includes('the trap "'),
      unusual: stdout.includes('failed only on input'),
    };
    caught.push(result);
    const figures = `${seconds.toFixed(1).padStart(5)} s ${String(result.bytes).padStart(7)} bytes`;
    console.log(
      `  ${name.padEnd(40)} ${figures}  ${result.byTrap ? 'trap' : 'generator'}${result.unusual ? ', unusual input' : ''}`,
    );
  }
}

const seconds = caught.map((each) => each.seconds);
console.log(
  `\nCaught ${caught.length} of ${planted}, ${caught.filter(({ byTrap }) => byTrap).length} of them by a trap.`,
);
console.log(`Shown only on unusual input: ${caught.filter(({ unusual }) => unusual).length}.`);
console.log(`Median shrunk input: ${median(caught.map(({ bytes }) => bytes))} bytes.`);
console.log(
  `Time with shrinking: median ${median(seconds).toFixed(1)} s, longest ${Math.max(...seconds).toFixed(1)} s.`,
);
console.log(problems.join('\n'));
process.exitCode = problems.length === 0 ? 0 : 1;
