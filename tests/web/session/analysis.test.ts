import { expect, test } from 'vitest';
import { openTab, settle } from '../support.ts';

test('a new text is solved by one call, and another case is only inspected', async () => {
  const { workspace, calls } = await openTab('wertyu', 'JO\n');
  const { document, analysis } = workspace;
  document.edit({ input: 'JO\nYJRTR\n' });
  await analysis.settled();
  expect(analysis.answer.value.output).toBe('HI\nTHERE\n');

  document.showCase(1);
  await analysis.settled();
  expect(analysis.shown.value.evidence.meant).toBe('THERE');
  expect(calls).toEqual(['view', 'inspect']);
});

test('of several quick changes, only the last is solved', async () => {
  const { workspace, calls } = await openTab('wertyu', 'JO\n');
  for (const input of ['Y\n', 'YJ\n', 'YJR\n']) {
    workspace.document.edit({ input });
  }
  await settle(workspace);
  expect(workspace.analysis.answer.value.output).toBe('THE\n');
  expect(calls).toEqual(['view']);
});

test('a case past the end gives way to the last one', async () => {
  const { workspace } = await openTab('wertyu', 'JO\nYJRTR\n');
  workspace.document.showCase(9);
  await settle(workspace);
  expect(workspace.analysis.shown.value.index).toBe(1);

  workspace.document.edit({ input: 'JO\n' });
  await settle(workspace);
  expect(workspace.analysis.shown.value.index).toBe(0);
});

test('unreadable text gives an error, and keeps the last answer as out of date', async () => {
  const { workspace } = await openTab('jolly-jumpers', '2 1 2\n');
  const { document, analysis } = workspace;
  document.edit({ input: '2 1 x\n' });
  await analysis.settled();
  expect(analysis.error.value).toMatchObject({ kind: 'unreadable', line: 1 });
  expect(analysis.answer.value.output).toBe('Jolly\n');
  expect(analysis.currentAnswer.value).toBeNull();

  document.undo();
  await analysis.settled();
  expect(analysis.error.value).toBeNull();
});

test('a cancelled solve can be started again', async () => {
  const { workspace } = await openTab('wertyu', 'JO\n');
  const { document, analysis } = workspace;
  document.edit({ input: 'YJRTR\n' });
  analysis.cancel();
  await analysis.settled();
  expect(analysis.error.value.message).toContain('Stopped');

  analysis.refresh();
  await analysis.settled();
  expect(analysis.answer.value.output).toBe('THERE\n');
});
