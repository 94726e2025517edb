// A package's statement, as plain text.
import type { Reader } from './reader.ts';

const STATEMENT = /^(?:problem_)?statement\/problem(?:\.([\w-]+))?\.(?:tex|md)$/;

/** Each takes away one kind of markup. A constraint comes out in a form that a format reads. */
const TEX_MARKUP: readonly (readonly [RegExp, string])[] = [
  [/(?<!\\)%.*/g, ''],
  [/\\href\{[^{}]{0,999}\}\{([^{}]{0,999})\}/g, '$1'],
  [/\\(?:emph|text(?:bf|it|tt|rm)?|url)\{([^{}]{0,999})\}/g, '$1'],
  [
    /\\(?:problemname|begin|end|includegraphics|label|illustration)\b(?:\[[^\]\n]{0,99}\])?(?:\{[^{}]{0,999}\})*/g,
    '',
  ],
  [/\\(?:sub)?section\*?\{([^{}]{0,999})\}/g, '\n$1\n'],
  [/\\caption\{([^{}]{0,999})\}/g, '$1'],
  [/\\item\b/g, '-'],
  [/\\(?:noindent|centering)\b/g, ''],
  [/\\leq?(?![a-z])/g, '≤'],
  [/\\geq?(?![a-z])/g, '≥'],
  [/\\neq?(?![a-z])/g, '≠'],
  [/\\(?:cdot|times)(?![a-z])/g, '·'],
  [/\\[lc]?dots(?![a-z])/g, '…'],
  [/(?<!\\)\$|\\,/g, ''],
  [/\\([$%&#_])/g, '$1'],
  [/``|''/g, '"'],
  [/~/g, ' '],
  [/\n(?:[ \t\r]*\n){2,}/g, '\n\n'],
];

export interface Statement {
  readonly title?: string;
  readonly text: string;
}

/** The English one, if there are several. A PDF gives no text. */
export async function statementOf(reader: Reader): Promise<Statement> {
  const paths = [...reader.files.keys()].filter((path) => STATEMENT.test(path));
  const path = paths.find((each) => (STATEMENT.exec(each)?.[1] ?? 'en') === 'en') ?? paths[0] ?? '';
  // The problem can be judged without its statement.
  const source = (await reader.text(path).catch(() => undefined)) ?? '';
  if (path.endsWith('.md')) {
    return { text: source.trim() };
  }
  const title = /\\problemname\{([^{}\\]{1,200})\}/.exec(source)?.[1];
  const text = TEX_MARKUP.reduce((plain, [markup, kept]) => plain.replace(markup, kept), source);
  return { title, text: text.trim() };
}
