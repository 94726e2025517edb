import { expect, test } from 'vitest';
import { engine, openTab, settle } from '../support.ts';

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

test('output for all the traps names those that it failed', async () => {
  const { workspace } = await openTab('wertyu', 'JO\n');
  await workspace.examples.openAllTraps();
  const { output } = engine.solve('wertyu', workspace.document.input.value);
  workspace.checking.takeOutput(output.replace(']', '\\'));
  await settle(workspace);

  const failed = workspace.checking.trapOutcomes.value.filter(({ mark }) => mark !== 'right');
  expect(failed.map(({ trap }) => trap.name)).toEqual(['The backslash']);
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
