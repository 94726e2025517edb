// An edit changes only what was asked, and a field keeps what was typed.
import { Phone } from './phone.ts';
import { expect, linkTo, PHONE, test } from './site.ts';

const PANGRAM = 'the quick brown fox jumps over the lazy dog';
const GRIDS = '2\n\n4 3\nabc\ndef\nghi\njkl\n1\nab\n\n4 3\nmno\npqr\nstu\nvwx\n1\nmn\n';

const field = (site, name) => site.page.getByRole('textbox', { name, exact: true });
const caretIn = (box) => box.evaluate((element) => element.selectionStart);
const chip = (site, number) => site.page.locator('.chip').nth(number - 1);

function open(site, puzzle, input) {
  return site.open(linkTo({ puzzle, input }));
}

test('a letter in one grid leaves the other cases and the sample output alone', async ({
  site,
}) => {
  const text = (row) =>
    `Sample Input\n3\n1  3\nabc  \n1\nab\n\n1 3\n${row}\n1\nde\n\n\n1   3\nghi\n1\n gh\n\nSample Output\n1 1\n`;
  await open(site, 'waldorf', text('def'));
  await chip(site, 2).click();
  await expect(site.cell(1, 3)).toHaveAccessibleName('1 3, F');
  await site.cell(1, 3).click();
  await site.press('z');
  await site.expectInput(text('dez'));
});

test('a move leaves every FEN a FEN', async ({ site }) => {
  const other = '4k3/8/8/8/8/8/8/R3K3 b Q - 3 20\n';
  await open(site, 'check-the-check', `4k3/8/8/8/8/8/8/4K3\n${other}`);
  await site.drag(site.cell(8, 5), site.cell(8, 6));
  await site.expectInput(`4k3/8/8/8/8/8/8/5K2\n${other}`);
});

test('Backspace clears the letters just typed, or else the square', async ({ site, page }) => {
  await open(site, 'waldorf', GRIDS);
  await site.cell(1, 2).click();
  await page.keyboard.type('hi');
  await site.press('Backspace');
  await site.expectInput(GRIDS.replace('abc', 'ahx'));
  await site.press('Backspace', 'o');
  await site.expectInput(GRIDS.replace('abc', 'aox'));

  await site.cell(4, 2).click();
  await page.keyboard.type('hi');
  await site.press('Backspace');
  await site.cell(2, 2).click();
  await site.press('Backspace');
  await site.expectInput(GRIDS.replace('abc\ndef', 'aox\ndxf').replace('jkl', 'jhx'));
});

test('a refused key leaves the caret where it was', async ({ site }) => {
  await open(site, 'waldorf', GRIDS);
  await field(site, 'Word 1').click();
  await site.press('Home', '!', 'c');
  await expect(field(site, 'Word 1')).toHaveValue('cab');
});

test('the maker takes words with spaces between them', async ({ site, page }) => {
  await site.open('waldorf');
  await site.button('Play').click();
  await page.getByText('Make a word search').click();
  await expect(field(site, 'Your words')).toHaveAccessibleDescription(/spaces will do/);
  await field(site, 'Your words').fill('apple banana cherry');
  await site.button('Hide these words').click();
  await site.button('Play it').click();
  const words = page.getByRole('list', { name: 'Words to find' }).getByRole('listitem');
  await expect(words).toHaveText([/^apple$/i, /^banana$/i, /^cherry$/i]);
});

test('a made search keeps its title and spellings through an edit and a reload', async ({
  site,
  page,
}) => {
  await site.open('waldorf');
  await site.button('Make a word search').click();
  await field(site, 'Title').fill('Summer');
  await field(site, 'Your words').fill('1. Ice cream\n2. wafer\n3. Crème brûlée\n4. Straße');
  const release = await site.holdEngine();
  await site.button('Hide these words').click();
  await field(site, 'Title').fill('Summer sweets');
  await release();
  await expect(site.input).toContainText('Title: Summer sweets');
  await field(site, 'Title').fill('Summer treats');
  await site.button('Close').click();
  await expect(field(site, 'Word 2')).toHaveValue('wafer');
  await site.button('Remove word 2').click();
  await expect(field(site, 'Word 2')).toHaveValue('Crème brûlée');
  await expect(field(site, 'Word 1')).toHaveValue('Ice cream');

  const expectKept = async () => {
    await site.button('Make a word search').click();
    await expect(field(site, 'Title')).toHaveValue('Summer treats');
    await expect(field(site, 'Your words')).toHaveValue('Ice cream\nCrème brûlée\nStraße\n');
    await expect(site.button('Print with answer key')).toBeEnabled();
  };
  await expectKept();
  await page.reload();
  await site.ready();
  await expectKept();
});

test('a capital that cannot be kept is mentioned at the field', async ({ site }) => {
  await open(site, 'wertyu', 'jo\n');
  await field(site, 'Plain text').fill('Hello Mum');
  await site.expectOutput('Hello mum\n');
  await expect(field(site, 'Plain text')).toHaveValue('Hello Mum');
  await expect(field(site, 'Plain text')).toHaveAccessibleDescription(/"M" comes back as "m"/);

  await site.button('Undo').click();
  await expect(field(site, 'Plain text')).toHaveValue('hi');
  await expect(field(site, 'Plain text')).toHaveAccessibleDescription('');
});

const DEVICES = {
  'with a mouse and keys': {
    options: {},
    press: (target) => target.click({ delay: 150 }),
    type: (page, text) => page.keyboard.type(text),
  },
  'on a phone': {
    options: PHONE,
    press: (target) => target.tap(),
    type: async (page, text) => (await Phone.of(page)).type(text),
  },
};

for (const [device, { options, press, type }] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use(options);

    test('the first press on a case counts, after typing a number', async ({ site, page }) => {
      await open(site, 'jolly-jumpers', '3 1 3 2\n2 5 6\n');
      await press(field(site, 'Number 2'));
      await field(site, 'Number 2').selectText();
      await type(page, '9');
      await press(chip(site, 2));
      await site.expectInput('3 1 9 2\n2 5 6\n');
      await expect(field(site, 'Number 2')).toHaveValue('6');
    });

    test('the first press on a case counts, though the grid shrinks', async ({ site, page }) => {
      await open(site, 'waldorf', GRIDS);
      const rows = page.getByRole('spinbutton', { name: 'Rows' });
      await rows.fill('1');
      await press(chip(site, 2));
      await site.expectInput(GRIDS.replace('4 3\nabc\ndef\nghi\njkl', '1 3\nabc'));
      await expect(chip(site, 2)).toHaveAttribute('aria-current', 'true');
      await expect(rows).toHaveValue('4');
    });

    for (const apostrophe of ["'", '’']) {
      const typed = `i don${apostrophe}t know `;

      test(`plain text keeps its letters and its caret past ${apostrophe}`, async ({
        site,
        page,
      }) => {
        await open(site, 'wertyu', 'upi\n');
        const plain = field(site, 'Plain text');
        await plain.press('Home');
        await type(page, typed);
        await site.expectOutput('i dont know you\n');
        await expect(plain).toHaveValue(`${typed}you`);
        await expect(plain).toHaveAccessibleDescription(/left out/);
        expect(await caretIn(plain)).toBe(typed.length);
      });

      test(`a message keeps its letters and its caret past ${apostrophe}`, async ({
        site,
        page,
      }) => {
        await open(site, 'crypt-kicker', `1\n\n${PANGRAM}\n`);
        await site.unfoldComposer();
        const message = field(site, 'Message');
        await message.fill('you');
        await message.press('Home');
        await type(page, typed);
        await site.expectOutput(`${PANGRAM}\ni don't know you\n`);
        await expect(message).toHaveValue(`${typed}you`);
        expect(await caretIn(message)).toBe(typed.length);
      });
    }

    test('a line of capitals takes small letters once each', async ({ site, page }) => {
      await open(site, 'wertyu', 'JO\n');
      await field(site, 'Plain text').press('End');
      await type(page, ' there you');
      await site.expectOutput('HI THERE YOU\n');
    });

    test('a word is typed into the grid, and taken back', async ({ site, page }) => {
      await open(site, 'waldorf', GRIDS);
      await press(site.cell(2, 1));
      await type(page, 'hi');
      await site.press('Backspace');
      await site.expectInput(GRIDS.replace('def', 'hxf'));
    });
  });
}
