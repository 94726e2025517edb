// The text of a program that was typed or pasted into a course system's editor, which keeps HTML.

/** Canvas puts the assignment's and the student's names in a heading. */
const NOT_TYPED = /<(head|title|script|style|h1)\b[^<>]*>.*?(?:<\/\1>|$)|<!--.*?(?:-->|$)/gis;
const CODE_BLOCK = /<pre\b[^<>]*>(.*?)(?:<\/pre>|$)/gis;
const LINE_END = /(?:<br\b[^<>]*>(?:<\/(?:p|div)>)?|<\/(?:p|div|li|tr)>)(?:\r?\n)?/gi;
const BLOCK_START = /(?:^[ \t]+)?<(?:p|div)\b[^<>]*>/gim;
const TAG = /<[/!]?[a-z][^<>]*>/gi;
const ENTITY = /&(?:#x([\da-f]{1,5})|#(\d{1,6})|(\w+));/gi;

const NAMED = new Map(
  Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: ' ' }),
);

function characterOf(entity: string, hex?: string, decimal?: string, name?: string): string {
  if (name !== undefined) {
    return NAMED.get(name) ?? entity;
  }
  return String.fromCodePoint(hex === undefined ? Number(decimal) : Number.parseInt(hex, 16));
}

/** Where there are code blocks, the words around them are no part of the program. */
export function textOfHtml(html: string): string {
  const typed = html.replace(NOT_TYPED, '');
  const blocks = Array.from(typed.matchAll(CODE_BLOCK), ([, code]) => code);
  const text = (blocks.length > 0 ? blocks.join('\n') : typed)
    .replace(LINE_END, '\n')
    // A block starts a line, whether or not the one before it was ended.
    .replace(BLOCK_START, (_, at: number, all: string) => (all[at - 1] === '\n' ? '' : '\n'))
    .replace(TAG, '')
    .replace(ENTITY, characterOf)
    // Editors keep an indent as spaces that do not break.
    .replaceAll('\u00a0', ' ');
  return `${text.trim()}\n`;
}
