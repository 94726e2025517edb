/** Its keyboard lacks the backslash. */
export const EXAMPLE_PROGRAM = `\
// This example has one typical mistake. Can you see it?
const text = require('fs').readFileSync(0, 'utf8');
const keyboard =
  '\`1234567890-=' +
  'QWERTYUIOP[]' +
  "ASDFGHJKL;'" +
  'ZXCVBNM,./';

let meant = '';
for (const key of text) {
  const place = keyboard.indexOf(key);
  meant += place > 0 ? keyboard[place - 1] : key;
}
process.stdout.write(meant);
`;
