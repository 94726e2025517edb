import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Document } from '../../../web/src/document/document.ts';
import { content } from '../support.ts';

test('undo and redo pass through every earlier text', () => {
  const texts = fc.uniqueArray(
    fc.string({ unit: fc.constantFrom('a', 'b', '\n', '😀', 'x'.repeat(3000)) }),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(texts, (inputs) => {
      const document = new Document(content(inputs[0]));
      for (const input of inputs) {
        document.edit({ input });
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
  document.showCase(4);
  document.edit({ input: 'ab' }, stroke);
  document.edit({ input: 'abc' }, stroke);
  document.showCase(0);
  document.undo();
  expect([document.input.value, document.caseIndex.value, document.canUndo]).toEqual([
    'a',
    4,
    false,
  ]);
});

test('a pause in the typing starts a new step', () => {
  vi.useFakeTimers();
  const document = new Document(content(''));
  document.edit({ input: 'a' }, 'typing');
  document.edit({ input: 'ab' }, 'typing');
  vi.advanceTimersByTime(2000);
  document.edit({ input: 'abc' }, 'typing');

  document.undo();
  expect(document.input.value).toBe('ab');
  document.undo();
  expect(document.input.value).toBe('');
});

test('a new text starts at its first case, and undo brings back the text and its case', () => {
  const document = new Document(content('a', 'A'));
  document.showCase(3);
  document.replace(content('b'), 'example');
  expect([document.content, document.caseIndex.value]).toEqual([content('b'), 0]);

  document.undo();
  expect([document.content, document.caseIndex.value]).toEqual([content('a', 'A'), 3]);
});

test('an edit after an undo leaves nothing to redo', () => {
  const document = new Document(content('a'));
  document.edit({ input: 'b' });
  document.undo();
  document.edit({ input: 'c' });
  expect(document.canRedo).toBe(false);
});

test('an amended step is undone and redone as one', () => {
  const document = new Document(content('a'));
  document.edit({ input: 'ab' });
  document.amend('ba');
  document.undo();
  expect([document.input.value, document.canUndo]).toEqual(['a', false]);
  document.redo();
  expect(document.input.value).toBe('ba');
});

test('any run of edits in one group is undone and redone whole', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b') });
  fc.assert(
    fc.property(text, fc.array(fc.tuple(text, text), { minLength: 1 }), (first, edits) => {
      const document = new Document(content(first));
      const stroke = {};
      for (const [input, output] of edits) {
        document.edit({ input, output }, stroke);
      }
      document.undo();
      expect(document.content).toEqual(content(first));
      document.redo();
      expect(document.content).toEqual(content(...edits.at(-1)));
    }),
  );
});

test.each(['\r\n', '\r'])('the first key in a text with %j line ends is only an edit', (end) => {
  const document = new Document({ input: `2 1 2${end}`.repeat(9), output: 'Jolly\n' });
  const input = `${'2 1 2\n'.repeat(9)}1`;
  document.write(input, { pasted: false, selected: 0 });
  expect(document.content).toEqual({ input, output: 'Jolly\n' });
  expect(document.edited).toBe(true);
});
