import { expect, test } from 'vitest';
import { openTab, settle } from '../support.ts';

const BARE = { tab: 'Bare', task: '', inputFormat: '', outputFormat: '', example: 'JO\n' };

test('a page with no views is solved and checked, and has only Solve', async () => {
  const { workspace } = await openTab('wertyu', 'JO\n', { ownPages: { wertyu: BARE } });
  workspace.setMode('watch');
  workspace.checking.takeOutput('HI\n');
  await settle(workspace);

  expect(workspace.modes.available).toEqual(['solve']);
  expect(workspace.modes.current.value).toBe('solve');
  expect(workspace.ready.value).toBe(true);
  expect(workspace.checking.result.value.verdict).toBe('accepted');
});

test('a mode whose code fails to arrive says so, and is fetched again when chosen again', async () => {
  let online = false;
  const watch = async () => {
    if (!online) {
      throw new Error('offline');
    }
    return { View: () => null };
  };
  const { workspace } = await openTab('wertyu', 'JO\n', {
    ownPages: { wertyu: { ...BARE, watch } },
  });
  workspace.setMode('watch');
  expect(workspace.modes.status.value).toBe('loading');
  await settle(workspace);
  expect(workspace.modes.status.value).toBe('failed');

  online = true;
  workspace.setMode('watch');
  await settle(workspace);
  expect(workspace.modes.status.value).toBe('ready');
});
