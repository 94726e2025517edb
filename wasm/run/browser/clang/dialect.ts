// Rewrites a source so that clang for 32-bit Wasm reads it as GCC on a 64-bit judge does.
// Every line keeps its number.

/** Ends a renamed identifier. Messages drop it again. */
const RENAMED = '$own';

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*#[ \t]*include.*|R"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|\b\d[\w']*|'(?:\\.|[^'\\\n])*'/gm;

/** The source with comments and includes blanked, and quotes emptied, at the same offsets. */
export function codeOf(source: string): string {
  return source.replace(COMMENT_OR_LITERAL, (text) => {
    if (/^\d/.test(text)) {
      return text;
    }
    return /^R?"/.test(text) ? `"${' '.repeat(text.length - 2)}"` : text.replace(/./g, ' ');
  });
}

export function hasWord(source: string, word: string): boolean {
  return new RegExp(`\\b${word}\\b`).test(codeOf(source));
}

/** Looks for `pattern` in the code alone. `rewrite` gets the source's own text of each match. */
function replaceCode(source: string, pattern: RegExp, rewrite: (text: string) => string): string {
  let result = '';
  let done = 0;
  for (const { 0: found, index } of codeOf(source).matchAll(pattern)) {
    result += source.slice(done, index) + rewrite(source.slice(index, index + found.length));
    done = index + found.length;
  }
  return result + source.slice(done);
}

/** The offsets of the commas directly inside the bracket at `open`, and of its closing bracket. */
export function separators(code: string, open: number): number[] {
  const found = [];
  let depth = 0;
  for (let at = open; at < code.length; at++) {
    const character = code.charAt(at);
    depth += Number('([{'.includes(character)) - Number(')]}'.includes(character));
    if (depth === 0) {
      return [...found, at];
    }
    if (depth === 1 && character === ',') {
      found.push(at);
    }
  }
  return [];
}

const LONG_LONG_NAMES: Record<string, string> = {
  LONG_MAX: 'LLONG_MAX',
  LONG_MIN: 'LLONG_MIN',
  ULONG_MAX: 'ULLONG_MAX',
  atol: 'atoll',
  stol: 'stoll',
  stoul: 'stoull',
  strtol: 'strtoll',
  strtoul: 'strtoull',
  __builtin_clzl: '__builtin_clzll',
  __builtin_ctzl: '__builtin_ctzll',
  __builtin_popcountl: '__builtin_popcountll',
};

const LONG_NAME = new RegExp(
  `\\b(${Object.keys(LONG_LONG_NAMES).join('|')})\\b|\\blabs(?=\\s*\\()`,
  'g',
);

function widenLong(source: string): string {
  if (/#\s*define\s+long\b/.test(source)) {
    return source;
  }
  const types = replaceCode(
    source,
    /(\b(unsigned|signed|long|int|double|const)\b[ \t]*)+/g,
    (type) => (/long.*long|double/.test(type) ? type : type.replace('long', 'long long')),
  );
  const numbers = replaceCode(types, /(?<![\w.])(0x[\da-f']+|\d[\d']*)(u?l|lu)\b/gi, (number) =>
    number.replace(/l/i, 'LL'),
  );
  const names = replaceCode(numbers, LONG_NAME, (name) => LONG_LONG_NAMES[name] ?? 'llabs');
  return replaceCode(names, /" *"/g, (literal) =>
    literal.replace(/%%|(%[-+#\d.*]*)(?:l|L|I64)([diouxX])/g, (all, flags, letter) =>
      flags ? `${flags}ll${letter}` : all,
    ),
  );
}

/** A conversion for each argument, such as "lld". A `*` takes an int. */
function conversionsOf(format: string): string[] {
  return [...format.matchAll(/%[-+ #\d.*]*([hlLzjt]*[a-zA-Z%])/g)].flatMap(([all, kind = '%']) => [
    ...Array.from(all.matchAll(/\*/g), () => 'd'),
    ...(kind === '%' ? [] : [kind]),
  ]);
}

function fitArgument(argument: string, conversion = ''): string {
  if (/^ll[diouxX]$/.test(conversion)) {
    return `(${argument}) + 0LL`;
  }
  return /^[cdiouxX]$/.test(conversion) ? `__low_half((${argument}))` : argument;
}

/**
 * On a judge every integer argument has 8 bytes, so printf("%lld", v.size()) works. Here one
 * of the wrong width would spoil itself and all that follow.
 */
function fitPrintfArguments(source: string): string {
  const code = codeOf(source);
  const calls = [...code.matchAll(/\b(?:f|s|sn)?printf\s*\(/g)].reverse();
  let result = source;
  let untouched = source.length;
  for (const { 0: name, index } of calls) {
    const open = index + name.length - 1;
    const ends = separators(code, open);
    const close = ends.at(-1) ?? Number.POSITIVE_INFINITY;
    const parts = ends.map((end, at) => source.slice((ends[at - 1] ?? open) + 1, end));
    const format = parts.findIndex((part) => /^\s*"[" \s]*$/.test(codeOf(part)));
    const conversions = conversionsOf(parts[format] ?? '');
    if (close < untouched && format >= 0 && conversions.length === parts.length - format - 1) {
      const fitted = parts.map((part, at) => fitArgument(part, conversions[at - format - 1]));
      result = result.slice(0, open + 1) + fitted.join(',') + result.slice(close);
      untouched = open;
    }
  }
  return result;
}

/** It says `signed`, since a `main` with no type often follows `#define int long long`. */
function giveMainAType(source: string): string {
  const code = codeOf(source);
  const main = /\b(?:(void)\s+)?main\s*\([^()]*\)\s*\{/.exec(code);
  if (main === null) {
    return source;
  }
  const before = source.slice(0, main.index);
  if (main[1] === undefined) {
    const isUntyped = /(^|[;}]|#.*\n)$/.test(code.slice(0, main.index).replace(/(\n?)\s*$/, '$1'));
    return isUntyped ? `${before}signed ${source.slice(main.index)}` : source;
  }
  const end = separators(code, main.index + main[0].length - 1).at(-1) ?? source.length;
  const body = source.slice(main.index + 'void'.length, end);
  const returning = replaceCode(body, /\breturn(?=\s*;)/g, () => 'return 0');
  return `${before}signed${returning}${source.slice(end)}`;
}

export function toJudgeDialect(source: string, long: 'wide' | 'narrow' = 'wide'): string {
  const plain = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const sized = long === 'wide' ? widenLong(plain) : plain;
  const named = replaceCode(sized, /\b(__gcd|__int64)\b/g, (name) =>
    name === '__gcd' ? '__gcc_gcd' : 'long long',
  );
  return giveMainAType(fitPrintfArguments(named));
}

/** Renames the program's own `name`, and leaves `std::size(a)` and `a.size()` as they are. */
export function rename(source: string, name: string): string {
  const word = `\\b${name}(?![\\w$])`;
  const own = `(?<!std\\s*::\\s*)(?:(?<!(?:\\.|->)\\s*)${word}|${word}(?!\\s*\\())`;
  return replaceCode(source, new RegExp(`(?=${word})${own}`, 'g'), () => name + RENAMED);
}

/** GCC, unlike clang, takes `bool seen[n] = {0}`. A second declarator clears the array instead. */
export function clearVariableArrays(source: string, lines: readonly number[]): string {
  const zeroed = /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[{\s]*(?:0|false)?[\s}]*\}/g;
  const cleared = '$1$2, *$1_clear = (__typeof__($1_clear))__builtin_memset($1, 0, sizeof $1)';
  return source
    .split('\n')
    .map((text, index) => (lines.includes(index + 1) ? text.replace(zeroed, cleared) : text))
    .join('\n');
}

export function withOwnNames(message: string): string {
  return message.replaceAll(RENAMED, '').replaceAll('__gcc_gcd', '__gcd');
}
