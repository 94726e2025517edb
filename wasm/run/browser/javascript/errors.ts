// What QuickJS throws, in plain words.
import type { SourceFault } from '../../../judge/runner.ts';
import { OUT_OF_MEMORY } from '../runtime.ts';

export const SOURCE_NAME = 'program.js';

const MEANINGS: readonly (readonly [RegExp, string])[] = [
  [
    /cannot (read|set) property .*of undefined/,
    'Look for an index outside an array, or a line that the input does not have',
  ],
  [
    /'(readline|prompt)' is not defined/,
    "As in Node, read the input with require('fs').readFileSync(0, 'utf8'), or require('readline')",
  ],
  [/is not defined/, 'Check its spelling, and that it is declared where this line can see it'],
  [/is not initialized/, 'It is used before the line that declares it has run'],
  [/is read-only/, 'A const cannot be changed: declare it with let'],
  [/not a function/, 'Check the spelling of what is called here'],
];

export interface Thrown extends SourceFault {
  /** The error with its stack, as Node would print it. */
  readonly text: string;
}

/** A program may throw any value, not only an Error. */
export function explainThrown(value: unknown): Thrown {
  const { name, message, stack = '' } = Object(value) as Partial<Error>;
  const said = message === undefined ? `the program threw ${String(value)}` : `${name}: ${message}`;
  const line = Number(String(stack).split(`${SOURCE_NAME}:`)[1]?.match(/^\d+/)) || null;
  const text = `${said}\n${stack}`;

  // With no memory left for an Error, QuickJS throws null.
  if (value === null || message === 'out of memory') {
    return { line, message: OUT_OF_MEMORY, text };
  }
  const meaning = MEANINGS.find(([pattern]) => pattern.test(said))?.[1];
  return { line, message: meaning ? `${said}. ${meaning}` : said, text };
}
