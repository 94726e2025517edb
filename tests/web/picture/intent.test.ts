import { expect, test } from 'vitest';
import { firstIntent, intentAfter } from '../../../web/src/picture/board/intent.ts';

test('only a mouse starts a drag at once', () => {
  expect(firstIntent({ pointerType: 'mouse' }, 'edit')).toBe('drag');
  expect(firstIntent({ pointerType: 'mouse' })).toBe('tap');
  expect(firstIntent({ pointerType: 'touch' }, 'edit')).toBe('tap');
  expect(firstIntent({ pointerType: 'pen' }, 'play')).toBe('tap');
});

test.each([
  [3, -4, 'edit', 'tap'],
  [20, 2, 'edit', 'drag'],
  [-15, 16, 'edit', 'drag'],
  [10, -20, 'edit', 'move the view'],
  [0, 20, 'play', 'drag'],
  [20, 0, undefined, 'move the view'],
])('a move of %i across and %i down, where drags %s, is: %s', (clientX, clientY, drags, intent) => {
  expect(intentAfter({ clientX: 0, clientY: 0 }, { clientX, clientY }, drags)).toBe(intent);
});
