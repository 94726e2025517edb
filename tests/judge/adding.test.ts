import { expect, test } from 'vitest';
import { additionTo } from '../../wasm/judge/class/adding.ts';
import { collected, file, namesOf } from './classes.ts';

async function rowsOf(files) {
  const given = Object.entries(files).map(([name, source]) => file(name, source));
  return (await collected(...given)).submissions;
}

const KNOWN = {
  'one_11_100_a.py': 'print(1)',
  'two_22_200_a.py': 'print(2)',
  'two_22_201_b.py': 'print(3)',
  'main.py': 'print(4)',
  'main (2).py': 'print(9)',
};

test.each([
  ['the same download again', KNOWN, [], []],
  ['a late student', { 'three_LATE_33_300_a.py': 'print(1)' }, ['three_LATE_33_300_a.py'], []],
  [
    'a resubmission, in a new download of all',
    { 'one_11_100_a.py': 'print(1)', 'two_22_202_a.py': 'print(5)' },
    ['two_22_202_a.py'],
    ['two_22_200_a.py', 'two_22_201_b.py'],
  ],
  [
    'other work under the same name',
    { 'one_11_100_a.py': 'print(6)' },
    ['one_11_100_a.py'],
    ['one_11_100_a.py'],
  ],
  [
    'the same text in another language',
    { 'one_11_101_a.js': 'print(1)' },
    ['one_11_101_a.js'],
    ['one_11_100_a.py'],
  ],
  ['a loose file that has had to take another name', { 'main.py': 'print(9)' }, [], []],
  ['a namesake', { 'one_44_400_a.py': 'print(7)' }, ['one_44_400_a.py'], []],
  ['a loose file with a name that is taken', { 'main.py': 'print(8)' }, ['main (3).py'], []],
])('adding %s', async (_name, given, added, replaced) => {
  const addition = additionTo(await rowsOf(KNOWN), await rowsOf(given));
  expect(namesOf(addition.added)).toEqual(added);
  expect(namesOf([...addition.replaced])).toEqual(replaced);
});

test('an old download does not bring back work that has been replaced', async () => {
  const old = await rowsOf({ 'one_11_150_a.py': 'print(0)' });
  expect(additionTo(await rowsOf(KNOWN), old, old).added).toEqual([]);
});
