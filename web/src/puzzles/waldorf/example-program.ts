/** It looks in only four of the eight directions. */
export const EXAMPLE_PROGRAM = `\
// This example has one typical mistake. Can you see it?
const text = require('fs').readFileSync(0, 'utf8');
const tokens = text.toLowerCase().trim().split(/\\s+/);
const directions = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function find(grid, word) {
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid[r].length; c++) {
      for (const [dr, dc] of directions) {
        let i = 0;
        while (i < word.length && grid[r + i * dr]?.[c + i * dc] === word[i]) i++;
        if (i === word.length) return (r + 1) + ' ' + (c + 1);
      }
    }
  }
  return null;
}

const cases = Number(tokens.shift());
for (let number = 0; number < cases; number++) {
  const [rows] = tokens.splice(0, 2).map(Number);
  const grid = tokens.splice(0, rows);
  const count = Number(tokens.shift());

  if (number > 0) console.log('');
  for (const word of tokens.splice(0, count)) {
    const place = find(grid, word);
    if (place !== null) console.log(place);
  }
}
`;
