import { expect, test } from 'vitest';
import { beginVisit } from '../../../../web/src/shell/state/visits.ts';
import { memoryStore, newSession } from '../../support.ts';

function visit(store, fragment) {
  const session = newSession({ store });
  const { fragment: opened, atFrontDoor } = beginVisit(session, fragment);
  return { session, opened, atFrontDoor: () => atFrontDoor.value };
}

test('a first visit gets the front door until it chooses, and a second goes where it left', () => {
  const store = memoryStore();
  const { session, opened, atFrontDoor } = visit(store, '');
  session.show('checkers');
  expect([opened, atFrontDoor()]).toEqual(['', true]);
  session.workspace('checkers').setMode('debug');
  expect(atFrontDoor()).toBe(false);

  const again = visit(store, '');
  expect([again.opened, again.atFrontDoor()]).toEqual(['#/checkers/debug', false]);
});

test('a link goes straight to its puzzle', () => {
  const { opened, atFrontDoor } = visit(memoryStore(), '#/waldorf');
  expect([opened, atFrontDoor()]).toEqual(['#/waldorf', false]);
});

test('work that an earlier release saved counts as a visit', () => {
  const draft = (savedAt) => JSON.stringify({ input: 'x', output: '', savedAt });
  const store = memoryStore({
    'jumpboard/1/waldorf/a': draft(1),
    'jumpboard/1/wertyu/b': draft(2),
  });
  expect(visit(store, '').opened).toBe('#/wertyu');
});
