import { buildAll } from './build.ts';
import { sanitizedTree, wasmTree } from './cmake.ts';
import { announce, findProgram, runPackage, TaskError } from './shell.ts';
import { findBrowser, findCatch2 } from './tools.ts';

export async function testNative(): Promise<void> {
  if (!process.env.CXX && !findProgram('c++', 'g++', 'clang++')) {
    throw new TaskError('The native tests need a C++20 compiler. Install g++ 12 or later.');
  }
  announce('Testing the core natively, under ASan and UBSan');
  const tree = await sanitizedTree(await findCatch2());
  await tree.build('core_tests');
  await tree.test();
}

export function testApi(args: string[]): Promise<void> {
  announce('Testing the API and the command line');
  return runPackage('vitest', ['run', '--root', 'tests/api', ...args]);
}

export async function testBrowser(args: string[]): Promise<void> {
  const env = { JUMPBOARD_BROWSER: await findBrowser() };
  announce('Testing the site in Chromium');
  await runPackage('playwright', ['test', '--config', 'tests/browser', ...args], { env });
}

export async function testAll(): Promise<void> {
  await testNative();

  const tree = await wasmTree(await findCatch2());
  await buildAll(tree);
  announce('Testing the core as WebAssembly');
  await tree.build('core_tests');
  await tree.test();

  await testApi([]);
  await testBrowser([]);
}
