/** Its pawns attack the wrong way. */
export const EXAMPLE_PROGRAM = `\
// This example has one typical mistake. Can you see it?
const text = require('fs').readFileSync(0, 'utf8');
const rows = text.trim().split(/\\s+/);

function attacks(board, r, c, kingRow, kingColumn) {
  const piece = board[r][c];
  const dr = kingRow - r;
  const dc = kingColumn - c;
  if (piece === 'P') return dr === 1 && Math.abs(dc) === 1;
  if (piece === 'p') return dr === -1 && Math.abs(dc) === 1;
  if ('Nn'.includes(piece)) return Math.abs(dr * dc) === 2;

  const straight = 'RrQq'.includes(piece) && dr * dc === 0;
  const diagonal = 'BbQq'.includes(piece) && dr * dr === dc * dc;
  if (!straight && !diagonal) return false;
  do {
    r += Math.sign(dr);
    c += Math.sign(dc);
  } while (board[r][c] === '.');
  return r === kingRow && c === kingColumn;
}

function inCheck(board, king, enemies) {
  const row = board.findIndex((line) => line.includes(king));
  const column = board[row].indexOf(king);
  return board.some((line, r) =>
    [...line].some((piece, c) =>
      enemies.includes(piece) && attacks(board, r, c, row, column)));
}

for (let game = 1; ; game++) {
  const board = rows.splice(0, 8);
  if (board.every((line) => line === '........')) break;

  let side = 'no';
  if (inCheck(board, 'K', 'pnbrq')) side = 'white';
  if (inCheck(board, 'k', 'PNBRQ')) side = 'black';
  console.log('Game #' + game + ': ' + side + ' king is in check.');
}
`;
