import { expect, test } from 'vitest';
import { inputLinesOf, outputLinesOf } from '../../../web/src/session/case-lines.ts';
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

test('a long text is outlined a block at a time, and any line leads to its case', async () => {
  // A blank line after each case, so that lines and cases are counted differently.
  const cases = Array.from({ length: 200_003 }, (_, index) => `2 1 ${2 + (index % 2)}\n\n`);
  const { workspace } = await openTab('jolly-jumpers', cases.join(''));
  const { analysis } = workspace;
  const outline = () => analysis.answer.value.outline;
  expect(analysis.answer.value.caseCount).toBe(200_003);
  expect(outline().judged.length).toBe(100_000);

  for (const index of [99_999, 100_000, 200_002, 150_001, 7]) {
    await analysis.showCaseAt('input', 2 * index + 2);
    await analysis.settled();
    expect(analysis.shown.value.index).toBe(index);
    expect(inputLinesOf(outline(), index)).toEqual({ first: 2 * index + 1, last: 2 * index + 1 });
    expect(outputLinesOf(outline(), index)).toEqual({ first: index + 1, last: index + 1 });
  }

  await analysis.showCaseAt('output', 200_002);
  await analysis.settled();
  expect(analysis.shown.value.index).toBe(200_001);
  const outcome = outline().outcomes[outline().outcomeOf[1]];
  expect(outcome.label).toBe('Not jolly');
});

test('the last line that was asked for wins, though an earlier one waits for its block', async () => {
  const { analysis } = (await openTab('jolly-jumpers', '1 1\n'.repeat(100_005))).workspace;
  await Promise.all([analysis.showCaseAt('input', 100_003), analysis.showCaseAt('input', 2)]);
  await analysis.settled();
  expect(analysis.shown.value.index).toBe(1);
});
