import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { backUp } from '../../../web/src/shell/state/backup.ts';
import { linkOf } from '../../../web/src/shell/state/links.ts';
import { memoryStore, openTab, settle } from '../support.ts';

async function openDebug(store = memoryStore()) {
  const tab = await openTab('wertyu', 'JO\n', { store });
  tab.workspace.setMode('debug');
  await settle(tab.workspace);
  return { ...tab, program: tab.workspace.program };
}

test('the example is no saved work and no step to undo, but an edit of it is both', async () => {
  const store = memoryStore();
  const { session, workspace, program } = await openDebug(store);
  session.saveAll();
  expect(program.source.value).toContain('one typical mistake');
  expect([program.drafts.list(), workspace.history.canUndo]).toEqual([[], false]);

  program.document.edit({ input: 'mine' });
  session.saveAll();
  expect((await openDebug(store)).program.source.value).toBe('mine');
  expect(Object.keys(unzipSync(backUp(session)))).toContain(
    'wertyu/programs/1-Opening-example.txt',
  );

  await workspace.undo();
  expect(program.source.value).toContain('one typical mistake');
  expect(workspace.document.input.value).toBe('JO\n');
});

test('neither a file nor a link loses the program that it replaces', async () => {
  const { session, program } = await openDebug();
  program.document.edit({ input: 'typed' });
  program.open('opened', 'paste or file', 'a.cpp');
  program.openLinked('linked');
  session.saveAll();
  const saved = program.drafts.list().map(({ input }) => input);
  expect(saved.sort()).toEqual(['opened', 'typed']);
  expect(program.isOnlyInLink.value).toBe(true);

  session.notices.shown.value[0].action.run();
  expect([program.source.value, program.isOnlyInLink.value]).toEqual(['opened', false]);
});

test('a link holds the program only when that is asked for', async () => {
  const { workspace, program } = await openDebug();
  expect(linkOf(workspace, { withSource: false }).source).toBeUndefined();
  expect(linkOf(workspace, { withSource: true }).source).toBe(program.source.value);
});

test('a program that is only in a link stays in it outside Debug, and an edited one does not', async () => {
  const { workspace, program } = await openDebug();
  program.openLinked('linked');
  workspace.setMode('solve');
  expect(linkOf(workspace, { withSource: true }).source).toBe('linked');

  program.document.edit({ input: 'mine' });
  expect(linkOf(workspace, { withSource: true }).source).toBeUndefined();
});
