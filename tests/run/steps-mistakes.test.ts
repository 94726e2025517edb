// Recording changes no output and no verdict, for each of the benchmark's planted mistakes.
import { expect, test } from 'vitest';
import { languageOfFile } from '../../wasm/api/languages.ts';
import { examine } from '../../wasm/judge/exam.ts';
import { builtinProblem } from '../../wasm/judge/problems/builtin.ts';
import { record } from '../../wasm/judge/steps/record.ts';
import { judgeRun } from '../../wasm/judge/verdict.ts';
import { load } from '../../wasm/run/browser/python/runtime.ts';
import { pythonFiles } from '../../wasm/toolchain/runtimes.ts';
import { engine } from '../api/support.ts';
import { readPrograms } from '../bench/mistakes/programs.ts';
import { runtime as clang } from './clang.ts';
import { loadJavaScript } from './web-worker.ts';

const RUNTIMES = {
  c: clang,
  'c++': clang,
  python: await load(await pythonFiles()),
  javascript: await loadJavaScript(),
};

const WRONG = readPrograms().filter(({ mistake }) => mistake);

test.each(WRONG)('$puzzle, $extension: $mistake.name', { timeout: 180_000 }, async (wrong) => {
  const problem = await builtinProblem(engine, wrong.puzzle);
  // Naming the mistake takes many runs, and is not what is tested.
  problem.diagnose = undefined;
  const { seconds, platform } = problem.limits;
  const language = languageOfFile(`a.${wrong.extension}`);
  const program = await RUNTIMES[language].compile({ source: wrong.source, language, platform });
  const { found, evidence } = await examine(problem, program);

  let run: unknown;
  const spy = {
    slowdown: program.slowdown,
    async run(...given) {
      run = await program.run(...given);
      return run;
    },
  };
  const { recording, opening, difference } = await record(spy, found.input, evidence, { seconds });
  expect(difference).toBeUndefined();
  expect((await judgeRun(problem, { input: found.input, run })).verdict).toBe(found.verdict);
  expect(recording.steps[opening.step - recording.skipped - 1]).toBeDefined();
});
