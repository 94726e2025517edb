import { expect, test } from 'vitest';
import { clickerFor } from '../../../web/src/shell/present/clicker.ts';
import { content, openTab, settle } from '../support.ts';

const TWO_CASES = '1 5\n2 1 3\n';

test('Present hides the answer of each case until it is asked for', async () => {
  const { presentation, document } = (await openTab('jolly-jumpers', TWO_CASES)).workspace;
  const seen = [];
  for (const command of [
    () => presentation.present(true),
    () => presentation.showAnswer(true),
    () => document.showCase(1),
    () => presentation.present(false),
  ]) {
    command();
    seen.push(presentation.answerHidden.value);
  }
  expect(seen).toEqual([true, false, true, false]);
});

test('an answer that a link hides stays hidden through edits and cases, but not for another text', async () => {
  const { presentation, document } = (await openTab('jolly-jumpers', TWO_CASES)).workspace;
  presentation.hideByLink(true);
  document.showCase(1);
  document.edit({ input: '1 6\n' });
  presentation.present(true);
  presentation.showAnswer(true);
  presentation.present(false);
  expect(presentation.answerHidden.value).toBe(true);
  document.replace(content('1 7\n'), 'paste or file');
  expect(presentation.answerHidden.value).toBe(false);
});

test("a clicker's one button leads through the steps, the answer and the next case", async () => {
  const { workspace } = await openTab('jolly-jumpers', TWO_CASES);
  const { presentation, document, player } = workspace;
  workspace.setMode('watch', 1);
  presentation.present(true);
  await settle(workspace);

  const click = clickerFor(workspace);
  const seen = [];
  for (let press = 0; press < 4; press++) {
    await click(1);
    seen.push([document.caseIndex.value, player.destination, presentation.answerHidden.value]);
  }
  expect(seen).toEqual([
    [0, 1, true],
    [0, 2, true],
    [0, 2, false],
    [1, 0, true],
  ]);
});

test("quick presses go on into the next case's steps, however long those take to come", async () => {
  const { workspace } = await openTab('jolly-jumpers', TWO_CASES);
  const { presentation, document, player, engine } = workspace;
  workspace.setMode('watch', 1);
  presentation.present(true);
  await settle(workspace);
  player.seek(player.steps.value);
  presentation.showAnswer(true);

  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const trace = engine.trace.bind(engine);
  engine.trace = (...request) => released.then(() => trace(...request));
  const click = clickerFor(workspace);
  click(1);
  await settle(workspace);
  const second = click(1);
  await settle(workspace);
  release();
  await second;
  expect([document.caseIndex.value, player.destination]).toEqual([1, 1]);
  expect(presentation.answerHidden.value).toBe(true);
});
