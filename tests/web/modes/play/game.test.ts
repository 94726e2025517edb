import { afterEach, expect, test, vi } from 'vitest';
import { Refused } from '../../../../web/src/engine/refusal.ts';
import { Game } from '../../../../web/src/modes/play/game.ts';

/** Add 1 or 2 at a time, until the sum is 5. */
const RULES = {
  start: async () => ({ sum: 0, message: 'start' }),
  async play({ sum }, move) {
    if (move !== 1 && move !== 2) {
      throw new Refused('Not allowed.');
    }
    return { sum: sum + move, message: 'on', ending: sum + move === 5 ? 'won' : undefined };
  },
  hint: (state) => ({ shows: { ...state, message: `${5 - state.sum} to go` } }),
  reveal: () => ({ sum: 5, message: 'shown' }),
};

async function play(moves, earlier?) {
  const save = vi.fn();
  const game = new Game(RULES, earlier, save);
  await game.redo();
  for (const move of moves) {
    await game.move(move);
  }
  return { game, saved: () => JSON.parse(JSON.stringify(save.mock.lastCall[0])) };
}

afterEach(() => {
  vi.useRealTimers();
});

test('moves are undone and redone, but the first position stays', async () => {
  const { game } = await play([1]);
  game.undo();
  await game.undo();
  expect([game.state.sum, game.canUndo]).toEqual([0, false]);
  await game.redo();
  expect([game.state.sum, game.canRedo]).toEqual([1, false]);
});

test('a chosen move sees the position after the moves that were still waiting', async () => {
  const { game } = await play([]);
  const evenUp = ({ sum }) => (sum % 2 === 1 ? 1 : undefined);
  game.move(1);
  game.moveBy(evenUp);
  await game.moveBy(evenUp);
  expect([game.state.sum, game.refusal.value]).toEqual([2, null]);
});

test('a hint is no move, and the same one is counted once', async () => {
  const { game } = await play([]);
  await game.hint();
  await game.hint();
  expect([game.state.message, game.canUndo, game.score.hints]).toEqual(['5 to go', false, 1]);
});

test('two kinds of hint are each counted once in a position', async () => {
  const { game } = await play([]);
  const other = (state) => ({ shows: { ...state, message: 'other' } });
  for (const advise of [undefined, other, undefined, other]) {
    await game.hint(advise);
  }
  expect(game.score.hints).toBe(2);
});

test('a refusal leaves the position, and lasts until the next move', async () => {
  const { game } = await play([3]);
  expect([game.state.sum, game.refusal.value]).toEqual([0, 'Not allowed.']);
  await game.move(1);
  expect(game.refusal.value).toBeNull();
});

test('a game that has ended takes no more moves', async () => {
  const { game } = await play([2, 2, 1, 1]);
  expect(game.state).toMatchObject({ sum: 5, ending: 'won' });
});

test('what is saved brings back the moves and the hints', async () => {
  const { game, saved } = await play([2, 1]);
  await game.hint();

  const { game: resumed } = await play([], saved());
  expect([resumed.state.sum, resumed.score.hints]).toEqual([3, 1]);
  await resumed.undo();
  expect(resumed.state.sum).toBe(2);
});

test('saved moves that cannot be played give a fresh game', async () => {
  const damaged = { steps: [{ move: 1 }, { move: 9 }], seconds: 7, hints: 2, sawAnswer: false };
  const { game } = await play([], damaged);
  expect([game.state.sum, game.score]).toEqual([0, { seconds: 0, hints: 0 }]);
});

test('Restart keeps the hints, and after an ending the answer counts as seen', async () => {
  const { game } = await play([2]);
  await game.hint();
  await game.restart();
  expect([game.state.sum, game.score.hints, game.sawAnswer.value]).toEqual([0, 1, false]);

  await game.giveUp();
  await game.restart();
  expect([game.state.sum, game.score.hints, game.sawAnswer.value]).toEqual([0, 0, true]);
});

test('the clock runs only while a running game is in view', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const { game } = await play([2, 2]);
  for (const isInView of [true, false, true]) {
    game.setInView(isInView);
    vi.advanceTimersByTime(10_000);
  }
  await game.move(1);
  vi.advanceTimersByTime(10_000);
  expect(game.score.seconds).toBe(20);
});
