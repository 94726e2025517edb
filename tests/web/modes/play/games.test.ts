import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { backUp, mergeBackup } from '../../../../web/src/shell/state/backup.ts';
import { playedIn } from '../../../../web/src/shell/state/saved-work.ts';
import { memoryStore, newSession, openTab, settle } from '../../support.ts';

const TWO_CASES = '4 1 4 2 3\n5 3 7 4 6 5\n';

async function play(input, store = memoryStore()) {
  const { session, workspace } = await openTab('jolly-jumpers', input, { store });
  const gameAfter = async (command) => {
    await command();
    await settle(workspace);
    return workspace.games.value.current.value;
  };
  const game = await gameAfter(() => workspace.setMode('play'));
  return { session, workspace, games: workspace.games.value, game, gameAfter };
}

test('a game outlives a look at another case or mode, but not a new text', async () => {
  const { workspace, game, gameAfter } = await play(TWO_CASES);
  const { document } = workspace;
  expect(game.state.values).toHaveLength(4);

  expect((await gameAfter(() => document.showCase(1))).state.values).toHaveLength(5);
  expect(await gameAfter(() => document.showCase(0))).toBe(game);
  await gameAfter(() => workspace.setMode('solve'));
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

test('only a mode that shows the answer gives a game away, and only once', async () => {
  const { workspace, games, game, gameAfter } = await play(TWO_CASES);
  const modes = ['solve', 'watch', 'debug', 'play'];
  expect(modes.filter((mode) => games.wouldGiveAway(mode))).toEqual(['solve', 'watch']);

  await gameAfter(() => workspace.setMode('solve'));
  expect([game.sawAnswer.value, games.wouldGiveAway('watch')]).toEqual([true, false]);
});

test('a case that makes no game says why', async () => {
  const { game } = await play('3 1 10 20\n');
  expect(game.state).toBeUndefined();
  expect(game.refusal.value).toContain('not jolly in any order');
});

test('dealing remembers the level, and leaves saved work alone', async () => {
  const { workspace, games, gameAfter } = await play(TWO_CASES);
  const dealt = await gameAfter(() => games.dealNew('hard'));
  workspace.autosave.flush();

  expect(dealt.state.values).toHaveLength(9);
  expect(games.level.value).toBe('hard');
  expect(workspace.drafts.list().map(({ input }) => input)).toEqual([TWO_CASES]);
});

test('a new page takes up the unfinished game, with its moves and its level', async () => {
  const store = memoryStore();
  const first = await play(TWO_CASES, store);
  const game = await first.gameAfter(() => first.games.dealNew('hard'));
  await game.hint();

  const second = await play(first.workspace.page.example, store);
  await settle(second.workspace);
  const resumed = second.games.current.value;
  expect(resumed.state.values).toEqual(game.state.values);
  expect([resumed.score.hints, second.games.level.value]).toEqual([1, 'hard']);
});

test('a challenge comes back with its score, and is spoiled if its puzzle was given up', async () => {
  const store = memoryStore();
  const first = await play(TWO_CASES, store);
  await (await first.gameAfter(() => first.games.dealNew('easy'))).giveUp();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 1000 });
  const terms = { level: 'easy', toBeat: { seconds: 9, hints: 0 } };
  const challenge = await first.gameAfter(() => first.workspace.terms.set(terms));
  expect([challenge.isRunning, challenge.sawAnswer.value]).toEqual([true, true]);

  const second = await play(first.workspace.page.example, store);
  expect(second.workspace.terms.current.value).toEqual(terms);
});

test('a deal that arrives after Play was left changes nothing', async () => {
  const { workspace, games } = await play(TWO_CASES);
  const dealing = games.dealNew();
  workspace.setMode('solve');
  await dealing;
  expect(workspace.document.input.value).toBe(TWO_CASES);
});

test('a wrong guess in chess counts as one hint, like the hint that does the same', async () => {
  const { workspace } = await openTab('check-the-check', 'k7/8/1N6/P7/8/8/8/R6K\n');
  workspace.setMode('play');
  await settle(workspace);
  const game = workspace.games.value.current.value;
  await game.move(null);
  await game.hint();
  expect(game.score.hints).toBe(2);
});

test('a browser tab that is behind does not save over the moves of another', async () => {
  const store = memoryStore();
  const [behind, ahead] = [await play(TWO_CASES, store), await play(TWO_CASES, store)];
  await ahead.game.hint();
  await behind.game.giveUp();

  const caughtUp = await behind.gameAfter(() => behind.games.catchUp());
  expect([caughtUp.isRunning, caughtUp.score.hints]).toEqual([true, 1]);
});

test('a game goes on where storage is blocked', async () => {
  const store = memoryStore();
  store.setItem = () => {
    throw new Error('Blocked.');
  };
  const { game } = await play(TWO_CASES, store);
  await game.giveUp();
  expect(game.state.ending).toBe('gave up');
});

test('there is a way back to a begun game that new puzzles replaced', async () => {
  const { workspace, games, gameAfter } = await play(TWO_CASES);
  const game = await gameAfter(() => workspace.document.showCase(1));
  await game.hint();
  await gameAfter(() => games.dealNew('hard'));
  await gameAfter(() => games.dealNew('easy'));
  expect(games.canGoBack).toBe(true);
  expect(await gameAfter(() => games.goBack())).toBe(game);
  expect(games.canGoBack).toBe(false);
});

test('a double press on New puzzle keeps the way back to the begun game', async () => {
  const { games, game, gameAfter } = await play(TWO_CASES);
  await game.hint();
  await gameAfter(() => Promise.all([games.dealNew(), games.dealNew()]));
  expect((await gameAfter(() => games.goBack())) === game).toBe(true);
});

const backupOf = ({ session }) => new File([backUp(session)], 'work.zip');

test('a backup brings games and solved days, also into a game that is on show', async () => {
  const home = await play(TWO_CASES, memoryStore({ 'jumpboard/days/1/wertyu/20270301': '1' }));
  await home.game.hint();
  await (await home.gameAfter(() => home.games.dealNew('hard'))).hint();
  const zip = backupOf(home);

  const store = memoryStore();
  const away = await play(TWO_CASES, store);
  away.session.saveAll();
  expect(await mergeBackup(away.session, zip)).toBe(
    'Added 2 games and 1 solved day. You had 1 already.',
  );
  expect((await away.gameAfter(() => {})).score.hints).toBe(1);
  expect(away.games.unfinished).toMatchObject([{ hints: 1, dealt: { level: 'hard' } }]);
  expect(store.getItem('jumpboard/days/1/wertyu/20270301')).toBe('1');
  expect(await mergeBackup(away.session, zip)).toBe('Added nothing. You had 4 already.');
});

test('a backup costs no game that was begun here', async () => {
  const storeOf = (ids, move) => {
    const game = { steps: [{ move }], seconds: 1, hints: 0, sawAnswer: false, savedAt: move };
    const entries = ids.map((id) => [`jumpboard/games/1/wertyu/${id}`, JSON.stringify(game)]);
    return memoryStore(Object.fromEntries(entries));
  };
  const store = storeOf([...Array(20).keys()], 1);
  const zip = backupOf({ session: newSession({ store: storeOf([0, 'other'], 2) }) });
  const session = newSession({ store });
  const before = playedIn(session, 'wertyu').games.begun;

  expect(await mergeBackup(session, zip)).toMatch(/had 1 already. 1 could not .* its 20 games/);
  expect(playedIn(session, 'wertyu').games.begun).toEqual(before);
});

test('over any deals and reloads, a game that was begun can be taken up again', async () => {
  const deals = fc.array(fc.constantFrom('easy', 'medium', 'today', 'reload'), {
    minLength: 25,
    maxLength: 40,
  });
  const property = fc.asyncProperty(deals, async (actions) => {
    const store = memoryStore();
    let tab = await play(TWO_CASES, store);
    await (await tab.gameAfter(() => tab.games.dealNew('hard'))).hint();
    const input = tab.workspace.document.input.value;

    for (const action of actions) {
      if (action === 'reload') {
        tab = await play(TWO_CASES, store);
      } else {
        const deal = () =>
          action === 'today' ? tab.games.dealTodays() : tab.games.dealNew(action);
        (await tab.gameAfter(deal)).setInView(false);
      }
    }
    const { dealt } = tab.games.unfinished.find((game) => game.dealt.input === input);
    const game = await tab.gameAfter(() => tab.games.resume(dealt));
    expect([game.score.hints, tab.games.level.value]).toEqual([1, 'hard']);
  });
  await fc.assert(property, { numRuns: 5 });
});
