// Test my program, whose output the user brings from their own computer.
import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { toText } from '../../../../wasm/api/bytes.ts';
import { ManualTest } from '../../../../web/src/modes/debug/manual/manual-test.ts';
import { engine, memoryStore, openTab, settle } from '../../support.ts';

async function openTest(puzzle, input = '', store = memoryStore()) {
  const { workspace } = await openTab(puzzle, input, { store });
  const manual = new ManualTest(workspace, signal(true));
  await settle(workspace);
  const paste = async (output) => {
    manual.takeOutput(output);
    await settle(workspace);
    return manual.report.value;
  };
  return { workspace, manual, paste };
}

test('output for all the traps names its mistake, but only if that explains all of it', async () => {
  const { workspace, paste } = await openTest('wertyu');
  const { output } = engine.solve('wertyu', toText(workspace.examples.traps.value.all));
  expect(await paste(output)).toMatchObject({ failedCount: 0, failures: [] });
  expect((await paste(output.replaceAll(']', '\\'))).mistake.id).toBe('backslash-missing');

  const { failedCount, failures, mistake } = await paste(output.replace(']', '\\'));
  expect([failedCount, mistake]).toEqual([1, null]);
  expect((await paste(output.slice(0, output.indexOf('\n') + 1))).missingCount).toBeGreaterThan(50);
  expect(failures[0].fault.given).toBe(failures[0].fault.expected.replace(']', '\\'));
});

test("the user's own board and its saved output are left alone", async () => {
  const store = memoryStore();
  const { workspace, paste } = await openTest('checkers', '4\n-K-+\n+-o-\n-+-+\n+-+-\n', store);
  workspace.checking.takeOutput('1 2\n3 4\n');
  workspace.autosave.flush();
  const [before, { content }] = [workspace.drafts.list(), workspace.document];

  const outputs = workspace.examples.traps.value.traps.map(
    ({ fileName }) => `== ${fileName}\nimpossible\n`,
  );
  const { failures } = await paste(outputs.join(''));
  expect(failures.map(({ fault }) => fault.given.trim())).toEqual(Array(3).fill('impossible'));

  workspace.autosave.flush();
  expect(before).toMatchObject([{ output: '1 2\n3 4\n' }]);
  expect([workspace.drafts.list(), workspace.document.content]).toEqual([before, content]);
  expect(store.length).toBe(1);
});

test.each([
  ['wertyu', ' \n', 'empty'],
  ['wertyu', '#include <iostream>\nint main() {\n  std::cout << 1;\n}\n', 'C++ source code'],
  ['checkers', 'impossible\n', 'names none of the input files'],
])('in %s, %j gets no verdict, but a reason', async (puzzle, output, reason) => {
  const { manual, paste } = await openTest(puzzle);
  expect(manual.objection.value).toBeNull();
  expect(await paste(output)).toBeNull();
  expect(manual.objection.value).toContain(reason);
});
