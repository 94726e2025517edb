// Stepping through each algorithm.
import { engine, expect, test } from './site.ts';

async function watch(site, puzzle, input) {
  await site.open(puzzle);
  await site.paste(input);
  await site.expectOutput(engine.solve(puzzle, input).output);
  await site.button('Watch').click();
  await expect(site.slider).toBeEnabled();
}

/** Goes to the end one step at a time, and gives each step's sentence. */
async function stepThrough(site) {
  const sentences = [];
  await site.slider.focus();
  for (let step = Number(await site.slider.getAttribute('max')); step > 0; step--) {
    await site.press('ArrowRight');
    sentences.push(await site.caption.textContent());
  }
  await expect(site.page.locator('.pseudocode [aria-current="true"]')).toHaveCount(1);
  return sentences.join('\n');
}

const DEAD_END =
  '8\n-+-+-+-+\n+-o-+-+-\n-+-K-+-+\n+-o-o-+-\n-+-+-+-+\n+-o-o-+-\n-+-+-+-+\n+-+-+-+-\n';

test('the search backtracks with its call stack, and the trail splices the loop in', async ({
  site,
  page,
}) => {
  await watch(site, 'checkers', DEAD_END);
  expect(await stepThrough(site)).toMatch(
    /Jump to 1 2.*\nSquare 1 2 is a dead end[^$]*this chain is the answer/,
  );
  await expect(page.getByText('Call stack, 6 deep')).toBeVisible();
  await site.slider.fill('2');
  await expect(site.cell(2, 3)).toHaveAccessibleName('2 3, empty');
  await site.slider.fill('3');
  await expect(site.cell(2, 3)).toHaveAccessibleName('2 3, checker');

  await site.button('Euler trail: 11 steps').click();
  expect(await stepThrough(site)).toMatch(
    /Two squares have an odd[^$]*Back up to 3 4, where a loop can be spliced in/,
  );
  await expect(site.cell(1, 2)).toHaveAccessibleName('1 2, king');

  await site.slider.fill('5');
  await site.inCleanProfile(await site.shareLink(), (friend) =>
    expect(friend.caption).toContainText('Back up to 3 4'),
  );
});

test('a search of millions of steps is counted, and capped with a notice', async ({
  site,
  page,
}) => {
  await site.open('checkers');
  await site.button('Watch').click();
  await site.button('Millions of steps').click();
  await expect(site.button('Search: 5,058,846 steps')).toBeVisible();
  await expect(site.button('Euler trail: 46 steps')).toBeVisible();
  await expect(page.getByText('Only the first 5,000 steps can be watched')).toBeVisible();
});

const LESSONS = [
  [
    'check-the-check',
    'k7/P7/8/8/8/8/8/7K\n',
    /white pawn on a7 stops the walk[^$]*leaves the board[^$]*no king is in check/,
  ],
  [
    'jolly-jumpers',
    '4 0 2 4 5\n',
    /0 and 2 are 2 apart[^$]*1: it goes to place 1[^$]*holds 2, not 3: Not jolly/,
  ],
  ['wertyu', 'J O\n', /Row 3, key 7: “J” was struck, so “H”.*\nA space stays a space.\n.*“I”/],
  [
    'waldorf',
    '1\n\n2 2\nxa\nbx\n1\nab\n',
    /holds X, not A[^$]*Going down, AB breaks off[^$]*down and left, all of AB fits/,
  ],
  [
    'crypt-kicker',
    '1\n\nhi\nthe thick brown fox jumps over the lazy dog\nuif rvjdl cspxo gpy kvnqt pwfs uif mbaz eph\n',
    /Line 1 lacks[^$]*A clash: "t" would stand for both "t" and "q"[^$]*All 26 letters/,
  ],
];

for (const [puzzle, input, story] of LESSONS) {
  test(`the ${puzzle} lesson tells each step`, async ({ site }) => {
    await watch(site, puzzle, input);
    expect(await stepThrough(site)).toMatch(story);
  });
}
