// The solvers against native baselines, and their growth in time and memory.
import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { load } from '../../dist/package/api/index.js';
import { HARD_SHAPES, judgeSized } from './inputs.ts';
import { median, millisecondsOf, printTable } from './measure.ts';

const BUILT = 'dist/bench/baselines';
const MB = 1e6;
const ROUNDS = 31;

function runBaseline(program, inputFile, keepOutput) {
  const input = openSync(inputFile, 'r');
  const { stdout, stderr } = spawnSync(program, {
    stdio: [input, keepOutput ? 'pipe' : 'ignore', 'pipe'],
    maxBuffer: 1 << 28,
  });
  closeSync(input);
  return { output: stdout, milliseconds: Number(stderr) };
}

export async function compareWithBaselines() {
  const engine = await load();
  mkdirSync(BUILT, { recursive: true });

  const rows = Object.entries(judgeSized(engine)).map(([puzzle, make]) => {
    const program = `${BUILT}/${puzzle}`;
    execFileSync(process.env.CXX ?? 'c++', [
      '-O2',
      `tests/bench/baselines/${puzzle}.cpp`,
      '-o',
      program,
    ]);
    const input = Buffer.from(make(2.2 * MB));
    writeFileSync(`${program}.in`, input);
    if (
      !runBaseline(program, `${program}.in`, true).output.equals(engine.solve(puzzle, input).output)
    ) {
      throw new Error(`${puzzle}: the outputs differ`);
    }

    // Taking turns gives both the same share of whatever else the machine is doing.
    const rounds = Array.from({ length: ROUNDS }, () => {
      const native = runBaseline(program, `${program}.in`, false).milliseconds;
      // Starting a process leaves this one's memory cold, so the first call only warms it again.
      engine.solve(puzzle, input);
      return { native, ours: millisecondsOf(() => engine.solve(puzzle, input)) };
    });
    const [native, ours] = ['native', 'ours'].map((side) =>
      median(rounds.map((round) => round[side])),
    );
    const speed = (milliseconds) => Math.round(input.length / milliseconds / 1000);
    return [puzzle, speed(native), speed(ours), `${(native / ours).toFixed(1)}x`];
  });
  printTable('Speed on 2.2 MB', ['Puzzle', 'Baseline, MB/s', 'Jumpboard, MB/s', 'Ratio'], rows);
}

/** Loads a fresh module, so that its memory is what this one input needs. */
async function measureAlone(puzzle, text) {
  let memory = null;
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args);
    memory = Object.values((made.instance ?? made).exports).find(
      (each) => each instanceof WebAssembly.Memory,
    );
    return made;
  };
  const engine = await load();
  WebAssembly.instantiate = instantiate;

  const input = Buffer.from(text);
  const { output } = engine.solve(puzzle, input);
  const peak = memory.buffer.byteLength;
  const warm = Array.from({ length: 6 }, () =>
    millisecondsOf(() => engine.solve(puzzle, input)),
  ).slice(1);
  return {
    milliseconds: median(warm),
    peak,
    input: input.length,
    allowed: 32 * MB + 6 * (input.length + output.length),
  };
}

export async function measureGrowth() {
  const ordinary = Object.entries(judgeSized(await load()))
    .filter(([puzzle]) => puzzle !== 'checkers')
    .map(([puzzle, make]) => [
      puzzle,
      "cases at the judge's limits",
      (share) => make(20 * MB * share),
    ]);

  const rows = [];
  for (const [puzzle, shape, make] of [...ordinary, ...HARD_SHAPES]) {
    const small = await measureAlone(puzzle, make(0.1));
    const large = await measureAlone(puzzle, make(1));
    // Scaled to exactly ten times the bytes.
    const growth = (figure) =>
      `${((10 * (large[figure] / small[figure]) * small.input) / large.input).toFixed(1)}x`;
    const megabytes = (bytes) => Math.round(bytes / MB);
    rows.push([
      puzzle,
      shape,
      megabytes(large.input),
      Math.round(large.milliseconds),
      growth('milliseconds'),
      growth('peak'),
      `${megabytes(large.peak)} of ${megabytes(large.allowed)}`,
    ]);
  }
  printTable(
    'Growth from a tenth of the size',
    [
      'Puzzle',
      'Shape',
      'Input, MB',
      'Time, ms',
      'Time growth',
      'Memory growth',
      'Peak MB, of allowed',
    ],
    rows,
  );
}
