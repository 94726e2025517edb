// What a program throws: its line, and its meaning in plain words.
import { crashed, isStackOverflow, lacks } from '../../runtime.ts';
import { StackOverflow } from './deep-stack.ts';
import { end, lineOf, printed, reply } from './host.ts';
import { format } from './ports.ts';
import { STDERR } from './printed.ts';

/** Each engine has its own words. */
const MEANINGS: readonly (readonly [RegExp, string])[] = [
  [
    /properties of undefined|undefined is not (an object|iterable)|TypeError: .* is undefined/,
    'Look for an index outside an array, or a line that the input does not have',
  ],
  [
    /\b(readline|prompt) is not defined|find variable: (readline|prompt)$/,
    "As in Node, read the input with require('fs').readFileSync(0, 'utf8'), or require('readline')",
  ],
  [
    /is not defined|find variable/,
    'Check its spelling, and that it is declared where this line can see it',
  ],
  [/before initialization|uninitialized/, 'It is used before the line that declares it has run'],
  [/to const|to readonly/, 'A const cannot be changed: declare it with let'],
  [/not a function/, 'Check the spelling of what is called here'],
  [/call stack size/, 'The recursion is endless, or deeper than Node allows'],
  [/Invalid (array|string) length/, 'It is negative, not whole, or far too large'],
];

let lastThrow: { readonly value: unknown; readonly line: number } | undefined;

/** A program may throw any value, and only an Error knows where it is from. */
export function thrown(line: number, value: unknown): unknown {
  lastThrow = { value, line };
  return value;
}

/** An error that Node would not have thrown ends the run, even if the program catches it. */
export function caught(error: unknown): void {
  if (isStackOverflow(error) && !(error instanceof StackOverflow)) {
    reply('stack is full');
  }
  if (error instanceof EvalError) {
    end(lacks('eval or new Function'));
  }
  if (error instanceof ReferenceError && error.message.includes('SharedArrayBuffer')) {
    end(lacks('SharedArrayBuffer'));
  }
}

export function crash(error: unknown): never {
  const isError = error instanceof Error;
  const words = isError ? `${error.name}: ${error.message}` : `the program threw ${format(error)}`;
  // An engine quotes the code as it ran it, with the calls that were added.
  const said = words.replace(/\$host(\.steps)?\.\w+/g, '');
  const thrownAt = lastThrow?.value === error ? lastThrow?.line : undefined;
  const line = (isError ? lineOf(error) : null) ?? thrownAt ?? null;
  printed.write(STDERR, line === null ? `${said}\n` : `${said}\n    at line ${line}\n`);

  const meaning = MEANINGS.find(([pattern]) => pattern.test(said))?.[1];
  return end(crashed({ line, message: meaning ? `${said}. ${meaning}` : said }));
}
