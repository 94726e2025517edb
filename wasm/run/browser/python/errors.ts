// Python's exceptions, in plain words.
import { python2SyntaxIn } from '../../../judge/python2.ts';
import type { Platform, SourceFault } from '../../../judge/runner.ts';
import { type RunEnd, unsupported } from '../runtime.ts';

export interface PythonError {
  readonly line: number | null;
  /** Of the exception's class. */
  readonly name: string;
  readonly text: string;
}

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

/** What only Python 2 has, as it looks in the message of an exception. */
const PYTHON_2_NAMES = [
  /^name '(raw_input|xrange|unichr|unicode|basestring|long)' is not defined/,
  /^'(?:[\w.]*[dD]ict|Counter)' object has no attribute '(has_key|iter(?:items|keys|values))'/,
  /^module '(?:sys|string|itertools)' has no attribute '(maxint|maketrans|\w+ercase|letters|izip|imap)'/,
  /^cannot import name '(maxint|maketrans|izip|imap|ifilter)'/,
  /^No module named '(Queue|c?StringIO|__builtin__|future_builtins)'/,
  /^unsupported operand type\(s\) for (>>): 'builtin_function_or_method'/,
];

function inPython2(line: number | null, feature: string): RunEnd {
  return unsupported(`Line ${line} is Python 2: it uses ${feature}. This page runs Python 3.`);
}

/** For a source that does not compile. Its first error may be a mere 10L, or a tab. */
export function python2Syntax(source: string): RunEnd | undefined {
  const found = python2SyntaxIn(source);
  return found && inPython2(found.line, found.feature);
}

/** Gives undefined unless Python 2 would have had what the error misses. */
export function python2Name({ line, text }: PythonError): RunEnd | undefined {
  const name = PYTHON_2_NAMES.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  return name === undefined ? undefined : inPython2(line, name === '>>' ? 'print >>' : name);
}

export function faultOf({ line, name, text }: PythonError, platform: Platform): SourceFault {
  if (name === 'MemoryError') {
    return {
      line,
      message: `the program needs more than ${platform.memoryMegabytes} MB of memory`,
    };
  }
  const said = text === '' ? name : `${name}: ${text}`;
  const meaning = MEANINGS.find(([pattern]) => pattern.test(said))?.[1];
  return { line, message: meaning ? `${said}. ${meaning}` : said };
}
