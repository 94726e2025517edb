// The ways in which people save, type and copy an input. Each takes lines and gives lines.

const spaced = (row) => [...row].join(' ');
const isRow = (line) => /^[-+Ko]+$/.test(line);
const isRank = (line) => /^[.a-zA-Z]{8}$/.test(line);
const onEach = (change) => (lines) => lines.map(change);
const withoutFirst = (lines) => lines.slice(1);

function labelCheckers(lines) {
  const rows = lines.filter(isRow);
  const header = `  ${rows.map((_, index) => index + 1).join(' ')}     R C`;
  const labelled = rows.map(
    (row, index) => `${index + 1} ${spaced(row)}${index === 0 ? '    start: 1 2' : ''}`,
  );
  return [...lines.filter((line) => !isRow(line)), header, ...labelled];
}

function boardsOf(lines) {
  return lines
    .filter(isRank)
    .join('/')
    .match(/(.{8}\/){7}.{8}/g)
    .filter((board) => /[^./]/.test(board));
}

function labelChess(lines) {
  return boardsOf(lines).flatMap((board) => [
    ...board.split('/').map((rank, index) => `${8 - index} ${spaced(rank)}`),
    '  a b c d e f g h',
    '',
  ]);
}

const toFen = (lines) =>
  boardsOf(lines).map((board) => `${board.replace(/\.+/g, (dots) => dots.length)} w - - 0 1`);
const toSymbols = (line) =>
  line.replace(/[a-z]/gi, (piece) => '♔♕♖♗♘♙♚♛♜♝♞♟'['KQRBNPkqrbnp'.indexOf(piece)]);

function bareGrid(lines) {
  if (lines[0] !== '1') {
    return lines;
  }
  const rows = Number.parseInt(lines[2], 10);
  // One row over a list of words could as well be two lines of some other puzzle.
  return rows === 1 ? lines : [...lines.slice(3, 3 + rows), '', ...lines.slice(4 + rows)];
}

/** At most one of a puzzle's own forms applies at a time. */
export const OWN_FORMS = {
  checkers: [
    withoutFirst,
    labelCheckers,
    (lines) => labelCheckers(withoutFirst(lines)),
    onEach((line) => (isRow(line) ? spaced(line) : line)),
    onEach((line) => line.replaceAll('K', 'k').replaceAll('o', 'O').replaceAll('+', '*')),
    onEach((line) => line.replaceAll('o', '0')),
  ],
  'check-the-check': [
    (lines) => lines.slice(0, -9),
    (lines) => [...lines, '', 'Thanks for reading!'],
    toFen,
    labelChess,
    onEach(spaced),
    onEach(toSymbols),
  ],
  'jolly-jumpers': [
    (lines) => [`${lines.length}`, ...lines],
    onEach((line) => line.replaceAll(' ', ', ')),
    onEach((line) => line.replace(/ (.*)/, ' [$1]')),
    (lines) => lines.flatMap((line) => line.replace(/^(\S+ \S+) /, '$1\n').split('\n')),
  ],
  wertyu: [],
  waldorf: [
    withoutFirst,
    bareGrid,
    onEach((line) => (/^[a-z]+$/i.test(line) ? spaced(line) : line)),
  ],
  'crypt-kicker': [
    (lines) => lines.slice(2),
    (lines) => lines.flatMap((line) => (line === '' ? ['', ''] : [line])),
    onEach((line) => line || '  '),
  ],
};

/** For puzzles whose spaces are not data. */
export const SPACING_FORMS = [
  onEach((line) => `    ${line}`),
  onEach((line) => `${line} \t`),
  onEach((line) => line.replaceAll(' ', '\t')),
  (lines) => lines.flatMap((line) => (line === '' ? ['', ''] : [line])),
  (lines) => ['', ...lines, '', ''],
];

export const FRAMES = [
  (lines) => ['Sample Input', ...lines],
  (lines) => ['Input:', '', ...lines],
  (lines) => ['```text', ...lines, '```'],
  (lines, output) => [
    'SAMPLE INPUT (file chkr.in):',
    '',
    ...lines,
    '',
    'SAMPLE OUTPUT:',
    '',
    output,
  ],
  (lines, output) => [
    '## Sample Input 1',
    '```',
    ...lines,
    '```',
    '',
    '## Sample Output 1',
    '```',
    output,
    '```',
  ],
];

/** What web pages and PDFs do to characters. */
export const LOOKALIKES = [
  (text) => text.replaceAll(' ', '\u00a0'),
  (text) => text.replaceAll('\n', '\u200b\n'),
  (text) => text.replaceAll('-', '\u2212'),
  (text) => text.replaceAll('-', '\u2013'),
  (text) => text.replaceAll("'", '\u2019'),
  (text) => text.replaceAll('fi', '\ufb01').replaceAll('ff', '\ufb00').replaceAll('...', '\u2026'),
];

export const ENDINGS = [
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => text.replace(/\r?\n/g, '\r'),
  (text) => text.replace(/(?<=[^\n\r\u200b])\n$/, ''),
  (text) => `${text}\x1a`,
];

export const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];
