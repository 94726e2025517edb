export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Breaks characters into rows between words. The one space at a break is in no row. */
export function wrap(characters: readonly string[], columns: number): Span[] {
  const rows: Span[] = [];
  let start = 0;
  while (characters.length - start > columns) {
    const space = characters.lastIndexOf(' ', start + columns);
    const betweenWords = space > start;
    const end = betweenWords ? space : start + columns;
    rows.push({ start, end });
    start = betweenWords ? end + 1 : end;
  }
  return start < characters.length ? [...rows, { start, end: characters.length }] : rows;
}

export function wrapText(text: string, columns: number): string[] {
  const characters = [...text];
  return wrap(characters, columns).map(({ start, end }) => characters.slice(start, end).join(''));
}
