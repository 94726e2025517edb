// Rewrites a source where clang for Wasm would not read it as GCC on a judge does. Every line keeps
// its number.
import { withoutByteOrderMark } from '../../../judge/plain-text.ts';
import { codeOf, replaceCode, separators } from './code.ts';

/** Ends a renamed identifier. Messages drop it again. */
const RENAMED = '$own';

/** Splits a list at the commas that are outside its brackets and quotes. */
function itemsOf(list: string): string[] {
  const ends = separators(codeOf(`(${list})`), 0);
  return ends.map((end, at) => list.slice(ends[at - 1] ?? 0, end - 1));
}

/** A conversion for each argument, such as "lld". A `*` takes an int. */
function conversionsOf(format: string): string[] {
  return [...format.matchAll(/%[-+ #\d.*]*([hlLzjt]*[a-zA-Z%])/g)].flatMap(([all, kind = '%']) => [
    ...Array.from(all.matchAll(/\*/g), () => 'd'),
    ...(kind === '%' ? [] : [kind]),
  ]);
}

function fitArgument(argument: string, conversion = ''): string {
  if (/^[ljzt]+[diouxX]$/.test(conversion)) {
    return `__whole_word((${argument}))`;
  }
  return /^[cdiouxX]$/.test(conversion) ? `__low_half((${argument}))` : argument;
}

/**
 * On a judge every integer argument has 8 bytes, so printf("%d %d", v.size(), n) works. In Wasm an
 * int has 4, and one argument of the wrong width would spoil all that follow.
 */
export function fitPrintfArguments(source: string): string {
  const code = codeOf(source);
  const calls = [...code.matchAll(/\b(?:f|s|sn)?printf\s*\(/g)].reverse();
  let result = source;
  let untouched = source.length;
  for (const { 0: name, index } of calls) {
    const open = index + name.length - 1;
    const close = separators(code, open).at(-1) ?? Number.POSITIVE_INFINITY;
    const parts = itemsOf(source.slice(open + 1, close));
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
function giveMainAType(source: string, allowsVoid: boolean): string {
  const code = codeOf(source);
  const main = /\b(?:(void)\s+)?main\s*\([^()]*\)\s*\{/.exec(code);
  if (main === null || (main[1] !== undefined && !allowsVoid)) {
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

/** GCC leaves `0.0 / 0` to the processor, whose NaN has its sign set. Clang's own has not. */
const ZERO_BY_ZERO =
  /(?=0)(?<=(?:[=(,]|<<|\breturn)\s*)(?:0\.0* *\/ *0\.?0*|0 *\/ *0\.0*)(?![\w.])/g;

export function toJudgeDialect(source: string, language: 'c' | 'c++'): string {
  const plain = withoutByteOrderMark(source).replace(/\r\n?/g, '\n');
  const named = replaceCode(plain, /\b__gcd\b/g, () => '__gcc_gcd');
  const signed = replaceCode(named, ZERO_BY_ZERO, () => '(-__builtin_nan(""))');
  return giveMainAType(signed, language === 'c');
}

/** Renames the program's own `name`, and leaves `std::size(a)` and `a.size()` as they are. */
export function rename(source: string, name: string): string {
  const word = `\\b${name}(?![\\w$])`;
  const own = `(?<!std\\s*::\\s*)(?:(?<!(?:\\.|->)\\s*)${word}|${word}(?!\\s*\\())`;
  return replaceCode(source, new RegExp(`(?=${word})${own}`, 'g'), () => name + RENAMED);
}

/**
 * Keeps the program from the library's own of these names. Its own declarations are renamed with
 * their uses, so only a use of the library's fails. `a.find()` and `ios::left` may be a class's.
 */
export function hide(source: string, names: ReadonlySet<string>): string {
  const method = /(?<=(?:\.|->)\s*)\w+\s*[(<]/;
  const ofClass = /(?<=(?:>|\w(?<!\b(?:std|return|else|case)))\s*::\s*)/;
  const free = new RegExp(`\\b(?=\\w)(?!${method.source})(?!${ofClass.source})[\\w$]+`, 'g');
  return replaceCode(source, free, (word) => (names.has(word) ? word + RENAMED : word));
}

/** The name that an error says is unknown, if `hide` has renamed it. */
export function hiddenNameIn(error: string): string | undefined {
  const unknown =
    /^(?:use of undeclared identifier|unknown type name|no template named|no (?:member|type) named(?=.*namespace 'std')) '(\w+)\$own'/;
  return unknown.exec(error)?.[1];
}

function changeLines(source: string, lines: readonly number[], change: (text: string) => string) {
  return source
    .split('\n')
    .map((text, index) => (lines.includes(index + 1) ? change(text) : text))
    .join('\n');
}

/** Makes the calls of a hidden name on this line into calls of a member. */
export function callAsMember(source: string, { line, name }: { line: number; name: string }) {
  const call = new RegExp(`(?<!::\\s*)\\b${name}\\${RENAMED}(?=\\s*\\()`, 'g');
  return changeLines(source, [line], (text) => text.replace(call, `this->${name}`));
}

/** An array with a list of values. Only its first row may have braces of its own. */
const INITIALISED_ARRAY =
  /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[{\s]*([^{};]*)[\s}]*\}(?=\s*[,;])(?!\s*,\s*\{)/g;

/** g++, unlike clang, takes `int best[n] = {-1}`. A second declarator sets the array instead. */
export function setVariableArrays(source: string, lines: readonly number[]): string {
  const withSetter = (_all: string, name: string, sizes: string, list: string): string => {
    const firstRow = name + '[0]'.repeat(sizes.split(/\]\s*\[/).length - 1);
    const needsZeros = `__is_trivially_constructible(__typeof__(${firstRow}[0]))`;
    const assignments = itemsOf(list).flatMap((value, index) =>
      /^\s*(0|false)?\s*$/.test(value) ? [] : `${firstRow}[${index}] = ${value}`,
    );
    const steps = [
      `__builtin_memset((void*)${name}, 0, ${needsZeros} * sizeof ${name})`,
      ...assignments,
    ];
    return `${name}${sizes}, *__set_${name} = (${steps.join(', ')}, nullptr)`;
  };
  return changeLines(source, lines, (text) => text.replace(INITIALISED_ARRAY, withSetter));
}

/** GCC only warns if a function that was called without a declaration turns out to be void. */
export function declareVoid(source: string, name: string): string {
  const code = codeOf(source);
  const [type] = new RegExp(`(\\bstatic\\s+)?\\bvoid\\s+${name}\\b`).exec(code) ?? [];
  const firstCode = code.search(/(?<=(?<!\\\n)^[ \t]*)[^#\s]/m);
  return type === undefined
    ? source
    : `${source.slice(0, firstCode)}${type.replace(/\s+/g, ' ')}(); ${source.slice(firstCode)}`;
}

/** GCC, unlike clang, works out `constexpr double pi = acos(-1)` as it compiles. */
export function dropConstexpr(source: string, lines: readonly number[]): string {
  return changeLines(source, lines, (text) => text.replace(/\bconstexpr\b/, 'const'));
}

export function withOwnNames(message: string): string {
  return message.replaceAll(RENAMED, '').replaceAll('__gcc_gcd', '__gcd');
}
