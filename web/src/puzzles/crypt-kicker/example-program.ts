/** It lets one cipher letter stand for two plain letters. */
export const EXAMPLE_PROGRAM = `\
// This example has one typical mistake. Can you see it?
const text = require('fs').readFileSync(0, 'utf8');
const known = 'the quick brown fox jumps over the lazy dog';

function keyFrom(line) {
  if (line.length !== known.length) return null;
  const key = { ' ': ' ' };
  for (let i = 0; i < known.length; i++) {
    if ((line[i] === ' ') !== (known[i] === ' ')) return null;
    if (line[i] !== line[known.indexOf(known[i])]) return null;
    key[line[i]] = known[i];
  }
  return key;
}

function solve(lines) {
  const key = lines.map(keyFrom).find((found) => found !== null);
  if (!key) return 'No solution.';
  return lines.join('\\n').replace(/[a-z]/g, (c) => key[c] ?? '?');
}

const cases = text.replace(/\\n+$/, '').split('\\n\\n').slice(1);
const answers = cases.map((one) => solve(one.split('\\n')));
console.log(answers.join('\\n\\n'));
`;
