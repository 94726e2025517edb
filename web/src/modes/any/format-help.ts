// The input-format language in short. docs/formats.md has all of it.

export const FORMAT_HELP: readonly (readonly [code: string, meaning: string])[] = [
  ['n m', 'A line of two whole numbers'],
  ['a[n]', 'A line of n numbers'],
  ['a[n][m]', 'n lines of m numbers'],
  ['repeat m: u v', 'That line, m times'],
  ['repeat t\n  n\n  a[n]', 'The indented lines, t times'],
  ['repeat until end\nrepeat until "0 0"', 'The same, to the end of the file, or to that line'],
  ['one of\n  "ADD" x\n  "ASK" l r', 'One of several kinds of line'],
  ['1 <= l <= r <= n', 'Limits. Every number needs both, and a list has them for each item.'],
  ['u != v\nn % 2 = 0', 'Any other condition'],
  ['sum n <= 2e5', 'A limit on the total over all the cases'],
  ['s is [a-z]+\n1 <= |s| <= 100', 'A text, and its length'],
  ['repeat n: row\nrow is [.#]+\n|row| = m', 'A grid'],
  ['p has 2 decimals', 'A decimal number'],
  ['distinct a\nsorted a\npermutation a', 'Promises about a list'],
  ['tree u v\nsimple u v\nconnected u v', 'Promises about edges'],
];
