// The browsers that the tests drive.
import { firstRoute, fromApt, programFromConda } from './install.ts';
import { announce, findProgram, runPackage } from './shell.ts';

const FIREFOX = '157.0';
const GECKODRIVER = '0.37.1';

/** The headless shell comes first because the tests take half the time in it. */
const CHROMIUMS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

export function findChromium(): Promise<string> {
  const fromPlaywright = async (): Promise<string> => {
    announce("Installing Playwright's Chromium");
    await runPackage('playwright', ['install', 'chromium']);
    const { chromium } = await import('@playwright/test');
    return chromium.executablePath();
  };
  return firstRoute(
    [
      () => process.env.JUMPBOARD_BROWSER || findProgram(...CHROMIUMS),
      () => fromApt('chromium-headless-shell'),
      () => fromApt('chromium'),
      fromPlaywright,
    ],
    'The tests need Chromium or Chrome. Install one, or name it in JUMPBOARD_BROWSER.',
  );
}

export function findFirefox(): Promise<string> {
  return firstRoute(
    [
      () => findProgram('firefox', 'firefox-esr'),
      () => fromApt('firefox-esr'),
      () => programFromConda(FIREFOX, 'firefox'),
    ],
    'This test needs Firefox. Install it, or micromamba, and run this command again.',
  );
}

export function findGeckodriver(): Promise<string> {
  return firstRoute(
    [() => findProgram('geckodriver'), () => programFromConda(GECKODRIVER, 'geckodriver')],
    'This test needs geckodriver. Install it, or micromamba, and run this command again.',
  );
}

export function findWebKitDriver(): Promise<string> {
  return firstRoute(
    [() => findProgram('WebKitWebDriver'), () => fromApt('WebKitWebDriver', 'webkit2gtk-driver')],
    "This test needs WebKitGTK's driver. On Debian, install webkit2gtk-driver.",
  );
}

/** WebKitGTK has no headless mode, so it is given a screen that nobody sees. */
export function findVirtualScreen(): Promise<string> {
  return firstRoute(
    [() => findProgram('xvfb-run'), () => fromApt('xvfb-run', 'xvfb', 'xauth')],
    'This test needs xvfb-run. On Debian, install xvfb and xauth.',
  );
}
