import { expect, test } from 'vitest';
import { openTab, settle } from '../support.ts';

const TWO_CASES = '4 1 4 2 3\n5 3 7 4 6 5\n';

async function play(input) {
  const { workspace } = await openTab('jolly-jumpers', input);
  const gameAfter = async (command) => {
    await command();
    await settle(workspace);
    return workspace.games.current.value;
  };
  const game = await gameAfter(() => workspace.setMode('play'));
  return { workspace, game, gameAfter };
}

test('a game outlives a look at another case or mode, but not a new text', async () => {
  const { workspace, game, gameAfter } = await play(TWO_CASES);
  const { document } = workspace;
  expect(game.state.values).toHaveLength(4);

  expect((await gameAfter(() => document.showCase(1))).state.values).toHaveLength(5);
  expect(await gameAfter(() => document.showCase(0))).toBe(game);
  expect(await gameAfter(() => workspace.setMode('solve'))).toBeNull();
  expect(await gameAfter(() => workspace.setMode('play'))).toBe(game);

  const next = await gameAfter(() => document.edit({ input: '5 3 7 4 6 5\n' }));
  expect(next.state.values).toHaveLength(5);
});

test('Undo belongs to the game while it is played', async () => {
  const { workspace, game } = await play(TWO_CASES);
  expect(workspace.history).toBe(game);
  workspace.setMode('solve');
  expect(workspace.history).toBe(workspace.document);
});

test('a case that makes no game says why', async () => {
  const { game } = await play('3 1 10 20\n');
  expect(game.state).toBeUndefined();
  expect(game.refusal.value).toContain('not jolly in any order');
});

test('dealing remembers the level, and leaves saved work alone', async () => {
  const { workspace, gameAfter } = await play(TWO_CASES);
  const dealt = await gameAfter(() => workspace.games.deal('hard'));
  workspace.autosave.flush();

  expect(dealt.state.values.length).toBeGreaterThan(5);
  expect(workspace.games.level.value).toBe('hard');
  expect(workspace.drafts.list().map(({ input }) => input)).toEqual([TWO_CASES]);
});
