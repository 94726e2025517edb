import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { configure } from './cmake.ts';
import { getTool } from './install.ts';
import { inProject } from './paths.ts';
import { announce, run } from './shell.ts';
import { FUZZING_CLANG } from './tools.ts';

/** Each has tests/fuzz/NAME_fuzzer.cpp, files to start from, and a time for one input. */
const FUZZERS = [
  { name: 'catalog', seeds: 'tests/data', seconds: 10 },
  // A format that no input can meet takes all its allowed work, which the sanitizers slow down.
  { name: 'format', seeds: 'tests/fuzz/formats', seconds: 120 },
];

/** Runs each fuzzer for five minutes. Arguments go to libFuzzer, and override the ones given here. */
export async function fuzz(args: string[]): Promise<void> {
  const tree = await configure({
    name: 'fuzz',
    settings: {
      CMAKE_CXX_COMPILER: await getTool(FUZZING_CLANG),
      JUMPBOARD_FUZZ: 'ON',
      JUMPBOARD_SANITIZE: 'ON',
      BUILD_TESTING: 'OFF',
    },
  });

  for (const { name, seeds, seconds } of FUZZERS) {
    await tree.build(`${name}_fuzzer`);
    const corpus = inProject(`dist/fuzz/${name}-corpus`);
    mkdirSync(corpus, { recursive: true });
    announce(`Fuzzing the ${name}. An input that fails is saved in dist/fuzz`);
    await run(join(tree.folder, `tests/fuzz/${name}_fuzzer`), [
      '-max_total_time=300',
      '-max_len=600',
      `-timeout=${seconds}`,
      `-dict=${inProject('tests/fuzz/words.dict')}`,
      `-artifact_prefix=${inProject('dist/fuzz/')}`,
      ...args,
      corpus,
      inProject(seeds),
    ]);
  }
}
