// The problem that the tab opens on. Greed is right for the sample's coins, but not for all coins.
import { BLANK, type OwnProblem } from '../../../../wasm/judge/problems/own-problem.ts';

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
// Try every coin, for every sum.
const best = [0];
for (let sum = 1; sum <= amount; sum++) {
  best[sum] = 1 + Math.min(...coins.map(
    (coin) => best[sum - coin] ?? 1e9));
}
const used = best[amount];
console.log(used > amount ? -1 : used);
`;

const FORMAT = `n amount
coin[n]
2 <= n <= 5
6 <= amount <= 40
2 <= coin <= 10
distinct coin
`;

export const EXAMPLE: OwnProblem = {
  ...BLANK,
  id: 'example',
  name: 'Fewest coins',
  statement:
    'Pay an amount with the fewest coins, using each of n values as often as you like. Print how many, or -1.',
  input: '3 27\n2 5 10\n',
  output: '4\n',
  format: FORMAT,
  program: { source: GREEDY, language: 'javascript' },
  reference: { source: THOROUGH, language: 'javascript' },
  readyMade: ['program', 'reference', 'name', 'statement', 'input', 'output', 'format'],
};
