import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Autosave } from '../../web/src/document/autosave.ts';
import { Document } from '../../web/src/document/document.ts';
import { Drafts } from '../../web/src/document/drafts.ts';
import './support.ts';

const content = (input) => ({ input, output: '' });

function memoryStore(entries = {}) {
  const map = new Map(Object.entries(entries));
  return {
    getItem: (key) => map.get(key) ?? null,
    setItem: (key, value) => map.set(key, value),
    removeItem: (key) => map.delete(key),
    key: (index) => [...map.keys()][index],
    get length() {
      return map.size;
    },
  };
}

function openTab(store, onFailure = () => {}) {
  const drafts = new Drafts('wertyu', () => store);
  const document = new Document(drafts.list()[0] ?? content('example'));
  const autosave = new Autosave(document, drafts, onFailure);
  const type = (input) => {
    document.change({ input });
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

test('undo and redo pass through every earlier text', () => {
  const texts = fc.uniqueArray(
    fc.string({ unit: fc.constantFrom('a', 'b', '\n', '😀', 'x'.repeat(3000)) }),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(texts, (inputs) => {
      const document = new Document(content(inputs[0]));
      for (const input of inputs) {
        document.change({ input });
      }
      for (const input of inputs.toReversed()) {
        expect(document.input.value).toBe(input);
        document.undo();
      }
      for (const input of inputs) {
        expect(document.input.value).toBe(input);
        document.redo();
      }
    }),
  );
});

test('one stroke is one step, and undo returns to the case that it changed', () => {
  const document = new Document(content('a'));
  const stroke = {};
  document.caseIndex.value = 4;
  document.change({ input: 'ab' }, stroke);
  document.change({ input: 'abc' }, stroke);
  document.caseIndex.value = 0;
  document.undo();
  expect([document.input.value, document.caseIndex.value, document.canUndo]).toEqual([
    'a',
    4,
    false,
  ]);
});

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
  tab.autosave.visit(content('theirs'));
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
  expect(one.saved()).toEqual(['one 2', 'other 2']);
});

test('full storage is reported once, and the text stays', () => {
  const store = memoryStore();
  store.setItem = () => {
    throw new Error('quota');
  };
  const onFailure = vi.fn();
  const tab = openTab(store, onFailure);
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
      first.autosave.startDraft(content('mine'));
      first.autosave.flush();

      const tab = openTab(store);
      for (const input of ['theirs', 'mine', 'older']) {
        tab.autosave.visit(content(input));
      }
      for (const move of chosen) {
        tab.document[move]();
        tab.autosave.flush();
        expect(tab.saved()).toEqual(['mine', 'older']);
      }
    }),
  );
});
