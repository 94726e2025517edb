// The page when its worker is slow, missing or dead.
import { expect, test } from './site.ts';

/** Makes the worker's next reply go wrong, from inside the worker. */
function sabotage(page, fault) {
  return page.workers()[0].evaluate((kind) => {
    const reply = self.postMessage.bind(self);
    self.postMessage = (message, ...rest) => {
      if (message.value?.firstLines === undefined) {
        return reply(message, ...rest);
      }
      while (kind === 'endless') {
        // As a solve that takes for ever.
      }
      setTimeout(() => {
        throw new Error('crash');
      });
    };
  }, fault);
}

test('a long solve leaves the page alive, and newer input cancels it', async ({ site, page }) => {
  await site.open('wertyu');
  await sabotage(page, 'endless');
  await site.pasteWithoutWaiting('JO\n');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page.locator('.picture-frame')).toHaveAttribute('aria-busy', 'true');
  await site.paste('YJRTR\n');
  await site.expectOutput('THERE\n');
  await expect(page.locator('.picture-frame')).toHaveAttribute('aria-busy', 'false');
});

test('a long solve can be cancelled, and tried again', async ({ site, page }) => {
  await site.open('wertyu');
  await sabotage(page, 'endless');
  await site.pasteWithoutWaiting('JO\n');
  await site.button('Cancel').click();
  await site.button('Solve it again').click();
  await site.expectOutput('HI\n');
});

test('a worker that dies is replaced, with a notice', async ({ site, page }) => {
  await site.open('wertyu');
  await sabotage(page, 'crash');
  await site.paste('JO\n');
  await expect(site.notices).toContainText('has been restarted');
  await site.expectOutput('HI\n');
});

test('a module that fails to load is reported, and typing is kept until it loads', async ({
  site,
  page,
  context,
}) => {
  await context.route('**/*.wasm', (route) => route.abort());
  await page.goto(`${process.env.JUMPBOARD_SITE}#/wertyu`);
  await expect(site.notices).toContainText('The solver could not be loaded');
  await site.input.fill('JO');

  await context.unroute('**/*.wasm');
  await site.expectOutput('HI\n');
  await expect(site.notices).toBeEmpty();
  await page.locator('.input-panel .cm-editor').waitFor();
  await site.press('S');
  await site.expectOutput('HIA\n');
});

test('a browser that cannot run the solver is told so, and nothing else', async ({
  site,
  page,
}) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(process.env.JUMPBOARD_SITE);
  await expect(page.getByRole('alert')).toContainText('too old');
  await expect(site.input).toHaveCount(0);
});

test('a browser without popovers is told so, and still solves', async ({ site, page }) => {
  await page.addInitScript(() => delete HTMLElement.prototype.popover);
  await site.open('wertyu');
  await expect(page.getByRole('alert')).toContainText('too old');
  await site.paste('JO\n');
  await site.expectOutput('HI\n');
});
