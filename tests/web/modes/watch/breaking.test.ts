import { expect, test } from 'vitest';
import { goToLinkPlace, linkOf } from '../../../../web/src/shell/state/links.ts';
import { content, openTab, settle } from '../../support.ts';

const MINE = '4 1 4 2 3\n';

async function broken(...mistakes) {
  const { workspace } = await openTab('jolly-jumpers', MINE);
  for (const mistake of mistakes) {
    await workspace.breaking.make(mistake);
    await settle(workspace);
  }
  return workspace;
}

test('a switch opens its input at the case, method and step where right and wrong part', async () => {
  const { breaking, document, traces, player } = await broken('stale-flags');
  expect([document.caseIndex.value, traces.method.value]).toEqual([1, 1]);
  expect(traces.current.value.steps[player.position.value - 1].event).toBe('cleared');
  expect(breaking.differsAt(player.position.value)).toBe(true);

  document.showCase(0);
  expect(breaking.differsAt(1)).toBe(false);
});

test("mending brings back the user's input, however many switches were tried", async () => {
  const { breaking, document } = await broken('stale-flags', 'sum-only');
  breaking.mend();
  expect([document.input.value, breaking.current.value]).toEqual([MINE, null]);
});

test('another input turns the switch off', async () => {
  const { breaking, document } = await broken('sum-only');
  document.edit({ input: '1 1\n' });
  expect(breaking.current.value).toBeNull();
});

test('a link keeps the switch', async () => {
  const link = linkOf(await broken('sum-only'), { withCase: true, withStep: true });
  const { workspace } = await openTab('jolly-jumpers', MINE);
  workspace.document.replace(content(link.input), 'link');
  goToLinkPlace(workspace, link);
  await settle(workspace);
  expect(workspace.breaking.differsAt(workspace.player.position.value)).toBe(true);
  workspace.breaking.mend();
  expect(workspace.document.input.value).toBe(MINE);
});
