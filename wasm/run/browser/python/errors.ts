// Python's exceptions, in plain words.
import { OUT_OF_MEMORY } from '../runtime.ts';

const MEANINGS: readonly (readonly [RegExp, string])[] = [
  [/^EOFError/, 'input() was called after the last line. Catch EOFError, or loop over sys.stdin'],
  [/^ValueError: invalid literal .*: '(\\[nr]| )*'$/, 'The line is blank, or the input has ended'],
  [/^ValueError: invalid literal/, 'That text is not one whole number'],
  [/^ValueError: .* values to unpack/, 'There are not as many values as names to the left of ='],
  [/^IndexError: .*out of range/, 'The index is past the end'],
  [/^KeyError/, 'The dictionary or set has no such key'],
  [/^NameError/, 'Check its spelling, and that it gets a value before this line'],
  [/^StopIteration/, 'next() was called when nothing was left'],
  [/^RecursionError/, 'The recursion is endless, or needs sys.setrecursionlimit'],
  [/^AssertionError/, 'What this line asserts is false'],
  [/^FileNotFoundError/, 'The judge has no such file'],
];

export function explainException(name: string, text: string): string {
  if (name === 'MemoryError') {
    return OUT_OF_MEMORY;
  }
  const said = text === '' ? name : `${name}: ${text}`;
  const meaning = MEANINGS.find(([pattern]) => pattern.test(said))?.[1];
  return meaning ? `${said}. ${meaning}` : said;
}
