// The first ten seconds, and what is on the screen after them.
import { engine, expect, linkTo, PHONE, PUZZLES, test, violations } from './site.ts';

const welcome = (page) => page.getByRole('region', { name: 'Welcome' });

async function arrive(site) {
  await site.page.goto(process.env.JUMPBOARD_SITE);
  await site.ready();
}

function pasteOnPage(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 375, height: 667 },
]) {
  test(`the front door, a board and the input fit in ${viewport.width} x ${viewport.height}`, async ({
    site,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await arrive(site);
    await expect(welcome(page)).toBeInViewport({ ratio: 1 });
    await expect(site.board).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.input-panel .cm-line').first()).toBeInViewport();
    expect(await violations(page)).toEqual([]);

    await site.button('Find my bug').click();
    await expect(page.getByRole('textbox', { name: 'Your program' })).toBeVisible();
    await page.goto('about:blank');
    await page.goto(process.env.JUMPBOARD_SITE);
    await expect(page.getByRole('textbox', { name: 'Your program' })).toBeVisible();
    await expect(welcome(page)).toHaveCount(0);
  });
}

test('a paste anywhere opens the right problem, or Debug, and spares a program', async ({
  site,
  page,
}) => {
  await arrive(site);
  await pasteOnPage(page, '4 1 4 2 3\n');
  await site.expectOutput('Jolly\n');

  await pasteOnPage(page, '#include <stdio.h>\nint main() { puts("Jolly"); }\n');
  const program = page.getByRole('textbox', { name: 'Your program' });
  await expect(program).toContainText('puts');
  await pasteOnPage(page, 'see you at 5, ok?');
  await expect(site.notices).toContainText('nothing was opened');
  await expect(program).toContainText('puts');
});

for (const puzzle of PUZZLES) {
  test(`${puzzle} has a statement, and a sample that its judge could send`, async ({
    site,
    page,
  }) => {
    await site.open(linkTo({ puzzle, input: '' }));
    await site.button('Open the sample').click();
    const [input, output] = await page.locator('.samples pre').allTextContents();
    expect(engine.solve(puzzle, input, { strict: true }).output).toBe(output);
    await site.expectOutput(output);
  });
}

test('the page has a title and a picture for chat programs', async ({ page, request }) => {
  await page.goto(process.env.JUMPBOARD_SITE);
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect(await content('title')).toContain('Jumpboard');
  const picture = await request.get(new URL(await content('image'), page.url()).href);
  expect((await picture.body()).readUInt32BE(16)).toBe(1200);
});

test("the theme is the system's until it is switched, and then outlives a reload", async ({
  site,
  page,
}) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await site.open('check-the-check');
  const light = await background();
  await site.button('Dark theme').click();
  await page.reload();
  await site.ready();
  expect(await background()).not.toBe(light);

  await site.button('Light theme').click();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(site.button('Light theme')).toBeVisible();
});

test('the case list leads to every case, and to the next wrong one', async ({ site, page }) => {
  const output = `${'Jolly\n'.repeat(30)}Not jolly\n${'Jolly\n'.repeat(9)}`;
  await site.open(linkTo({ puzzle: 'jolly-jumpers', input: '1 5\n'.repeat(40), output }));
  const current = page.locator('.chip[aria-current="true"]');
  await site.button('Next wrong case').click();
  await expect(current).toContainText(/31 .*yours is wrong/);
  while (await site.button('Later cases').isVisible()) {
    const before = await current.textContent();
    await site.button('Later cases').click();
    await expect(current).not.toHaveText(before);
  }
  await expect(page.locator('.chip').last()).toContainText('40');

  await site.button('Watch').click();
  await page.locator('.lesson').waitFor();
  await expect(site.button('Add case')).toHaveCount(0);
  await site.paste('1 5\n');
  await expect(page.locator('.cases')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("Share opens the phone's share sheet", async ({ site, page }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ text }) => {
        window.shared = text;
      };
    });
    await site.open('waldorf');
    await site.button('Share').tap();
    await expect.poll(() => page.evaluate(() => window.shared)).toMatch(/Waldorf.*#\/waldorf\/1\//);
  });
});
