import { expect, test } from 'vitest';
import { crack } from '../../dist/package/api/index.js';
import { engine, jumpboard } from './support.ts';

const PLAIN =
  "Mr Okonkwo didn't believe that the old bridge would carry his heavy wagon, but it did!";
const KEY = 'qwertyuiopasdfghjklzxcvbnm';

function encipher(text) {
  return text.replace(/[a-z]/gi, (letter) => {
    const cipher = KEY[letter.toLowerCase().charCodeAt(0) - 97];
    return letter < 'a' ? cipher.toUpperCase() : cipher;
  });
}

const MESSAGE =
  'Every student in the class had found the same mistake before the end of the lesson.';

test('capitals, punctuation and apostrophes stay, and a name does not spoil the rest', async () => {
  const { plain } = await crack(engine, encipher(PLAIN));
  expect(plain).toMatch(
    /^M. O.on.wo didn't believe that the old bridge would carry his heavy wagon, but it did!$/,
  );
});

test('a text as a word processor saves it is read, and keeps its own punctuation', async () => {
  const text = `“${MESSAGE}”\r\nThey didn’t — and that’s true.\r\n`;
  const bytes = Buffer.from(`\ufeff${encipher(text)}`, 'utf16le');
  expect((await crack(engine, bytes)).plain).toContain(text);
});

test('a pin is obeyed, and counts as sure', async () => {
  const { nearest, letters } = await crack(engine, encipher(MESSAGE), { pins: { T: 'x' } });
  expect(nearest).toMatch(/^X.x/);
  expect(letters.find(({ cipher }) => cipher === 't')).toMatchObject({ plain: 'x', sure: true });
});

test.each([
  [
    'German',
    'Die Kinder spielten den ganzen Nachmittag im Garten, während ihre Eltern Kuchen für das Fest backten.',
    'notEnglish',
  ],
  [
    'Finnish',
    'Eilen illalla kavelimme pitkaan jarven rannalla ja katselimme kuinka aurinko laski metsan taakse.',
    'notEnglish',
  ],
  ['no spaces', MESSAGE.replaceAll(' ', ''), 'notEnglish'],
  ['two words', 'big dog', 'tooShort'],
  ['no letters', '12 34', 'tooShort'],
])('%s gets no good reading', async (_, text, legibility) => {
  const result = await crack(engine, encipher(text));
  expect(result).toMatchObject({ ok: true, plain: null, legibility });
  expect(result.letters.filter(({ sure }) => sure)).toEqual([]);
});

test.each([
  [' \n', undefined, 'The input is empty'],
  [7, undefined, 'input'],
  ['abc', { pins: { a: 'xy' } }, '"xy" is not one'],
  ['abc', { pins: { a: 'x', b: 'x' } }, 'Two letters are pinned to "x"'],
  ['abc', { pins: { a: 'x', A: 'y' } }, '"a" is pinned to two letters'],
])('%j with %j is refused', async (input, options, message) => {
  expect((await crack(engine, input, options)).error.message).toContain(message);
});

test('the command prints the plain text, or says that it has none', () => {
  expect(jumpboard(['crack'], encipher(`${MESSAGE}\n`))).toMatchObject({
    status: 0,
    stdout: `${MESSAGE}\n`,
  });

  const refused = jumpboard(['crack'], 'xyz abc\n');
  expect(refused).toMatchObject({ status: 1, stdout: '' });
  expect(refused.stderr).toContain('no good reading');
  expect(jumpboard(['crack', '--anyway', '--pin', 'xyz=cat'], 'xyz abc\n').stdout).toMatch(
    /^cat ...\n$/,
  );
  expect(jumpboard(['crack', '--pin', 'xy=c'], 'xyz\n').status).toBe(2);
});

test.each([
  ['CRYPTOQUOTE\n', ''],
  ['CRYPTOQUOTE\r', '\rClue: T equals E'],
  ['Daily Cryptoquote: ', ''],
  ['', "\nToday's clue: T equals E"],
  ['CRYPTOQUOTE - ', ''],
  ['Cryptoquote for Monday, May 4\n', ''],
  ['', ". Today's clue: T equals E"],
  ['', '\nT = E'],
  ['', ' (Hint: T is E)'],
  ['One letter stands for another.\r\n\r\n', ''],
])('a heading %j or a clue %j is left as it is', async (before, after) => {
  const { plain, letters } = await crack(engine, before + encipher(MESSAGE) + after);
  expect(plain).toBe(before + MESSAGE + after);
  expect(letters).toEqual((await crack(engine, encipher(MESSAGE))).letters);
});
