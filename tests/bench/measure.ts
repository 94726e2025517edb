export function median(numbers) {
  const sorted = numbers.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export function millisecondsOf(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** Prints a Markdown table, ready for docs/performance.md. */
export function printTable(title, headings, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log(
    ['', title, '', line(headings), line(headings.map(() => '---')), ...rows.map(line)].join('\n'),
  );
}
