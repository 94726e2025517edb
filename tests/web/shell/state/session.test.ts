import { expect, test } from 'vitest';
import { memoryStore, newSession, noticesOf } from '../../support.ts';

test('each puzzle keeps its own work, which a later session opens', async () => {
  const store = memoryStore();
  const first = newSession({ store });
  first.workspace('wertyu').document.edit({ input: 'JO\n' });
  first.workspace('jolly-jumpers').document.edit({ input: '1 5\n' });
  expect(first.saveAll()).toBe(true);

  const second = newSession({ store });
  second.show('wertyu');
  await second.firstAnswer();
  expect(second.active.value.analysis.answer.value.output).toBe('HI\n');
  expect(second.workspace('jolly-jumpers').document.input.value).toBe('1 5\n');
});

test('work that cannot be saved is reported', () => {
  const session = newSession({ store: null });
  session.workspace('wertyu').document.edit({ input: 'JO\n' });
  expect(session.saveAll()).toBe(false);
  expect(noticesOf(session)[0]).toContain('not being autosaved');
});

test('a replaced text that could not be saved is reported until it is brought back', () => {
  const session = newSession();
  const { document } = session.workspace('wertyu');
  const warning = () => noticesOf(session).find((notice) => notice.includes('earlier text'));
  const tooLarge = 'J'.repeat(5_000_001);

  document.replace({ input: tooLarge, output: '' }, 'paste or file');
  document.replace({ input: 'JO\n', output: '' }, 'paste or file');
  session.saveAll();
  expect(warning()).toContain('was not saved. Undo brings it back');

  document.undo();
  expect(document.input.value).toBe(tooLarge);
  expect(warning()).toBeUndefined();

  document.undo();
  expect(warning()).toContain('Redo brings it back');
});

test('a player who presses another tab gets its game, and anyone else its answer', () => {
  const session = newSession();
  session.goTo('wertyu');
  session.goTo('checkers');
  expect(session.active.value.modes.current.value).toBe('solve');

  session.active.value.setMode('play');
  session.goTo('waldorf');
  expect(session.active.value.modes.current.value).toBe('play');
});

test("saved work is the user's own in a later session too", () => {
  const store = memoryStore();
  const first = newSession({ store });
  expect(first.workspace('wertyu').document.isReadyMade).toBe(true);
  first.workspace('wertyu').document.edit({ input: 'JO\n' });
  first.saveAll();
  expect(newSession({ store }).workspace('wertyu').document.isReadyMade).toBe(false);
});
