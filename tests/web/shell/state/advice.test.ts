import { expect, test } from 'vitest';
import { openTab, settle } from '../../support.ts';

const BOARD = '..k.....\nppp.pppp\n........\n.R...B..\n........\n........\nPPPPPPPP\nK.......\n';
const CLOSED = `${BOARD}\n${'........\n'.repeat(8)}`;

test("a board with a typo gets its own puzzle's error, and the offer outlives the typo", async () => {
  const { workspace } = await openTab('checkers', BOARD.replace('B', 'X'));
  expect(workspace.advice.other.value).toMatchObject({
    puzzle: 'check-the-check',
    typo: { line: 4, column: 6 },
  });

  workspace.document.edit({ input: BOARD });
  await settle(workspace);
  expect(workspace.advice.other.value).toEqual({ kind: 'input', puzzle: 'check-the-check' });
});

test.each([
  ['4 1 4 2 3\n5 1 4 2 -1\n', { puzzle: 'jolly-jumpers', typo: { line: 2 } }],
  ['O S, GOMR YPFAU/\n', { puzzle: 'wertyu' }],
])('in Checkers, %j is offered to its own puzzle', async (input, offer) => {
  const { workspace } = await openTab('checkers', input);
  expect(workspace.advice.other.value).toMatchObject(offer);
});

test.each([
  ['jolly-jumpers', '4 1 4 2 x\n'],
  ['jolly-jumpers', 'hello\n'],
  ['checkers', '8\n'],
  ['checkers', '4\n-K-+\n+-o\n'],
  ['waldorf', '1\n\n2 2\n'],
  ['waldorf', '1\n\n2 2\nab\n'],
  ['check-the-check', '..k.....\n'],
  ['wertyu', 'hello, 2 you!\n'],
  ['crypt-kicker', 'Hello there.\n'],
])('half-written input for %s is not sent elsewhere: %j', async (puzzle, input) => {
  const { workspace } = await openTab(puzzle, input);
  expect(workspace.advice.other.value).toBeNull();
});

test('a repair is offered only for the text that it was made for', async () => {
  const { advice, document } = (await openTab('jolly-jumpers', '[1, 4, 2, 3]\n')).workspace;
  expect(advice.fix.value).toMatchObject({ label: 'Add the count', automatic: false });
  document.edit({ input: '[1, 4, 2]\n' });
  expect(advice.fix.value).toBeNull();
});

test('a FEN pasted after the closing board is read and shown, and one Undo removes it', async () => {
  const { workspace } = await openTab('check-the-check', CLOSED);
  const { advice, analysis, document } = workspace;
  await advice.takePaste(`${CLOSED}k7/8/8/8/8/8/r7/K7 w - - 0 1\n`);
  await settle(workspace);
  expect(analysis.answer.value.output).toContain('Game #2: white king is in check.');
  expect(document.caseIndex.value).toBe(1);
  document.undo();
  expect(document.input.value).toBe(CLOSED);
});
