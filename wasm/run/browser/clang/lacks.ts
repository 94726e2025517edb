// What a judge's GCC accepts and this compiler cannot. None of it is the program's compile error.
import { codeOf, headersOf } from './code.ts';

/** GCC, unlike clang, takes these for constants when their arguments are. */
export const FOLDED_BY_GCC =
  '(?:__builtin_)?(?:sqrt|cbrt|pow|exp|log(?:2|10)?|a?(?:sin|cos|tan)|ceil|floor|round|f?abs)[fl]?\\b';

const UNKNOWN =
  "error: (?:use of undeclared identifier|unknown type name|no (?:member|template|type) named|use of unknown builtin|call to undeclared function) '";

/** Each is a pattern in the log, and what is then lacking. */
const LACKS: readonly (readonly [string, string])[] = [
  [
    "'((?:ext|bits|tr1|tr2|sys|linux|gnu|parallel|experimental)/.+)' file not found",
    'the header $1',
  ],
  [
    `(?:${UNKNOWN}|undefined symbol: )(_mm\\d*_\\w+|__m\\d+\\w*|_\\w+_u(?:32|64)\\b|__builtin_ia32\\w+)`,
    "the processor's intrinsic $1",
  ],
  [
    'error: .*\\b(?:in asm|inline asm|invalid instruction|unknown register)',
    "the processor's assembly language",
  ],
  ['error: .*(__float128|_Float\\d+|_Decimal\\d+)', 'the type $1'],
  [`${UNKNOWN}((?!__int64|__gcc)__[a-z]\\w*|_[A-Z][a-z]\\w*)'`, "GCC's own $1"],
  ['undefined symbol: (?:__syscall_|_?emscripten_|__wasi_)(\\w+)', 'the system call $1'],
  ['undefined symbol: (?:.* )?std::(?:__2::)?([\\w:]+)', "the library's $1"],
  ["error: .*undefined template 'std::char_traits<(.+?)>'", 'strings of $1'],
  ['static assertion failed.*: (pb_ds .*)', '$1'],
];

/** Of these libraries, only the tree and the hash tables are here. */
const EXTENSIONS = `${UNKNOWN}(\\w+_tag|trie\\w*|c?rope|slist|\\w+_policy|\\w+_hashing|\\w+_fn|power|hash_(?:map|set))'`;

const TOO_LARGE = /maximum memory too small|array is too large|LLVM ERROR: out of memory/;

function lackInSource(log: string, source: string): string | undefined {
  const code = codeOf(source);
  const needsConstant =
    /error: .*(variable length array|constant expression|compile-time constant)/;
  const folded = new RegExp(
    `(?:\\bconst(?:expr)?\\b[^;(){}]*=|\\[|#\\s*define)[^;\\n]*\\b(${FOLDED_BY_GCC})\\s*\\(`,
  );
  const mathFunction = needsConstant.test(log) && folded.exec(code)?.[1];
  if (mathFunction) {
    return `${mathFunction} in a constant`;
  }

  const extension = new RegExp(EXTENSIONS).exec(log)?.[1];
  if (extension && headersOf(source).some((header) => /^ext\/|extc\+\+/.test(header))) {
    return `GCC's own ${extension}`;
  }
  return undefined;
}

/** With its braces balanced, such an error in C is not a missing brace. */
function hasNestedFunction(log: string, source: string): boolean {
  const code = codeOf(source);
  const isBalanced = code.split('{').length === code.split('}').length;
  return isBalanced && log.includes('function definition is not allowed here');
}

/** What GCC adds to only one of the two languages. */
function lackInLanguage(log: string, source: string, isC: boolean): string | undefined {
  if (isC) {
    return hasNestedFunction(log, source) ? 'functions inside functions' : undefined;
  }
  const isInitialised = log.includes('variable-sized object may not be initialized');
  return isInitialised ? 'such a list of values for an array of variable size' : undefined;
}

/** Says why a build that has failed cannot be judged here. Undefined if the program is at fault. */
export function lackOf(log: string, source: string, isC: boolean): string | undefined {
  if (TOO_LARGE.test(log)) {
    return 'The program is too large for the compiler in this page. Look for a huge array.';
  }
  if (/^tool failed: |error in backend/m.test(log)) {
    return 'The compiler in this page broke down on this program.';
  }

  const [inLog] = LACKS.flatMap(([pattern, what]) => {
    const found = new RegExp(pattern).exec(log);
    return found ? [what.replace('$1', found[1] ?? '')] : [];
  });
  const lack = inLog ?? lackInSource(log, source) ?? lackInLanguage(log, source, isC);
  return lack && `The compiler in this page lacks ${lack}.`;
}
