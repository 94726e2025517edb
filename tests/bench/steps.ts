// What stepping through a program costs: against its build and run, and against a step in Watch.
import serveSite from '../browser/serve-site.ts';
import { timeEdits } from './keys.ts';
import { median, printTable, RATIO_HEADINGS, ratioRow } from './measure.ts';
import { launchBrowser } from './mistakes/browser.ts';
import { pressAndTime, submit } from './mistakes/page.ts';
import { readPrograms } from './mistakes/programs.ts';
import { openSite } from './open-site.ts';

const LANGUAGES = { cpp: 'C++', c: 'C', py: 'Python', js: 'JavaScript' };
const ROUNDS = 3;
const PATIENCE = 180_000;

/** From a key on the slider to the painted frame, in the middle of the run. */
async function timeStep({ page, slider }) {
  await slider.fill(String(Math.round((await slider.getAttribute('max')) / 2)));
  return timeEdits(page, { act: () => slider.press('ArrowRight'), selector: null });
}

/** A right answer is not recorded before the press, so this is the longest wait that there is. */
async function timePress(site, { source, extension }, round) {
  const { page } = site;
  const comment = `${extension === 'py' ? '#' : '//'} ${round}`;
  const built = await submit(page, `${source}\n${comment}\n`, 'Run');
  const button = site.button('Step through my program');
  const shown = await button.evaluate(pressAndTime, ['main', '.variables-pane']);
  return { built: 1000 * built, shown: 1000 * shown };
}

export async function measureSteps() {
  const stopServing = await serveSite();
  const browser = await launchBrowser();
  const allow = (context) => {
    context.grantPermissions(['clipboard-read', 'clipboard-write']);
    context.setDefaultTimeout(PATIENCE);
  };
  const results = [];

  for (const program of readPrograms().filter(({ mistake }) => !mistake)) {
    const site = await openSite(browser, program.puzzle, allow);
    await site.button('Watch').click();
    const inWatch = await timeStep(site);
    await site.button('Debug').click();
    // The first round loads the runtime.
    const rounds = [];
    for (let round = 0; round <= ROUNDS; round++) {
      rounds.push(await timePress(site, program, round));
    }
    const [built, shown] = ['built', 'shown'].map((time) =>
      median(rounds.slice(1).map((each) => each[time])),
    );
    results.push({ ...program, built, shown, inWatch, step: await timeStep(site) });
    await site.page.context().close();
  }
  await browser.close();
  stopServing();

  const medianOf = (some, time) => median(some.map((each) => each[time]));
  const rows = Object.entries(LANGUAGES).flatMap(([extension, language]) => {
    const some = results.filter((each) => each.extension === extension);
    const [worst] = some.toSorted(
      (one, other) => other.shown - other.built - (one.shown - one.built),
    );
    return [
      ratioRow(
        `To the first step, ${language}`,
        medianOf(some, 'shown'),
        medianOf(some, 'built'),
        'ms',
      ),
      ratioRow(`The same, at its worst: ${worst.puzzle}`, worst.shown, worst.built, 'ms'),
    ];
  });
  rows.push(
    ratioRow('Drawing a step', medianOf(results, 'step'), medianOf(results, 'inWatch'), 'ms'),
  );
  printTable('Steps', RATIO_HEADINGS, rows);
}
