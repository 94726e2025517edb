import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { Player } from '../../../web/src/session/player.ts';
import { openTab, settle } from '../support.ts';

function playerOf(timeline) {
  vi.useFakeTimers();
  return new Player(signal({ steps: 4, restsAt: 'start', ...timeline }));
}

test('the picture rests at one end until it is moved, and stays within the timeline', () => {
  const player = playerOf({ restsAt: 'end' });
  expect([player.position.value, player.movedTo.value]).toEqual([4, null]);
  player.seek(99);
  expect(player.position.value).toBe(4);
});

test('playing from the end starts over, and a pause lands on a whole step', () => {
  const player = playerOf({ restsAt: 'end' });
  player.play();
  vi.advanceTimersByTime(1000);
  expect(player.position.value).toBeCloseTo(1.4, 1);
  player.pause();
  expect([player.position.value, player.playing.value]).toEqual([1, false]);
});

test('a higher speed reaches the end sooner, and stops there', () => {
  const player = playerOf();
  player.setSpeed(4);
  player.play();
  vi.advanceTimersByTime(1000);
  expect([player.position.value, player.playing.value]).toEqual([4, false]);
});

test("quick steps add up, and the answer's line follows", () => {
  const player = playerOf({ lineAt: (step) => 10 * step });
  player.step(1);
  player.step(1);
  vi.advanceTimersByTime(1000);
  expect([player.position.value, player.line.value]).toEqual([2, 20]);
});

test('a pasted chain plays by itself, and an edit puts the player to rest', async () => {
  const { workspace } = await openTab('checkers', '4\n-K-+\n+-o-\n-+-+\n+-+-\n');
  const { document, checking, player } = workspace;
  checking.takeOutput('1 2\n3 4\n');
  await settle(workspace);
  expect([player.steps.value, player.playing.value]).toEqual([1, true]);

  document.edit({ input: '' });
  expect([player.movedTo.value, player.playing.value]).toEqual([null, false]);
});
