import {
  findChromium,
  findFirefox,
  findGeckodriver,
  findVirtualScreen,
  findWebKitDriver,
} from './browsers.ts';
import { buildAll } from './build.ts';
import { sanitizedTree, wasmTree } from './cmake.ts';
import { inProject } from './paths.ts';
import { announce, findProgram, run, runPackage, TaskError } from './shell.ts';
import { findCatch2 } from './tools.ts';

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

export async function testPage(args: string[]): Promise<void> {
  const env = { JUMPBOARD_BROWSER: await findChromium() };
  announce('Testing the site in Chromium');
  await runPackage('playwright', ['test', '--config', 'tests/browser', ...args], { env });
}

export async function testOtherBrowsers(args: string[]): Promise<void> {
  const env = {
    JUMPBOARD_FIREFOX: await findFirefox(),
    JUMPBOARD_GECKODRIVER: await findGeckodriver(),
    JUMPBOARD_WEBKIT_DRIVER: await findWebKitDriver(),
  };
  const screen = await findVirtualScreen();
  announce('Testing the site in Firefox and WebKit');
  const vitest = [inProject('node_modules/.bin/vitest'), 'run', '--root', 'tests/browser/others'];
  await run(screen, ['--auto-servernum', ...vitest, ...args], { env });
}

export async function testAll(): Promise<void> {
  await testNative();

  const tree = await wasmTree(await findCatch2());
  await buildAll(tree);
  announce('Testing the core as WebAssembly');
  await tree.build('core_tests');
  await tree.test();

  await testApi([]);
  await testPage([]);
}
