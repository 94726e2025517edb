// The problem that the tab opens on. Greed is right for the sample's coins, but not for all coins.
import { BLANK, type OwnProblem } from './own-problem.ts';

const READING = `const fs = require('fs');
const [n, amount, ...coins] = fs
  .readFileSync(0, 'utf8')
  .trim().split(/\\s+/).map(Number);
`;

const GREEDY = `${READING}
// Take the largest coin that fits.
coins.sort((a, b) => b - a);
let left = amount, used = 0;
for (const coin of coins) {
  used += Math.floor(left / coin);
  left %= coin;
}
console.log(left > 0 ? -1 : used);
`;

const THOROUGH = `${READING}
// Try all the sums of 1 coin, of 2…
let sums = [0], used = 0;
while (sums.length && !sums.includes(amount)) {
  const next = sums.flatMap(
    (sum) => coins.map((c) => sum + c));
  sums = [...new Set(next)]
    .filter((sum) => sum <= amount);
  used += 1;
}
console.log(sums.length ? used : -1);
`;

const FORMAT = `n amount
coin[n]
1 <= n <= 6
1 <= amount <= 100
1 <= coin <= 50
distinct coin
`;

export const EXAMPLE: OwnProblem = {
  ...BLANK,
  id: 'example',
  name: 'Fewest coins',
  statement:
    'Pay an amount with the fewest coins, using each of n values as often as you like. Print how many, or -1.',
  input: '4 63\n1 5 10 25\n',
  output: '6\n',
  format: FORMAT,
  program: { source: GREEDY, language: 'javascript' },
  reference: { source: THOROUGH, language: 'javascript' },
  readyMade: ['name', 'statement', 'input', 'output', 'format', 'program', 'reference'],
};
