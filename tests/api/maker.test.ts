// The word-search maker.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { engine } from './support.ts';

const STEPS = [-1, 0, 1];
const WAYS = STEPS.flatMap((down) => STEPS.map((right) => [down, right])).filter(
  ([down, right]) => down !== 0 || right !== 0,
);
const NUMBERS = 'one two three four five six seven eight nine ten'.split(' ');

function build(words, seed = 1, level = 'easy') {
  const request = { words, seed, level };
  const reply = engine.call('act', { puzzle: 'waldorf', action: 'build', request });
  expect(reply.error).toBeUndefined();
  return reply.result;
}

/** Each set of squares that spells the word, by a naive search. */
function copiesOf(word, letters) {
  const copies = new Set();
  for (const row of letters.keys()) {
    for (const column of letters.keys()) {
      for (const [down, right] of WAYS) {
        const squares = [...word].map((_, step) => [row + step * down, column + step * right]);
        if (squares.map(([y, x]) => letters[y]?.[x]).join('') === word.toUpperCase()) {
          copies.add(squares.map(String).sort().join(' '));
        }
      }
    }
  }
  return [...copies];
}

function keyOf(input) {
  const inspected = engine.call('inspect', {
    puzzle: 'waldorf',
    input: Buffer.from(input),
    index: 0,
    focus: null,
  });
  return inspected.evidence.placements;
}

const reversed = (word) => [...word].reverse().join('');

test('each word is in the grid once, unless it is part of another', () => {
  const lists = fc.oneof(
    fc.constant(NUMBERS),
    fc.uniqueArray(fc.stringMatching(/^[aenrst]{2,6}$/), { minLength: 1, maxLength: 10 }),
  );
  const levels = fc.constantFrom('easy', 'medium', 'hard');
  fc.assert(
    fc.property(lists, fc.nat(1e6), levels, (words, seed, level) => {
      const { letters } = build(words.join(), seed, level);
      for (const word of words) {
        const holds = (other) => other.includes(word) || other.includes(reversed(word));
        const copies = copiesOf(word, letters).length;
        expect(words.filter(holds).length > 1 ? Math.min(copies, 1) : copies, word).toBe(1);
      }
    }),
  );
});

test('an easy key runs across and down, also for a word that lies backwards in another', () => {
  fc.assert(
    fc.property(fc.nat(1e6), (seed) => {
      for (const { direction } of keyOf(build([...NUMBERS, 'network'].join(), seed).input)) {
        expect([direction.down, direction.right].sort()).toEqual([0, 1]);
      }
    }),
  );
});

test.each([
  ['café, Straße, Łódź, cre\u0300me', ['cafe', 'Strasse', 'Lodz', 'creme']],
  ['St. Louis', ['StLouis']],
  ['St. Louis\nWashington D.C.', ['StLouis', 'WashingtonDC']],
  ['1. cat\n2) ice cream\n10.dog', ['cat', 'icecream', 'dog']],
  ['1. cat 2. ice cream', ['cat', 'icecream']],
  ['1\tcat\n2\tdog', ['cat', 'dog']],
  ['• cat\n* dog\n- owl', ['cat', 'dog', 'owl']],
])('the list %j is hidden, and its input reads back', (list, words) => {
  const built = build(list);
  expect(built.words).toEqual(words);
  expect(keyOf(built.input).filter(Boolean)).toHaveLength(words.length);
});

test('removing a word keeps the spelling of the others', () => {
  const { input, letters } = build('Ice cream, wafer, café');
  const insert = [{ letters, words: ['Icecream', 'cafe'] }];
  const request = { puzzle: 'waldorf', input: Buffer.from(input), index: 0, remove: 1, insert };
  const edited = Buffer.from(engine.call('splice', request).input).toString();
  expect(edited).toBe(input.replace('3\nIce cream\nwafer', '2\nIce cream'));
});
