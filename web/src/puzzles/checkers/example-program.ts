/** It marks squares as visited, though a chain may pass a square twice. */
export const EXAMPLE_PROGRAM = `\
// This example has one typical mistake. Can you see it?
const text = require('fs').readFileSync(0, 'utf8');
const rows = text.trim().split(/\\s+/).slice(1);
const checkers = text.split('o').length - 1;
const directions = [[-1, -1], [1, -1], [-1, 1], [1, 1]];
const name = (r, c) => (r + 1) + ' ' + (c + 1);

// Jumps until it is stuck, and builds the chain as it backs out.
function chainFrom(row, column) {
  const start = name(row, column);
  const taken = new Set();
  const visited = new Set([start]);
  const path = [{ r: row, c: column, square: start }];
  const chain = [];

  while (path.length > 0) {
    const { r, c, square } = path[path.length - 1];
    const [dr, dc] = directions.find(([dr, dc]) =>
      rows[r + dr]?.[c + dc] === 'o' && !taken.has(name(r + dr, c + dc))) ?? [];
    if (dr === undefined) {
      if (chain.length > 0 && chain[chain.length - 1].from !== square) return null;
      chain.push(path.pop());
      continue;
    }

    const landing = name(r + 2 * dr, c + 2 * dc);
    if (rows[r + 2 * dr]?.[c + 2 * dc] !== '+' && landing !== start) return null;
    if (visited.has(landing)) return null;
    visited.add(landing);
    taken.add(name(r + dr, c + dc));
    path.push({ r: r + 2 * dr, c: c + 2 * dc, square: landing, from: square });
  }
  return taken.size === checkers ? chain.reverse() : null;
}

function solve() {
  for (let r = 0; r < rows.length; r++) {
    for (let c = 0; c < rows.length; c++) {
      const chain = rows[r][c] === 'K' && chainFrom(r, c);
      if (chain) return chain.map(({ square }) => square).join('\\n');
    }
  }
  return 'impossible';
}

console.log(solve());
`;
