/** It keeps its flags from the line before. */
export const EXAMPLE_PROGRAM = `\
// This example has one typical mistake. Can you see it?
const text = require('fs').readFileSync(0, 'utf8');
const seen = [];

for (const line of text.trim().split('\\n')) {
  const [n, ...numbers] = line.trim().split(/\\s+/).map(Number);

  for (let i = 1; i < n; i++) {
    const difference = Math.abs(numbers[i] - numbers[i - 1]);
    if (difference < n) seen[difference] = true;
  }

  let jolly = true;
  for (let difference = 1; difference < n; difference++) {
    if (!seen[difference]) jolly = false;
  }
  console.log(jolly ? 'Jolly' : 'Not jolly');
}
`;
