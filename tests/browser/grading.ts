// What the tests of grading a class share.
import { strToU8, zipSync } from 'fflate';

export const RIGHT = `for (const line of require('fs').readFileSync(0, 'utf8').trim().split('\\n')) {
  const [n, ...a] = line.trim().split(/\\s+/).map(Number);
  const gaps = a.slice(1).map((x, i) => Math.abs(x - a[i])).sort((x, y) => x - y);
  console.log(gaps.every((gap, i) => gap === i + 1) ? 'Jolly' : 'Not jolly');
}
`;
export const CAPITAL = RIGHT.replace('Not jolly', 'Not Jolly');

export async function choose(site, button, files) {
  const chooser = site.page.waitForEvent('filechooser');
  await site.button(button).click();
  await (await chooser).setFiles(files);
}

export function zipOf(sources, name = 'class.zip') {
  const entries = Object.entries(sources).map(([path, source]) => [path, strToU8(source)]);
  const buffer = Buffer.from(zipSync(Object.fromEntries(entries)));
  return { name, mimeType: 'application/zip', buffer };
}

export const rowOf = (page, name) => page.getByRole('row').filter({ hasText: name });
