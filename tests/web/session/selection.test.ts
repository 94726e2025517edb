import { expect, test } from 'vitest';
import { openTab, settle } from '../support.ts';

const SEARCH = '1\n\n1 3\naba\n2\nb\na\n';

test('the evidence follows the focus, without a new solve of the text', async () => {
  const { workspace, calls } = await openTab('waldorf', SEARCH);
  workspace.selection.focusOn(1);
  await settle(workspace);
  expect(workspace.analysis.shown.value.evidence.occurrences).toBe(2);
  expect(calls).toEqual(['inspect']);
});

test('the selection outlives an edit, but not a change of case or a new text', async () => {
  const { workspace } = await openTab('wertyu', 'J\nO\n');
  const { document, selection, examples } = workspace;
  const selected = () => [selection.focus.value, selection.pointedLine.value];
  selection.focusOn(1);
  selection.pointAt(0);

  document.edit({ input: 'JO\nO\n' });
  expect(selected()).toEqual([1, 0]);
  document.showCase(1);
  expect(selected()).toEqual([null, null]);

  document.showCase(0);
  selection.focusOn(1);
  examples.open('P\n');
  expect(selection.focus.value).toBeNull();
});

test('a piece is put down by a change of case, and by an edit', async () => {
  const { workspace } = await openTab('wertyu', 'J\nO\n');
  const { document, selection } = workspace;
  for (const change of [() => document.showCase(1), () => document.edit({ input: 'J\nP\n' })]) {
    selection.hold({ row: 0, column: 1 });
    expect(selection.held.value).toEqual({ row: 0, column: 1 });
    change();
    expect(selection.held.value).toBeNull();
  }
});

test.each([
  ['Present', ({ presentation }) => presentation.present(true)],
  ['another mode', (workspace) => workspace.setMode('watch')],
  ['a pasted chain', ({ document }) => document.edit({ output: '4 3\n2 1\n' })],
])('a pressed king is forgotten for %s', async (_, change) => {
  const { workspace } = await openTab('checkers', '4\n-+-+\n+-K-\n-o-+\nK-K-\n');
  const { selection, analysis } = workspace;
  const whole = analysis.shown.value.evidence;
  selection.focusOn(6);
  selection.showUserAnswer(false);
  await settle(workspace);
  expect(analysis.shown.value.evidence).not.toEqual(whole);

  change(workspace);
  await settle(workspace);
  expect(analysis.shown.value.evidence).toEqual(whole);
  expect(selection.showsUserAnswer.value).toBe(true);
});
