// What each npm script does. Every task first sets up whatever it finds missing.

import { buildAll, CLI, develop } from './build.ts';
import { catch2Folder } from './cmake.ts';
import { fuzz } from './fuzz.ts';
import { format, lint } from './lint.ts';
import { run, runPackage, TaskError } from './shell.ts';
import {
  getChromium,
  testApi,
  testNative,
  testOtherBrowsers,
  testPage,
  testQuick,
  testTheRest,
} from './test.ts';

type Script = (args: string[]) => Promise<void>;

function afterBuilding(task: Script): Script {
  return async (args) => {
    await buildAll();
    await task(args);
  };
}

function benchmark(file: string): Script {
  return afterBuilding(async (args) => {
    await runPackage('tsx', [file, ...args], { env: { JUMPBOARD_BROWSER: await getChromium() } });
  });
}

const tasks: Readonly<Record<string, Script>> = {
  build: () => buildAll(),
  prepare: () => buildAll(),
  start: afterBuilding((args) => run(process.execPath, [CLI, 'serve', ...args])),
  dev: develop,
  test: testQuick,
  'test:full': testTheRest,
  'test:core': testNative,
  'test:api': afterBuilding(testApi),
  'test:page': afterBuilding(testPage),
  'test:browsers': afterBuilding(testOtherBrowsers),
  bench: benchmark('tests/bench/main.ts'),
  'bench:mistakes': benchmark('tests/bench/mistakes.ts'),
  fuzz,
  lint,
  format,
  // For a plain CMake build that finds no Catch2.
  catch2: async () => console.log(await catch2Folder()),
};

const [name = '', ...args] = process.argv.slice(2);
try {
  const task = tasks[name];
  if (task === undefined) {
    throw new TaskError(`The tasks are: ${Object.keys(tasks).join(', ')}`);
  }
  await task(args);
} catch (error) {
  console.error(error instanceof TaskError ? `\n${error.message}` : error);
  process.exit(1);
}
