import { expect, test } from 'vitest';
import { Refused } from '../../../web/src/engine/refusal.ts';
import { Game } from '../../../web/src/session/game.ts';

const newGame = () => new Game(async () => ({ message: 'start' }));
const to = (message, ending) => () => ({ message, ending });

function refuse() {
  throw new Refused('Not allowed.');
}

test('moves are undone and redone, but the first position stays', async () => {
  const game = newGame();
  game.move(to('one'));
  game.undo();
  await game.undo();
  expect([game.state.message, game.canUndo]).toEqual(['start', false]);
  await game.redo();
  expect([game.state.message, game.canRedo]).toEqual(['one', false]);
});

test('a hint is no move', async () => {
  const game = newGame();
  await game.amend(to('hint'));
  expect([game.state.message, game.canUndo]).toEqual(['hint', false]);
});

test('a refusal leaves the position, and lasts until the next move', async () => {
  const game = newGame();
  await game.move(refuse);
  expect([game.state.message, game.refusal.value]).toEqual(['start', 'Not allowed.']);
  await game.move(to('one'));
  expect(game.refusal.value).toBeNull();
});

test('a game that has ended takes no more moves', async () => {
  const game = newGame();
  game.move(to('done', 'won'));
  await game.move(to('more'));
  expect(game.state.message).toBe('done');
});
