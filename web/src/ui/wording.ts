/** "12,345", whatever the browser's language, since the page is in English. */
export function grouped(count: number): string {
  return count.toLocaleString('en');
}

/** "1 step", "3 steps". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
