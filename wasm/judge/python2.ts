// Tells Python 2 by its source. Its result under Python 3 would say nothing of such a program.

/** What only Python 2 allows, and no slip of the hand makes. */
const PYTHON_2_SYNTAX: Readonly<Record<string, RegExp>> = {
  'print without parentheses': /(^|[:;])\s*print(\s+[\w[{]|\s*(["']|>>))/,
  'exec without parentheses': /(^|[:;])\s*exec\s+[\w"']/,
  'the operator <>': /<>/,
  'raise with a comma': /\braise\s+\w+\s*,/,
  'a tuple as a parameter': /\blambda\s*\(\w+,/,
};

const STRING_OR_COMMENT = /("""|''')[\s\S]*?\1|(["'])(?:\\.|(?!\2).)*\2?|#.*/g;

const NAMED_IN_FIRST_LINE = /^#!.*(python2|pypy2)/;
/** A program that is written for both versions defines these itself. */
const OLD_NAME = { called: /\b(raw_input|xrange)\(/, defined: /\b(raw_input|xrange)\s*=/ };

function withoutTexts(source: string): string {
  return source.replace(STRING_OR_COMMENT, (text) =>
    text.replace(text.startsWith('#') ? /./g : /[^"'\r\n]/g, ''),
  );
}

/** The first line that only Python 2 can compile. */
export function python2SyntaxIn(source: string): { line: number; feature: string } | undefined {
  const lines = withoutTexts(source).split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    const found = Object.entries(PYTHON_2_SYNTAX).find(([, pattern]) => pattern.test(line));
    if (found !== undefined) {
      return { line: index + 1, feature: found[0] };
    }
  }
  return undefined;
}

export function isPython2(source: string): boolean {
  const code = withoutTexts(source);
  const needsOldName = OLD_NAME.called.test(code) && !OLD_NAME.defined.test(code);
  return needsOldName || NAMED_IN_FIRST_LINE.test(source) || python2SyntaxIn(source) !== undefined;
}
