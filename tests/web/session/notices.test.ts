import { expect, test, vi } from 'vitest';
import { Notices } from '../../../web/src/session/notices.ts';
import { noticesOf } from '../support.ts';

test('a passing notice replaces the last one and then goes, while a lasting one stays', () => {
  vi.useFakeTimers();
  const notices = new Notices();
  notices.show({ message: 'lasting', lasting: true });
  notices.say('first');
  notices.say('second');
  expect(noticesOf({ notices })).toEqual(['lasting', 'second']);

  vi.advanceTimersByTime(5000);
  expect(noticesOf({ notices })).toEqual(['lasting']);
});

test('a notice leaves those on other topics alone', () => {
  const notices = new Notices();
  notices.show({ message: 'not saved', lasting: true, topic: 'saving' });
  notices.show({ message: 'bad link', lasting: true });
  expect(noticesOf({ notices })).toEqual(['not saved', 'bad link']);
});
