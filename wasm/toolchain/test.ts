// Runs each test suite, with the tools that it needs.
import { buildAll } from './build.ts';
import { sanitizedTree, wasmTree } from './cmake.ts';
import { getTool, tryToGet } from './install.ts';
import { inProject } from './paths.ts';
import { announce, findProgram, run, runPackage, TaskError } from './shell.ts';
import { CHROMIUM, FIREFOX, GECKODRIVER, WEBKIT_DRIVER, XVFB } from './tools.ts';

/** Where apt cannot help, Playwright downloads a Chromium of the version that it was made for. */
export async function getChromium(): Promise<string> {
  const chromium = await tryToGet(CHROMIUM);
  if (chromium !== undefined) {
    return chromium;
  }
  announce("Using Playwright's Chromium. To use another, name it in JUMPBOARD_BROWSER");
  await runPackage('playwright', ['install', 'chromium']);
  const playwright = await import('@playwright/test');
  return playwright.chromium.executablePath();
}

export async function testNative(): Promise<void> {
  if (!process.env.CXX && !findProgram('c++', 'g++', 'clang++')) {
    throw new TaskError('The native tests need a C++20 compiler. Install g++ 12 or later.');
  }
  announce('Testing the core natively, under ASan and UBSan');
  const tree = await sanitizedTree();
  await tree.build('core_tests');
  await tree.test();
}

export function testApi(args: string[]): Promise<void> {
  announce("Testing the API, the command line, the toolchain and the page's state");
  return runPackage('vitest', ['run', '--config', 'tests/vitest.config.ts', ...args]);
}

export async function testPage(args: string[]): Promise<void> {
  const env = { JUMPBOARD_BROWSER: await getChromium() };
  announce('Testing the site in Chromium');
  await runPackage('playwright', ['test', '--config', 'tests/browser', ...args], { env });
}

export async function testOtherBrowsers(args: string[]): Promise<void> {
  const env = {
    JUMPBOARD_FIREFOX: await getTool(FIREFOX),
    JUMPBOARD_GECKODRIVER: await getTool(GECKODRIVER),
    JUMPBOARD_WEBKIT_DRIVER: await getTool(WEBKIT_DRIVER),
  };
  const xvfbRun = await getTool(XVFB);
  announce('Testing the site in Firefox and WebKit');
  const vitest = [inProject('node_modules/.bin/vitest'), 'run', '--root', 'tests/browser/others'];
  await run(xvfbRun, ['--auto-servernum', ...vitest, ...args], { env });
}

export async function testAll(): Promise<void> {
  await testNative();

  const tree = await wasmTree({ withTests: true });
  await buildAll(tree);
  announce('Testing the core as WebAssembly');
  await tree.build('core_tests');
  await tree.test();

  await testApi([]);
  await testPage([]);
}
