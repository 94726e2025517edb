import { expect, test } from 'vitest';
import { engine, noticesOf, openTab } from '../support.ts';

test('a generated input comes with the seed that makes it again', async () => {
  const { workspace } = await openTab('wertyu', 'JO\n');
  await workspace.examples.generate('small');
  const seed = Number(/seed (\d+)/.exec(noticesOf(workspace)[0])[1]);
  const { input } = engine.generate('wertyu', { seed, kind: 'small' });
  expect(workspace.document.input.value).toBe(input);
});

test('a trap is opened by its id, and the traps are fetched once', async () => {
  const { workspace, calls } = await openTab('checkers', '');
  await workspace.examples.openTrap('through-its-own-square');
  expect(workspace.document.input.value).toMatch(/^8\n/);
  await workspace.examples.openTrap('millions-of-steps');
  expect(workspace.document.input.value).toMatch(/^16\n/);
  expect(calls.filter((call) => call === 'traps')).toHaveLength(1);
});
