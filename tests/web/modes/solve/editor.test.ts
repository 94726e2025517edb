import { expect, test } from 'vitest';
import { noticesOf, openTab, settle } from '../../support.ts';

const BOARD = '4\n-K-+\n+-+-\n-+-+\n+-+-\n';

function placeChecker({ editor, engine }, row, column) {
  const square = { row, column };
  return editor.edit((board) => engine.act('place', { board, square, piece: 'o' }));
}

const append =
  (letter) =>
  ({ line }) => ({ line: line + letter });

test('an edit solves its case once', async () => {
  const { workspace, calls } = await openTab('checkers', BOARD);
  await placeChecker(workspace, 1, 2);
  await settle(workspace);

  expect(workspace.analysis.answer.value.output).toBe('1 2\n3 4\n');
  // Of these, only "view" solves.
  expect(calls).toEqual(['act', 'splice', 'view']);
});

test('a refused edit changes nothing, and says why', async () => {
  const { workspace } = await openTab('checkers', BOARD);
  expect(await placeChecker(workspace, 0, 0)).toBe(false);
  expect(workspace.document.input.value).toBe(BOARD);
  expect(noticesOf(workspace)).toHaveLength(1);
});

test('quick edits build on each other, and Undo waits for them', async () => {
  const { workspace } = await openTab('wertyu', 'J\n');
  for (const letter of 'OPY') {
    workspace.editor.edit(append(letter));
  }
  await workspace.undo();
  expect(workspace.document.input.value).toBe('JOP\n');
});

test('typing wins over an edit that is still under way', async () => {
  const { workspace } = await openTab('wertyu', 'J\n');
  await workspace.editor.edit((typed) => {
    workspace.document.edit({ input: 'YJRTR\n' });
    return append('O')(typed);
  });
  expect(workspace.document.input.value).toBe('YJRTR\n');
});

test('the picture of unreadable text takes no edits', async () => {
  const { workspace } = await openTab('checkers', BOARD);
  workspace.document.edit({ input: '4\n-K' });
  expect(await placeChecker(workspace, 1, 2)).toBe(false);
  expect(noticesOf(workspace)[0]).toContain('while the input is unreadable');
});

test('a duplicate becomes the current case, and can be deleted', async () => {
  const { workspace } = await openTab('wertyu', 'J\nO\n');
  const { document, editor } = workspace;
  await editor.duplicateCase();
  expect([document.input.value, document.caseIndex.value]).toEqual(['J\nJ\nO\n', 1]);
  await editor.deleteCase();
  expect(document.input.value).toBe('J\nO\n');
});

test('edits go to the case that they were made on, and leave the user on the one chosen since', async () => {
  const { workspace } = await openTab('wertyu', 'J\nO\n');
  const { document, editor } = workspace;
  editor.edit(append('K'));
  const last = editor.edit(append('L'));
  document.showCase(1);
  await last;
  expect([document.input.value, document.caseIndex.value]).toEqual(['JKL\nO\n', 1]);

  await workspace.undo();
  expect([document.input.value, document.caseIndex.value]).toEqual(['JK\nO\n', 0]);
});

test('an edit that is still waiting does not touch a new text', async () => {
  const { workspace } = await openTab('wertyu', 'J\n');
  const waiting = workspace.editor.edit(append('K'));
  workspace.examples.open('P\n');
  await waiting;
  expect(workspace.document.input.value).toBe('P\n');
});

test('a waiting edit of a field gives way to the newer one', async () => {
  const { workspace, calls } = await openTab('wertyu', 'J\n');
  const made = ['JO', 'JOP', 'JOPY'].map((line) =>
    workspace.editor.setField('line', () => ({ line })),
  );
  expect(await Promise.all(made)).toEqual([true, true, true]);
  expect(workspace.document.input.value).toBe('JOPY\n');
  expect(calls).toEqual(['splice', 'view']);
});

test('an edit of a field replaces none in another case, or before another command', async () => {
  const { workspace } = await openTab('wertyu', 'J\nK\n');
  const { editor, document } = workspace;
  editor.setField('line', () => ({ line: 'S' }));
  document.showCase(1);
  editor.setField('line', () => ({ line: 'D' }));
  editor.duplicateCase();
  await editor.setField('line', () => ({ line: 'F' }));
  expect(document.input.value).toBe('S\nF\nD\n');
});

test('an edit of a field that is under way is followed by the newer one', async () => {
  const { workspace } = await openTab('wertyu', 'J\n');
  const { editor, document } = workspace;
  await editor.setField('line', () => {
    editor.setField('line', () => ({ line: 'JOP' }));
    return { line: 'JO' };
  });
  await editor.afterEdits(() => {});
  expect(document.input.value).toBe('JOP\n');
});
