import { beforeEach, expect, test, vi } from 'vitest';
import { encodeLink } from '../../../../wasm/api/link.ts';
import { Address } from '../../../../web/src/shell/state/address.ts';
import { memoryStore, newSession, noticesOf } from '../../support.ts';

/** A browser tab's history. Only its last entry is ever the current one. */
function browserAt(hash) {
  const entries = [{ hash, state: null }];
  const replaceState = (state, _, url = entries.at(-1).hash) => {
    entries.splice(-1, 1, { hash: url, state });
  };
  vi.stubGlobal('document', {});
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('location', {
    get hash() {
      return entries.at(-1).hash;
    },
  });
  vi.stubGlobal('history', {
    get state() {
      return entries.at(-1).state;
    },
    pushState: (state, _, url) => entries.push({ hash: url, state }),
    replaceState,
  });
  return entries;
}

/** Leaves time for the address to be written. */
const wait = () => vi.advanceTimersByTimeAsync(500);

async function loadPage(store) {
  const session = newSession({ store });
  new Address(session).start();
  await wait();
  return session;
}

beforeEach(() => {
  vi.useFakeTimers();
});

test('a link opens at its mode, case and step', async () => {
  browserAt(encodeLink({ puzzle: 'wertyu', input: 'J\nYJR\n', mode: 'watch', case: 2, step: 1 }));
  const { document, modes, player } = (await loadPage()).active.value;
  expect(document.input.value).toBe('J\nYJR\n');
  expect([modes.current.value, document.caseIndex.value, player.movedTo.value]).toEqual([
    'watch',
    1,
    1,
  ]);
});

test('an edit rewrites the history entry, and a change of tab adds one', async () => {
  const entries = browserAt('#/wertyu');
  const session = await loadPage();
  session.active.value.document.edit({ input: 'JO\n' });
  await wait();
  expect(entries.map(({ hash }) => hash)).toEqual([
    encodeLink({ puzzle: 'wertyu', input: 'JO\n' }),
  ]);

  session.show('waldorf');
  expect(entries).toHaveLength(2);
});

test("a change of mode, of Debug's view or to Present adds an entry", async () => {
  const entries = browserAt('#/wertyu');
  const session = await loadPage();
  const workspace = session.active.value;
  workspace.setMode('watch');
  workspace.presentation.present(true);
  workspace.presentation.present(false);
  session.open('waldorf', 'debug', 'class');
  session.active.value.program.show('program');
  expect(entries.map(({ hash }) => hash).slice(1)).toEqual([
    ...Array(3).fill('#/wertyu/watch'),
    ...Array(2).fill('#/waldorf/debug'),
  ]);
});

test('no 30 seconds have 100 writes, and the last edit still reaches the address', async () => {
  const entries = browserAt('#/wertyu');
  const workspace = (await loadPage()).active.value;
  const writes = [vi.spyOn(history, 'pushState'), vi.spyOn(history, 'replaceState')];
  for (let step = 0; step < 120; step++) {
    workspace.document.edit({ input: `J${step}\n` });
    workspace.setMode(step % 2 ? 'solve' : 'watch');
    await vi.advanceTimersByTimeAsync(250);
  }
  expect(writes.flatMap(({ mock }) => mock.calls).length).toBeLessThan(100);

  await vi.advanceTimersByTimeAsync(1000);
  expect(entries.at(-1).hash).toBe(encodeLink({ puzzle: 'wertyu', input: 'J119\n' }));
});

test('a reload finds an edit that the address has not caught up with', async () => {
  const store = memoryStore();
  browserAt(encodeLink({ puzzle: 'wertyu', input: 'JO\n' }));
  const before = await loadPage(store);
  before.active.value.document.edit({ input: 'YJRTR\n' });
  before.saveAll();
  vi.clearAllTimers();

  expect((await loadPage(store)).active.value.document.input.value).toBe('YJRTR\n');
});

test('a damaged link opens nothing, and says so', async () => {
  browserAt(encodeLink({ puzzle: 'wertyu', input: 'JO\n' }).slice(0, -3));
  const session = await loadPage();
  const { document, page } = session.active.value;
  expect(document.input.value).toBe(page.example);
  expect(noticesOf(session)[0]).toContain('cut short or damaged');
});

test("an alias chooses the tab's judge, and a reload keeps it", async () => {
  const entries = browserAt('#/jollyjumpers');
  await loadPage();
  expect(entries[0].hash).toMatch(/^#\/jolly-jumpers\/1\//);
  expect((await loadPage()).active.value.judge.site.value.name).toBe('Kattis');
});

test("a link carries the sender's judge, and overrides the friend's", async () => {
  const entries = browserAt('#/jollyjumpers');
  await loadPage();
  browserAt(entries[0].hash);
  const friend = await loadPage();
  expect(friend.active.value.judge.site.value.name).toBe('Kattis');

  browserAt(encodeLink({ puzzle: 'jolly-jumpers', input: '1 5\n' }));
  new Address(friend).start();
  await wait();
  expect(friend.active.value.judge.alias.value).toBe('jolly-jumpers');
});

test('a reload keeps an unedited example, and does not call it a link', async () => {
  const store = memoryStore();
  browserAt('#/wertyu');
  const { document, examples } = (await loadPage(store)).active.value;
  document.edit({ input: 'JO\n' });
  examples.open('PMR\n', 'A trap');
  await wait();

  const session = await loadPage(store);
  const after = session.active.value.document;
  expect([after.input.value, after.origin.value.name]).toEqual(['PMR\n', 'A trap']);
  expect(noticesOf(session)).toEqual([]);
});
