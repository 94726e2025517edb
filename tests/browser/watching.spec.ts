// Stepping through each algorithm.
import { readFileSync } from 'node:fs';
import { engine, expect, linkTo, PUZZLES, test } from './site.ts';

test.use({ reducedMotion: 'reduce' });

async function watch(site, puzzle, input) {
  await site.open(puzzle);
  if (input !== undefined) {
    await site.paste(input);
    await site.expectOutput(engine.solve(puzzle, input).output);
  }
  await site.button('Watch').click();
  await expect(site.page.locator('.lesson').getByRole('slider')).toBeEnabled();
}

/** Runs in the page. Goes to the end one step at a time, and tells what each step shows. */
async function lookAtEachStep() {
  const find = (selector) => document.querySelector(`.lesson ${selector}`);
  const isInside = (inner, outer) =>
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1 &&
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1;
  const boxOf = (selector) => find(selector).getBoundingClientRect();
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  const steps = [];
  while (find('[aria-label="Step into"]').ariaDisabled !== 'true') {
    find('[aria-label="Step into"]').click();
    await new Promise((resolve) => setTimeout(resolve));
    const lit = find('.code-pane [aria-current="true"]');
    const picture = boxOf('.figure :is(.board, .fitted)');
    const parts = ['.figure', '.code-pane', '.stack-pane', '.caption', '.player'].map(boxOf);
    steps.push({
      sentence: find('.caption').textContent,
      line: Number(lit.dataset.line),
      code: lit.querySelector('code').textContent,
      depth: find('.stack-pane ol').children.length,
      fits:
        parts.every((part) => isInside(part, screen)) &&
        isInside(picture, parts[0]) &&
        picture.height > 170 &&
        isInside(lit.getBoundingClientRect(), parts[1]) &&
        isInside(boxOf('.stack-pane li'), boxOf('.stack-pane ol')) &&
        Math.max(...parts.slice(0, 3).map(({ bottom }) => bottom)) <= parts[3].top + 1,
    });
  }
  return steps;
}

async function story(site) {
  const steps = await site.page.evaluate(lookAtEachStep);
  return steps.map(({ sentence }) => sentence).join('\n');
}

const DEAD_END =
  '8\n-+-+-+-+\n+-o-+-+-\n-+-K-+-+\n+-o-o-+-\n-+-+-+-+\n+-o-o-+-\n-+-+-+-+\n+-+-+-+-\n';

test('the search backtracks beside its tree, and the trail splices the loop in @journey', async ({
  site,
  page,
}) => {
  await watch(site, 'checkers', DEAD_END);
  expect(await story(site)).toMatch(
    /Square 1 2 is a dead end.*\nPut back the checker[^$]*on 3 4 again[^$]*is the answer/,
  );
  await expect(page.getByRole('img', { name: '7 calls, of which 1 failed' })).toBeVisible();
  await site.slider.fill('6');
  await expect(site.cell(2, 3)).toHaveAccessibleName('2 3, empty');
  await site.slider.fill('7');
  await expect(site.cell(2, 3)).toHaveAccessibleName('2 3, checker');

  await page.getByRole('button', { name: /^Euler trail: \d+ steps/ }).click();
  await expect(site.caption).toContainText('Squares are vertices');
  expect(await story(site)).toMatch(/Two squares have an odd[^$]*Back up to 3 4.\n.*spliced in/);
  await expect(site.cell(1, 2)).toHaveAccessibleName('1 2, king');

  await site.slider.fill('6');
  await site.inCleanProfile(await site.shareLink(), (friend) =>
    expect(friend.caption).toContainText('Back up to 3 4'),
  );
});

test('a long search is counted, capped with a notice, and plotted', async ({ site, page }) => {
  await watch(site, 'checkers');
  await site.button('Millions of steps').click();
  await expect(page.getByRole('button', { name: /^Search: [\d,]{9,} steps/ })).toBeVisible();
  await expect(page.getByText('Only the first 5,000 steps can be watched')).toBeVisible();

  await site.button('Plot').click();
  await expect(page.getByRole('img', { name: /13 checkers: 221 against/ })).toBeVisible();
  await site.button('13 checkers').click();
  await expect(site.button('Search: 221 steps')).toBeVisible();
  await expect(site.board).toBeVisible();
});

const STORIES = [
  [
    'check-the-check',
    'k7/P7/8/8/8/8/8/7K\n',
    /"never" leads off[^$]*white pawn on a7 ends the path[^$]*no king is in check/,
  ],
  [
    'jolly-jumpers',
    '4 0 2 4 5\n',
    /tail[^$]*0 and 2 are 2 apart[^$]*Sort[^$]*head is 2, but low is 3[^$]*Not jolly/,
  ],
  [
    'wertyu',
    'J O\n',
    /entry for “J” is “H”[^$]*“J” was struck, so “H”.*\nA space stays a space.\n.*“I”/,
  ],
  [
    'waldorf',
    '1\n\n2 2\nxa\nbx\n1\nab\n',
    /holds X, not A[^$]*leaves the grid[^$]*down and left.\n.*holds B[^$]*print 1 2/,
  ],
  [
    'crypt-kicker',
    '1\n\nhi\nthe thick brown fox jumps over the lazy dog\nuif rvjdl cspxo gpy kvnqt pwfs uif mbaz eph\n',
    /Line 1 lacks[^$]*"t" would stand for both "t" and "q"[^$]*All 26[^$]*“h” in the key: .* “g”/,
  ],
];

for (const [puzzle, input, told] of STORIES) {
  test(`the ${puzzle} lesson tells each step`, async ({ site }) => {
    await watch(site, puzzle, input);
    expect(await story(site)).toMatch(told);
  });
}

for (const [width, height] of [
  [375, 667],
  [844, 390],
  [1280, 720],
]) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use({ viewport: { width, height } });

    for (const puzzle of PUZZLES) {
      test(`every step of ${puzzle} is in view, with its real line lit`, async ({ site, page }) => {
        await watch(site, puzzle);
        await expect(page.getByRole('list', { name: 'Pseudocode' })).toBeVisible();
        await site.button('Pseudocode').click();
        const name = await page.locator('.source-code').getAttribute('aria-label');
        const path = `../../core/puzzles/${puzzle}/${name.split(' ').at(-1)}`;
        const source = readFileSync(new URL(path, import.meta.url), 'utf8').split('\n');

        const steps = await page.evaluate(lookAtEachStep);
        expect(steps.length).toBeGreaterThan(20);
        expect(steps.filter(({ fits }) => !fits)).toEqual([]);
        expect(steps.filter(({ line, code }) => source[line - 1].trimStart() !== code)).toEqual([]);
        expect(Math.max(...steps.map(({ depth }) => depth))).toBeGreaterThan(1);
      });
    }
  });
}

test('over and out go both ways, a caller can be looked at, and pseudocode follows', async ({
  site,
  page,
}) => {
  const lit = page.locator('.code-pane [aria-current="true"]');
  await watch(site, 'check-the-check', '8/8/8/4B3/8/8/1k6/7K\n');
  await site.button('Pseudocode').click();
  await site.button('Step into').click();
  await site.button('Step over').click();
  await expect(site.caption).toContainText('Scan it again');
  await site.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'o');
  await expect(site.caption).toContainText('A short circuit');
  await expect(page.locator('.code-pane samp')).toHaveText(['false', 'true', 'skipped', 'skipped']);

  await site.button('Step back into').click();
  await expect(lit).toContainText('return path(next(square), next);');
  await page.getByRole('button', { name: 'scan(side=black)' }).click();
  await expect(lit).toContainText('piece.gives_check()');
  await expect(page.getByRole('list', { name: 'Call stack' })).toContainText('square = e5');

  await site.button('Pseudocode').click();
  await site.button('Step back out').click();
  await expect(lit).toHaveText('rook, bishop: four paths, joined by or');
});

test('a switch breaks the search, outlives a reload, and gives the board back', async ({
  site,
  page,
}) => {
  await watch(site, 'checkers', DEAD_END);
  await site.button('Break it').click();
  await page.getByRole('switch').first().click();
  const mistake = page.getByRole('region', { name: 'The mistake' });
  await expect(mistake).toContainText(/Mark visited squares.*Wrong ?impossible/);
  await expect(site.caption).toContainText('marked as visited');
  await expect(page.locator('.code-pane .changed').first()).toHaveText(/visited|count/);

  await expect(page).toHaveURL(/mistake=marks-visited/);
  await page.reload();
  await expect(site.caption).toContainText('marked as visited');
  const ending = await story(site);
  expect(ending).toMatch(/^Nothing more is tried[^$]*Put back[^$]*prints "impossible".$/);
  await expect(page.getByRole('img', { name: /: (\d+) calls, of which \1 failed/ })).toBeVisible();
  await site.button('Where it goes wrong').click();
  await expect(site.caption).toContainText('marked as visited');

  await site.button('Fix it').click();
  await site.expectInput(DEAD_END);
  await expect(page.locator('.code-pane .changed')).toHaveCount(0);
});

test('on a phone the changed line stays in view beside the lit one', async ({ site, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await watch(site, 'crypt-kicker');
  await site.button('Break it').click();
  await page.getByRole('switch', { name: 'Try the first line only' }).click();
  await expect(site.caption).toContainText('never tried');
  const changed = page.locator('.code-pane .changed');
  const lit = page.locator('.code-pane [aria-current="true"]');
  await expect(changed).toBeInViewport({ ratio: 0.9 });
  await expect(lit).toBeInViewport({ ratio: 0.9 });
  const [above, below] = [await changed.boundingBox(), await lit.boundingBox()];
  expect(above.y + above.height).toBeLessThanOrEqual(below.y + 1);
});

test.describe('on a projector', () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test('the pseudocode is large, and all in view', async ({ site, page }) => {
    await watch(site, 'check-the-check');
    const last = page.locator('.pseudocode li').last();
    await expect(last).toBeInViewport({ ratio: 1 });
    const size = await last.evaluate((line) => getComputedStyle(line).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThanOrEqual(18);
  });
});

test('a link with a mistake that cannot be played opens with both outputs', async ({
  site,
  page,
}) => {
  const [puzzle, mistake] = ['checkers', 'chain-backward'];
  const { input } = engine.call('expose', { puzzle, mistake });
  await site.open(linkTo({ puzzle, input, mode: 'watch', mistake }));
  await expect(page.getByRole('region', { name: 'The mistake' })).toContainText(
    /backward.*Right ?\d.*Wrong ?\d.*right program's steps/,
  );
  await expect(site.caption).toContainText('what is read or printed');

  await site.button('Break it').click();
  await expect(page.getByRole('switch')).toHaveCount(5);
  await expect(page.getByRole('switch', { name: 'Print the chain backward' })).toHaveCount(0);
});
