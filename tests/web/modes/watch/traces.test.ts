import { expect, test } from 'vitest';
import { openTab, settle } from '../../support.ts';

test('nothing is traced until Watch opens, and then each method once', async () => {
  const { workspace, calls } = await openTab('checkers', '4\n-K-+\n+-o-\n-+-+\n+-+-\n');
  const { traces, player } = workspace;
  expect(traces.byMethod.value).toEqual([]);

  workspace.setMode('watch');
  await settle(workspace);
  workspace.setMode('watch', 1);
  await settle(workspace);
  expect(calls).toEqual(['trace', 'trace']);
  expect(traces.current.value).toBe(traces.byMethod.value[1]);
  expect(player.steps.value).toBe(traces.current.value.steps.length);
});

test('the trace follows the case, and a method that the page lacks gives the first', async () => {
  const { workspace } = await openTab('jolly-jumpers', '2 1 2\n2 1 5\n');
  workspace.setMode('watch', 2);
  workspace.document.showCase(1);
  await settle(workspace);
  expect(workspace.traces.method.value).toBe(0);
  expect(workspace.traces.current.value.steps.at(-2).event).toBe('mismatch');
});
