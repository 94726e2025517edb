// Saving and copying the picture. Each file is read back by the browser's own decoders.
import { engine, expect, linkTo, PUZZLES, test } from './site.ts';

/** The frames of a PNG or GIF: their size, their time, and a digest and count of their colours. */
function decode(page, bytes, type) {
  return page.evaluate(
    async ([base64, type]) => {
      const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await decoder.tracks.ready;
      const frames = [];
      for (let index = 0; index < decoder.tracks.selectedTrack.frameCount; index++) {
        const { image } = await decoder.decode({ frameIndex: index });
        const { displayWidth: width, displayHeight: height, duration } = image;
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.drawImage(image, 0, 0);
        image.close();
        const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
        const digest = pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0);
        const opaque = pixels.every((pixel) => pixel >>> 24 === 255);
        frames.push({ width, duration, digest, opaque, colours: new Set(pixels).size });
      }
      return frames;
    },
    [bytes.toString('base64'), type],
  );
}

function parse(page, svg) {
  return page.evaluate((text) => {
    const parsed = new DOMParser().parseFromString(text, 'image/svg+xml');
    return {
      root: parsed.querySelector('parsererror') ? 'error' : parsed.documentElement.tagName,
      title: parsed.querySelector('title')?.textContent,
      tags: [...new Set([...parsed.querySelectorAll('*')].map(({ tagName }) => tagName))],
      texts: [...parsed.querySelectorAll('text')].map(({ textContent }) => textContent),
    };
  }, svg.toString());
}

test("every puzzle's picture is an SVG that stands alone", async ({ site, page }) => {
  for (const puzzle of PUZZLES) {
    await site.open(puzzle);
    await site.button('Share').click();
    const svg = await site.savePicture('SVG');
    const { root, title, texts } = await parse(page, svg);
    expect({ root, title }).toEqual({ root: 'svg', title: await site.caption.textContent() });
    expect(texts.length).toBeGreaterThan(1);
    expect(svg.toString()).not.toContain('var(--');
  }
});

test("users' text stays text in an SVG, saved or copied", async ({ site, page }) => {
  await site.open(linkTo({ puzzle: 'wertyu', input: '<IMG ONERROR=X>&"\uffff\n' }));
  await site.button('Share').click();
  const { root, tags, texts } = await parse(page, await site.savePicture('SVG'));
  expect(root).toBe('svg');
  expect(tags.sort()).toEqual(['g', 'rect', 'svg', 'text', 'title']);
  expect(texts.join('')).toContain('<IMG ONERROR=X>&"');

  await site.button('Copy SVG').click();
  await expect(site.notices).toContainText('SVG copied');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect((await parse(page, copied)).texts).toEqual(texts);
});

test('a large board is saved and copied as a PNG', async ({ site, page }) => {
  const { input } = engine.generate('checkers', { seed: 1, kind: 'max' });
  await site.open(linkTo({ puzzle: 'checkers', input }));
  await page.locator('canvas').waitFor();
  await site.button('Share').click();
  const [picture] = await decode(page, await site.savePicture('PNG'), 'image/png');
  expect(picture).toMatchObject({ width: 1400, opaque: true });
  expect(picture.colours).toBeGreaterThan(300);

  await site.button('Copy PNG').click();
  await expect(site.notices).toContainText('Picture copied');
  const types = await page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  expect(types).toEqual(['image/png']);
});

test('a chain of jumps becomes a GIF, and the player is left where it was', async ({
  site,
  page,
}) => {
  await site.open(linkTo({ puzzle: 'checkers', input: '4\n-K-+\n+-o-\n-+-+\n+-+-\n' }));
  await site.button('Share').click();
  const frames = await decode(page, await site.savePicture('GIF'), 'image/gif');
  expect(new Set(frames.map(({ digest }) => digest)).size).toBe(9);
  expect(frames.every(({ opaque }) => opaque)).toBe(true);
  expect(frames[0].duration).toBeGreaterThan(frames[1].duration);
  await expect(site.slider).toHaveValue('0');
});

test("a trace's GIF shows its progress, and can be cancelled", async ({ site, page }) => {
  const saved = [];
  page.on('download', (download) => saved.push(download.suggestedFilename()));
  await site.open('waldorf');
  await site.button('Watch').click();
  await site.button('Pseudocode').click();
  await site.slider.fill('3');
  await site.button('Share').click();
  await site.choosePicture('GIF');
  await site.button('Save GIF').click();
  await expect(page.getByRole('progressbar', { name: 'Making the GIF' })).toBeVisible();
  await site.button('Cancel').click();
  await expect(site.button('Save GIF')).toBeFocused();
  await expect(site.slider).toHaveValue('3');

  const { texts } = await parse(page, await site.savePicture('SVG'));
  // The source is cut to the lines in view.
  expect(texts.join('')).toMatch(/continue.*Call stack, ?2 deep/);
  expect(texts).not.toContain('#pragma');
  expect(saved).toEqual(['waldorf.svg']);
});

test('an out-of-date picture is not exported', async ({ site }) => {
  await site.open('checkers');
  await site.paste('4\n-K\n');
  await site.page.locator('.stale-label').waitFor();
  await site.button('Share').click();
  await site.button('Save PNG').click();
  await expect(site.notices).toContainText('There is no picture of this input');
});
