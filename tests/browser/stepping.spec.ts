// Stepping through one's own program.
import { expectUsable, openDebug, SLOW } from './debugging.ts';
import { expect, PHONE, test } from './site.ts';

const STEP_THROUGH = 'Step through my program';

/** Jolly Jumpers, with `seen` left as the line before had it. */
const PYTHON = `import sys
seen = set()
def is_jolly(numbers):
    for one, other in zip(numbers, numbers[1:]):
        seen.add(abs(one - other))
    return seen == set(range(1, len(numbers)))
for line in sys.stdin:
    numbers = list(map(int, line.split()))[1:]
    print("Jolly" if is_jolly(numbers) else "Not jolly")
    if not numbers:
        print("<b>never</b>")
`;

const CPP = `#include <bits/stdc++.h>
int table[300][300];
int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
int main() {
  int unset;
  table[200][1] = depth(30000);
  if (table[0][0] > 0) unset = 1;
  puts("<i>Jolly</i>");
}
`;

test.setTimeout(180_000);

function partsOf(page) {
  return {
    variables: page.getByRole('region', { name: 'Variables' }),
    lit: page.locator('.steps-panel .code-pane [aria-current="true"]'),
    output: page.getByRole('figure', { name: 'Output so far' }),
  };
}

async function run(site, page, source, input) {
  await site.paste(source, await openDebug(page, 'jolly-jumpers'));
  await page.getByRole('textbox', { name: 'Input to run' }).fill(input);
  await site.button('Run').click();
}

test('it opens where the output went wrong, and leads back to the cause', async ({
  site,
  page,
}) => {
  const { variables, lit, output } = partsOf(page);
  await run(site, page, PYTHON, '3 1 3 2\n2 1 2\n');
  await expect(page.getByText('line 9 printed this: “Not jolly↵”')).toBeVisible(SLOW);

  await site.button(STEP_THROUGH).click();
  await expect(site.slider).toBeFocused();
  await expect(lit).toHaveAttribute('data-line', '9');
  await expect(output.locator('mark')).toHaveText('N');
  await expect(page.locator('.code-pane .dimmed')).toHaveText('print("<b>never</b>")');
  await expectUsable(page);

  await variables.getByRole('button', { name: 'seen', exact: true }).click();
  const changes = page.getByRole('list', { name: 'Changes of seen' }).getByRole('button');
  await expect(changes).toHaveText([
    /line 2 seen = \{\}/,
    /line 5 seen = \{2\}/,
    /seen = \{1, 2\}/,
  ]);
  await changes.nth(1).click();
  await expect(site.caption).toHaveText('Line 5 set seen = {2}.');
  await expect(page.getByRole('list', { name: 'Call stack' })).toContainText(
    'is_jolly(numbers=[1, 3, 2])',
  );
  await expect(output).toHaveText('nothing');

  await site.press('u');
  await expect(site.caption).toHaveText('Line 9 printed “Jolly↵”.');
  await site.press('w');
  await output.getByRole('button', { name: 'Jolly↵', exact: true }).click();
  await expect(site.caption).toHaveText('Line 9 printed “Jolly↵”.');

  await site.button('Close the steps').click();
  await expect(site.button(STEP_THROUGH)).toBeFocused();
});

test('a long C++ run keeps its last steps, and can show its first', async ({ site, page }) => {
  const { variables, output } = partsOf(page);
  await run(site, page, CPP, '1 1\n');
  await site.button(STEP_THROUGH).click(SLOW);
  await expect(output).toHaveText('<i>Jolly</i>↵', SLOW);
  await expect(variables).toContainText(/unset\s*never set/);
  await expect(variables.getByRole('row', { name: /^200 / })).toContainText('30000');

  await site.button('The first steps').click();
  await expect(site.caption).toHaveText('main started.', SLOW);
});

for (const place of ['wertyu', 'any']) {
  test(`a link opens at its step, after a press: ${place}`, async ({ site, page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await openDebug(page, place);
    await site.button('Find my bug').click();
    await site.button(STEP_THROUGH).click(SLOW);
    await expect(site.slider).toBeFocused(SLOW);
    await site.press('Home', 'ArrowRight', 'ArrowRight', 'ArrowRight');
    await expect(site.slider).toHaveValue('3');
    const sentence = await site.caption.textContent();
    await site.button('Share this step').click();
    await expect(site.notices).toContainText("It holds your program's source");

    const other = await context.newPage();
    await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await expect(other.getByText('This link opens at step 3')).toBeVisible();
    await expect(other.locator('.headline')).toHaveCount(0);
    await other.getByRole('button', { name: STEP_THROUGH }).click();
    await expect(other.getByRole('slider', { name: 'Step' })).toHaveValue('3', SLOW);
    await expect(other.locator('.steps-panel .caption')).toHaveText(sentence);
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('all of a step is in view together', async ({ site, page }) => {
    const { variables, lit, output } = partsOf(page);
    await openDebug(page, 'waldorf');
    await site.button('Find my bug').tap();
    await site.button(STEP_THROUGH).tap(SLOW);
    await expect(lit).toBeInViewport(SLOW);
    for (const part of [variables, output, site.slider, site.button('Close the steps')]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await expectUsable(page);
  });
});
