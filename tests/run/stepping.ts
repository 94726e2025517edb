// Records a program as the page does, and tells the recording in a form that a test can state.
import { expect } from 'vitest';
import { toBytes, toText } from '../../wasm/api/bytes.ts';
import { record } from '../../wasm/judge/steps/record.ts';
import { textOf } from '../../wasm/judge/steps/value.ts';
import { evidenceOf, judgeRun } from '../../wasm/judge/verdict.ts';

/** Without `expected`, any output is right. */
export async function recorded(
  runtime,
  language,
  source,
  { input = '', expected, seconds = 20 } = {},
) {
  const program = await runtime.compile({ source, language });
  expect(program.kind, program.log).toBe('executable');
  const problem = {
    judge: async (_input, output) => ({
      verdict: toText(output) === (expected ?? toText(output)) ? 'accepted' : 'wrong answer',
      reason: '',
    }),
    answer: async () => toBytes(expected ?? ''),
  };
  const bytes = toBytes(input);
  const run = await program.run(bytes, { seconds });
  const evidence = await evidenceOf(problem, await judgeRun(problem, { input: bytes, run }));
  // It must be able to pass from a worker to the page.
  const result = structuredClone(await record(program, bytes, evidence, { seconds: 20 }));
  return { ...result, verdict: evidence.verdict, ...toldOf(result) };
}

function toldOf({ recording, opening }) {
  const { steps, calls, globals, skipped, before, printed } = recording;
  const variables = [...calls.flatMap((call) => call.variables), ...globals];
  const changesOf = (name) =>
    variables
      .filter((variable) => variable.name === name)
      .flatMap(({ changes }) => changes)
      .filter(({ value }) => value !== undefined);
  const grown = (count) =>
    steps
      .map((step, index) => [step.line, (steps[index - 1] ?? before)[count], step[count]])
      .filter(([, from, to]) => to > from);

  return {
    lines: steps.map(({ line }) => line),
    openingLine: steps[opening.step - skipped - 1]?.line,
    history: (name) => changesOf(name).map(({ value }) => textOf(value, 200)),
    last: (name) => changesOf(name).at(-1)?.value,
    /** The line of each step that read, and how far. */
    reads: grown('read').map(([line, , to]) => [line, to]),
    prints:
      printed &&
      grown('printed').map(([line, from, to]) => [line, toText(printed.subarray(from, to))]),
    returned: steps.flatMap((step) => (step.returned === undefined ? [] : textOf(step.returned))),
  };
}
