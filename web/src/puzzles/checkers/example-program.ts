/** It marks squares as visited, though a chain may pass a square twice. */
export const EXAMPLE_PROGRAM = `\
// This example has one typical mistake. Can you see it?
const text = require('fs').readFileSync(0, 'utf8');
const rows = text.trim().split(/\\s+/).slice(1);
const board = rows.map((row) => [...row]);
const directions = [[-1, -1], [-1, 1], [1, -1], [1, 1]];
const visited = new Set();
const chain = [];

function search(r, c, left) {
  const square = (r + 1) + ' ' + (c + 1);
  if (visited.has(square)) return false;
  visited.add(square);
  chain.push(square);
  if (left === 0) return true;

  for (const [dr, dc] of directions) {
    if (board[r + dr]?.[c + dc] !== 'o') continue;
    if (board[r + 2 * dr]?.[c + 2 * dc] !== '+') continue;
    board[r + dr][c + dc] = '+';
    if (search(r + 2 * dr, c + 2 * dc, left - 1)) return true;
    board[r + dr][c + dc] = 'o';
  }
  chain.pop();
  visited.delete(square);
  return false;
}

function solve() {
  const checkers = text.split('o').length - 1;
  for (let r = 0; r < board.length; r++) {
    for (let c = 0; c < board.length; c++) {
      if (board[r][c] !== 'K') continue;
      board[r][c] = '+';
      if (search(r, c, checkers)) return chain.join('\\n');
      board[r][c] = 'K';
    }
  }
  return 'impossible';
}

console.log(solve());
`;
