import { expect, test } from 'vitest';
import { openTab, settle } from '../../support.ts';

test('a pasted output is marked case by case, and leads to its first fault', async () => {
  const { workspace } = await openTab('wertyu', 'JO\nYJRTR\n');
  const { document, checking } = workspace;
  checking.takeOutput('HI\nWHERE\n');
  await settle(workspace);

  expect(checking.result.value.verdict).toBe('wrong answer');
  expect([checking.markOf(0), checking.markOf(1)]).toEqual(['right', 'wrong']);
  expect(document.caseIndex.value).toBe(1);
});

test('a typed output leaves the case alone, and an empty one has no verdict', async () => {
  const { workspace } = await openTab('wertyu', 'JO\nYJRTR\n');
  const { document, checking } = workspace;
  document.edit({ output: 'HI\nW' });
  await settle(workspace);
  expect([checking.result.value.verdict, document.caseIndex.value]).toEqual(['wrong answer', 0]);

  document.edit({ output: '' });
  expect(checking.result.value).toBeNull();
});

test('an empty output is noticed, until something changes', async () => {
  const { checking, document } = (await openTab('wertyu', 'JO\n')).workspace;
  expect(checking.gotNothing.value).toBe(false);
  checking.takeOutput('');
  expect(checking.gotNothing.value).toBe(true);
  document.edit({ output: 'H' });
  expect(checking.gotNothing.value).toBe(false);
});

test('source code gets no verdict, and its language is named', async () => {
  const { workspace } = await openTab('wertyu', 'JO\n');
  workspace.checking.takeOutput('#include <iostream>\nint main() {\n  std::cout << 1;\n}\n');
  await settle(workspace);
  expect([workspace.checking.language.value, workspace.checking.result.value]).toEqual([
    'C++',
    null,
  ]);
});

test('the verdict follows the chosen judge', async () => {
  const { workspace } = await openTab('jolly-jumpers', '2 1 3\n');
  workspace.checking.takeOutput('NOT  JOLLY\n');
  await settle(workspace);
  expect(workspace.checking.result.value.verdict).toBe('wrong answer');
  workspace.judge.choose('jollyjumpers');
  await settle(workspace);
  expect(workspace.checking.result.value.verdict).toBe('accepted');
});
