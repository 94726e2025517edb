// Test my program: the route for a language that the page cannot run.
import { unzipSync } from 'fflate';
import { expectUsable, openDebug } from './debugging.ts';
import { engine, expect, test } from './site.ts';

const printed = (page) => page.getByRole('textbox', { name: 'What your program printed' });
const result = (page) => page.getByRole('region', { name: 'Result' });

test('the traps go out as one input, and the page names the mistake', async ({ site, page }) => {
  await openDebug(page, 'wertyu');
  await site.button('Test my program').click();
  await expect(page.locator('.trap-steps')).toContainText('PowerShell: cat traps.in |');
  await expect(site.notices).toBeEmpty();

  const input = Buffer.from(await site.saveWith('Download traps.in')).toString();
  await site.paste(engine.solve('wertyu', input).output.replaceAll(']', '\\'), printed(page));
  await expect(result(page)).toContainText('does not know the backslash');
  await expectUsable(page);
});

test('the checkers traps go out as a zip, and come back under their file names', async ({
  site,
  page,
}) => {
  await openDebug(page, 'checkers');
  await site.button('Test my program').click();
  const files = Object.entries(unzipSync(await site.saveWith('Download traps.zip')));
  const outputs = files.map(([name, input]) => {
    const right = engine.solve('checkers', Buffer.from(input).toString()).output;
    return `== ${name}\n${name.includes('back-to-the-start') ? 'impossible\n' : right}`;
  });
  await site.paste(outputs.join(''), printed(page));

  await expect(result(page)).toContainText('failed on 1 of 64');
  await expect(result(page)).not.toContainText('Back to the start');
  await expect(page.locator('.comparison')).toContainText('The king on 1 4 takes all 4 checkers.');
  await site.button('Open in Solve').click();
  await expect(page.locator('.verdict')).toContainText('Wrong answer');
});

test('the verdict comes into view, and each failing input is drawn', async ({ site, page }) => {
  await page.setViewportSize({ width: 1366, height: 700 });
  await openDebug(page, 'check-the-check');
  await site.button('Test my program').click();
  const games = Array.from(
    { length: 60 },
    (_, game) => `Game #${game + 1}: no king is in check.\n`,
  );
  await site.paste(games.join(''), printed(page));
  await expect(result(page).locator('.headline')).toBeInViewport();

  const last = result(page)
    .getByRole('button', { name: /^Case \d+$/ })
    .last();
  await last.click();
  await expect(result(page)).toContainText(`${await last.textContent()}: its input has`);
  await expect(page.locator('.comparison')).toBeInViewport();
  await expect(site.board).toBeVisible();
});
