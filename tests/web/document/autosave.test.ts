import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Autosave } from '../../../web/src/document/autosave.ts';
import { Document } from '../../../web/src/document/document.ts';
import { Drafts } from '../../../web/src/document/drafts.ts';
import { content, memoryStore } from '../support.ts';

function openTab(store) {
  const drafts = new Drafts('wertyu', () => store);
  const document = new Document(drafts.list()[0] ?? content('example'));
  const autosave = new Autosave(document, drafts);
  const type = (input) => {
    document.edit({ input });
    autosave.flush();
  };
  return {
    document,
    autosave,
    type,
    saved: () =>
      drafts
        .list()
        .map(({ input }) => input)
        .sort(),
  };
}

test('work stored in format version 1 opens whole', () => {
  const stored = '{"input":"JO\\n","output":"HI\\n","savedAt":1798156800000}';
  const { document } = openTab(
    memoryStore({ 'jumpboard/1/wertyu/mk1abcd': stored, 'jumpboard/1/wertyu/x': '{' }),
  );
  expect(document.content).toEqual({ input: 'JO\n', output: 'HI\n' });
});

test('an opened link is saved only once it is edited, and beside the earlier work', () => {
  const tab = openTab(memoryStore());
  tab.type('mine');
  tab.document.replace(content('theirs'), 'link');
  tab.autosave.flush();
  expect(tab.saved()).toEqual(['mine']);
  tab.type('theirs, edited');
  expect(tab.saved()).toEqual(['mine', 'theirs, edited']);
});

test('two browser tabs never overwrite each other', () => {
  const store = memoryStore();
  openTab(store).type('start');
  const [one, other] = [openTab(store), openTab(store)];
  for (const round of [1, 2]) {
    one.type(`one ${round}`);
    other.type(`other ${round}`);
  }
  expect(one.saved()).toEqual(['one 2', 'other 2', 'start']);
});

test('full storage is reported once, and the text stays', () => {
  const store = memoryStore();
  store.setItem = () => {
    throw new Error('quota');
  };
  const onFailure = vi.fn();
  const tab = openTab(store);
  tab.autosave.failing.subscribe((failing) => failing && onFailure());
  tab.type('a');
  tab.type('ab');
  expect(onFailure).toHaveBeenCalledOnce();
  expect(tab.document.input.value).toBe('ab');
});

test('undoing and redoing the opening of other work overwrites none of it', () => {
  const moves = fc.array(fc.constantFrom('undo', 'redo'), { maxLength: 8 });
  fc.assert(
    fc.property(moves, (chosen) => {
      const store = memoryStore();
      const first = openTab(store);
      first.type('older');
      first.document.replace(content('mine'), 'puzzle maker');
      first.autosave.flush();

      const tab = openTab(store);
      for (const input of ['theirs', 'mine', 'older']) {
        tab.document.replace(content(input), 'link');
      }
      for (const move of chosen) {
        tab.document[move]();
        tab.autosave.flush();
        expect(tab.saved()).toEqual(['mine', 'older']);
      }
    }),
  );
});

test('an edit is saved a quarter of a second later', () => {
  vi.useFakeTimers();
  const tab = openTab(memoryStore());
  tab.document.edit({ input: 'mine' });
  expect(tab.saved()).toEqual([]);
  vi.advanceTimersByTime(250);
  expect(tab.saved()).toEqual(['mine']);
});

test.each([
  ['paste or file', ['mine', 'new']],
  ['typing', ['mine', 'new']],
  ['example', ['mine']],
  ['puzzle maker', ['mine', 'new']],
  ['link', ['mine']],
  ['dealt game', ['mine']],
  ['saved work', ['mine']],
])('after a text from the source "%s", the drafts are %j', (source, drafts) => {
  const tab = openTab(memoryStore());
  tab.document.edit({ input: 'mine' });
  tab.document.replace(content('new'), source);
  tab.autosave.flush();
  expect(tab.saved()).toEqual(drafts);
});

test('after undoing the opening of a link, edits go to the earlier draft again', () => {
  const tab = openTab(memoryStore());
  tab.type('mine');
  tab.document.replace(content('theirs'), 'link');
  tab.document.undo();
  tab.type('mine, edited');
  expect(tab.saved()).toEqual(['mine, edited']);
});

test('a tab keeps its own copy of a draft that another tab edits', () => {
  const store = memoryStore();
  const first = openTab(store);
  first.type('mine');
  openTab(store).type('changed');
  first.autosave.flush();
  expect(first.saved()).toEqual(['changed', 'mine']);
});

const BOARD = '5\n-K-+-\n+-o-+\n-+-+-\n+-o-+\n-K-+-\n';
const CASE = 'the quick brown fox jumps over the lazy dog\n';

test.each([
  ['all but the last line break', BOARD.length - 1, 2],
  ['a little over half', 17, 2],
  ['one row', 5, 1],
])('pasting a like board over %s (%i selected) leaves %i drafts', (_, selected, count) => {
  const tab = openTab(memoryStore());
  tab.type(BOARD);
  tab.document.write(BOARD.replace('K', '+'), { pasted: true, selected });
  tab.autosave.flush();
  expect(tab.saved()).toHaveLength(count);
});

test.each([
  ['another sentence', CASE, 'pack my box with five dozen liquor jugs\n', true],
  ['most of it erased', CASE, 'the quick', true],
  ['a second case and its count', `1\n\n${CASE}`, `2\n\n${CASE}\nabc\n`, false],
  ['a piece moved across the board', BOARD, '5\n-+-+-\n+-o-+\n-+-+-\n+-o-+\n-K-K-\n', false],
  ['a short line for another', 'O S, GOMR\n', 'YJRTR\n', true],
  ['a short sequence cleared', '4 1 4 2 3\n', '1 0\n', true],
  ['a number added to a short line', '2 1 2\n', '3 1 2 4\n', false],
  ['a number taken from a short line', '3 1 2 4\n', '2 1 2\n', false],
  ['a number of a short line', '1 5\n', '1 700\n', false],
])('an edit with no selection: %s', (_, before, after, isKept) => {
  const tab = openTab(memoryStore());
  tab.type(before);
  tab.type(after);
  expect(tab.saved()).toEqual(isKept ? [before, after].sort() : [after]);
});
