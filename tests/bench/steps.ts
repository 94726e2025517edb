// What stepping through a program costs: against its build and run, and against a step in Watch.
import serveSite from '../browser/serve-site.ts';
import { timeEdits } from './keys.ts';
import { median, printTable, RATIO_HEADINGS, ratioRow } from './measure.ts';
import { launchBrowser } from './mistakes/browser.ts';
import { pressAndTime, submit } from './mistakes/page.ts';
import { readPrograms } from './mistakes/programs.ts';
import { openSite } from './open-site.ts';

const LANGUAGES = { cpp: 'C++', c: 'C', py: 'Python', js: 'JavaScript' };
/** The first has a program in each language, and the second has grids. */
const PUZZLES = ['jolly-jumpers', 'waldorf'];
const ROUNDS = 3;
const PATIENCE = 180_000;

function medianOf(results, time) {
  return median(results.map((each) => each[time]));
}

/** From a key on the slider to the painted frame, in the middle of the run. */
async function timeStep({ page, slider }) {
  await slider.fill(String(Math.round((await slider.getAttribute('max')) / 2)));
  const act = (turn) => slider.press(['ArrowRight', 'ArrowLeft'][turn]);
  return timeEdits(page, { act, selector: null });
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
  const rows = [];
  const steps = [];

  for (const puzzle of PUZZLES) {
    const site = await openSite(browser, puzzle, allow);
    await site.button('Watch').click();
    const inWatch = await timeStep(site);
    await site.button('Debug').click();

    for (const program of readPrograms().filter(
      (each) => each.puzzle === puzzle && !each.mistake,
    )) {
      // The first round loads the runtime.
      const rounds = [];
      for (let round = 0; round <= ROUNDS; round++) {
        rounds.push(await timePress(site, program, round));
      }
      const [built, shown] = ['built', 'shown'].map((time) => medianOf(rounds.slice(1), time));
      const what = `To the first step: ${puzzle}, ${LANGUAGES[program.extension]}`;
      rows.push(ratioRow(what, shown, built, 'ms'));
      steps.push({ inWatch, own: await timeStep(site) });
    }
    await site.page.context().close();
  }
  await browser.close();
  stopServing();

  rows.push(ratioRow('Drawing a step', medianOf(steps, 'own'), medianOf(steps, 'inWatch'), 'ms'));
  printTable('Steps', RATIO_HEADINGS, rows);
}
