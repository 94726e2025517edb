import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { configure } from './cmake.ts';
import { getTool } from './install.ts';
import { inProject } from './paths.ts';
import { announce, run } from './shell.ts';
import { FUZZING_CLANG } from './tools.ts';

/** Runs for ten minutes. Arguments go to libFuzzer, and override the ones given here. */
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
  await tree.build('catalog_fuzzer');

  const corpus = inProject('dist/fuzz/corpus');
  mkdirSync(corpus, { recursive: true });
  announce('Fuzzing. An input that fails is saved in dist/fuzz');
  await run(join(tree.folder, 'tests/fuzz/catalog_fuzzer'), [
    '-max_total_time=600',
    '-max_len=600',
    '-timeout=10',
    `-dict=${inProject('tests/fuzz/words.dict')}`,
    `-artifact_prefix=${inProject('dist/fuzz/')}`,
    ...args,
    corpus,
    inProject('tests/data'),
  ]);
}
