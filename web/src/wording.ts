/** "12,345", whatever the browser's language, since the page is in English. */
export function withCommas(count: number): string {
  return count.toLocaleString('en');
}

/** "1 step", "3 steps". */
export function pluralised(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export { messageOf } from '../../wasm/api/basics.ts';

export function dateOf(time: number): string {
  return new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
}
