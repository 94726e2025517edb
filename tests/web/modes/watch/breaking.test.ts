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

test('a switch plays the wrong program of its method, from where it goes wrong', async () => {
  const { breaking, traces, player } = await broken('repeats-allowed');
  expect([traces.method.value, breaking.played.value]).toEqual([1, 'repeats-allowed']);
  expect(traces.byMethod.value.map(({ answer }) => answer)).toEqual(['Not jolly\n', 'Jolly\n']);
  expect(traces.current.value.steps[player.position.value - 1].event).toBe('flagged');
  expect(breaking.differsAt(player.position.value)).toBe(true);

  traces.chooseMethod(0);
  expect(breaking.played.value).toBeUndefined();
  expect(breaking.differsAt(player.position.value)).toBe(false);
});

test("a mistake with no wrong program opens at its case, with the right program's steps", async () => {
  const { breaking, document, traces, player } = await broken('stale-flags');
  expect([document.caseIndex.value, breaking.played.value]).toEqual([1, undefined]);
  expect(player.position.value).toBe(traces.current.value.total);
  expect(breaking.differsAt(player.position.value)).toBe(true);

  const step = player.position.value;
  document.showCase(0);
  expect(breaking.differsAt(step)).toBe(false);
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

test.each(['sum-only', 'order-required'])('a link keeps the switch %s', async (mistake) => {
  const link = linkOf(await broken(mistake), { withCase: true, withStep: true });
  const { workspace } = await openTab('jolly-jumpers', MINE);
  workspace.document.replace(content(link.input), 'link');
  goToLinkPlace(workspace, link);
  await settle(workspace);
  expect(workspace.breaking.differsAt(workspace.player.position.value)).toBe(true);
  workspace.breaking.mend();
  expect(workspace.document.input.value).toBe(MINE);
});
