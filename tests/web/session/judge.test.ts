import { expect, test } from 'vitest';
import { pages } from '../../../web/src/puzzles/catalog.ts';
import { engine, openTab } from '../support.ts';

test("each alias of a page's judges is one that the core has for that puzzle", () => {
  for (const { id, aliases } of engine.call('list', {}).puzzles) {
    const named = pages[id].judges.flatMap((judge) => judge.aliases ?? []);
    expect(aliases).toEqual(expect.arrayContaining(named));
  }
});

test("the traps are the chosen judge's, but a lesson can open any", async () => {
  const { judge, examples, document } = (await openTab('checkers', '')).workspace;
  judge.choose('chkr');
  const { traps } = await examples.loadTraps();
  expect(traps.map(({ id }) => id)).not.toContain('millions-of-steps');
  await examples.openTrap('millions-of-steps');
  expect(document.input.value).toMatch(/^16\n/);
});
