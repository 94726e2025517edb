// The state of a result's steps, and what is said of them, with a program that only counts.
import { expect, test } from 'vitest';
import { toBytes } from '../../../../wasm/api/bytes.ts';
import { Recorder } from '../../../../wasm/run/browser/steps/recorder.ts';
import { describeStep, describeTrouble } from '../../../../web/src/modes/debug/steps/narration.ts';
import { linesUpTo, printingsIn } from '../../../../web/src/modes/debug/steps/pieces.ts';
import { Stepping } from '../../../../web/src/modes/debug/steps/stepping.ts';

globalThis.cancelAnimationFrame = () => {};

/** Step N is on line 1, sets `count` to N, and prints the Nth of `pieces`. */
function counter(pieces, total = pieces.length) {
  const output = toBytes(pieces.join(''));
  const runs = [];
  async function run(_input, { record }) {
    runs.push(record);
    let count = 0;
    const recorder = new Recorder(record, {
      globals: () => [{ name: 'count', value: `${count}` }],
      read: () => 0,
      printed: () => toBytes(pieces.slice(0, count).join('')).length,
    });
    recorder.enter({ head: { name: '', line: 1, parameters: [] }, variables: () => [] });
    for (; count < total; count++) {
      recorder.beginStep(1, 1);
    }
    return { output, ending: { kind: 'exit', status: 0 }, recording: recorder.finish([1], output) };
  }
  const compile = async () => ({ compiled: { kind: 'executable', run, close() {} } });
  return { stepping: new Stepping({ compile }), runs, output: pieces.join('') };
}

function follow({ stepping, output }, evidence) {
  const subject = { code: {}, limits: { seconds: 1 }, input: new Uint8Array() };
  stepping.follow({ ...subject, evidence: { verdict: 'wrong answer', output, ...evidence } });
  stepping.recordIfFailed();
}

test('a failure is recorded once, and opens at the character that the judge names', async () => {
  const program = counter(['é ', '1.000', ' 7\n', '8\n']);
  const { stepping } = program;
  follow(program, { expected: 'é 1 6\n8\n', wrongLine: 1, wrongColumn: 9 });
  await stepping.open();
  expect([stepping.step, program.runs.length]).toEqual([3, 1]);

  const run = stepping.run.value;
  expect(describeStep(run, 3)).toBe('Line 1 set count = 3 and printed “ 7↵”.');
  expect(linesUpTo(run, printingsIn(run.recording), 3)).toEqual([
    {
      number: 1,
      pieces: [
        { step: 1, before: 'é ', wrong: '', after: '' },
        { step: 2, before: '1.000', wrong: '', after: '' },
        { step: 3, before: ' ', wrong: '7', after: '↵' },
      ],
    },
  ]);
});

test('a right answer is recorded only when that is asked for', async () => {
  const program = counter(['a']);
  follow(program, { verdict: 'accepted', expected: 'a' });
  await Promise.resolve();
  expect([program.runs, program.stepping.recorded.value]).toEqual([[], null]);
  await program.stepping.open();
  expect(program.stepping.step).toBe(1);
});

test('no step is blamed where a checker names no place and no output is expected', async () => {
  const program = counter(['a', 'b']);
  const evidence = { expected: null };
  follow(program, evidence);
  await program.stepping.open();
  expect(describeTrouble(program.stepping.run.value, evidence, 2)).toEqual([]);
});

test('a step that was not kept is recorded, after the recording that is under way', async () => {
  const program = counter(['a'], 120_000);
  follow(program, { expected: 'b' });
  await program.stepping.open(110_000);
  expect(program.stepping.step).toBe(110_000);
  await program.stepping.goTo();
  expect(program.stepping.step).toBe(1);
});

test("a new result closes the steps, and an earlier one's recording is never shown", async () => {
  const program = counter(['a']);
  follow(program, { expected: 'b' });
  const opening = program.stepping.open();
  program.stepping.follow(null);
  await opening;
  expect([program.stepping.isOpen.value, program.stepping.run.value]).toEqual([false, undefined]);
});
