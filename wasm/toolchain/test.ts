// Runs each test suite, with the tools that it needs.
import { buildAll } from './build.ts';
import { sanitizedTree, wasmTree } from './cmake.ts';
import { getSystemTool, getTool, trySystemTool } from './install.ts';
import { inProject } from './paths.ts';
import { announce, findProgram, run, runPackage, TaskError } from './shell.ts';
import { CHROMIUM, FIREFOX, GECKODRIVER, WEBKIT_DRIVER, XVFB } from './tools.ts';

/** Where apt cannot help, Playwright downloads a Chromium of the version that it was made for. */
export async function getChromium(): Promise<string> {
  const chromium = await trySystemTool(CHROMIUM);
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
  announce('Testing under Node');
  return runPackage('vitest', ['run', '--config', 'tests/vitest.config.ts', ...args]);
}

export async function testPage(args: string[]): Promise<void> {
  const env = { JUMPBOARD_BROWSER: await getChromium() };
  announce('Testing the site in Chromium');
  await runPackage('playwright', ['test', '--config', 'tests/browser', ...args], { env });
}

export async function testOtherBrowsers(args: string[]): Promise<void> {
  const env = {
    JUMPBOARD_FIREFOX: await getSystemTool(FIREFOX),
    JUMPBOARD_GECKODRIVER: await getTool(GECKODRIVER),
    JUMPBOARD_WEBKIT_DRIVER: await getSystemTool(WEBKIT_DRIVER),
  };
  const xvfbRun = await getSystemTool(XVFB);
  announce('Testing the site in Firefox and WebKit');
  const vitest = [inProject('node_modules/.bin/vitest'), 'run', '--root', 'tests/browser/others'];
  await run(xvfbRun, ['--auto-servernum', ...vitest, ...args], { env });
}

/** Ends the title of one browser test for each main job of the site. */
const JOURNEY = '@journey';

export async function testQuick(): Promise<void> {
  await testNative();
  await buildAll();
  await testApi(['--project', 'quick']);
  await testPage(['--grep', JOURNEY]);
}

/** Runs all that testQuick leaves out. */
export async function testTheRest(): Promise<void> {
  const tree = await wasmTree({ withTests: true });
  await buildAll(tree);
  announce('Testing the core as WebAssembly');
  await tree.build('core_tests');
  await tree.test();

  await testApi(['--project', 'slow']);
  await testPage(['--grep-invert', JOURNEY]);
}
