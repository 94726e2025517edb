// What the compiler and the linker said, as faults at lines of the source.
import type { SourceFault } from '../../../judge/runner.ts';
import { codeOf } from './code.ts';
import { hiddenNameIn, withOwnNames } from './dialect.ts';
import { SOURCE } from './flags.ts';
import { FOLDED_BY_GCC } from './lacks.ts';

/** The errors that beginners meet most. The rest keep clang's words. */
const PLAIN_WORDS: readonly (readonly [RegExp, string])[] = [
  [/^use of undeclared identifier ('.+?')/, '$1 has not been declared'],
  [/^unknown type name ('.+?')/, '$1 is not the name of a type'],
  [/^expected ('[;)\]}]').*/, 'a $1 is missing'],
  [/^redefinition of ('.+?').*/, '$1 is declared twice'],
  [/^no matching (?:member )?function for call to ('.+?')/, 'the arguments do not fit $1'],
  [/^'(.+)' file not found.*/, 'there is no header named $1'],
];

const NAME_CLASHES = [
  /error: (?:reference|call) to '(\w+)' is ambiguous/g,
  /error: redefinition of '(\w+)' as different/g,
  /error: conflicting types for '(\w+)'/g,
  /error: expected (?:unqualified-id|identifier).*\n\/usr\S+ note: expanded from macro '(\w+)'/g,
  // A judge's C library is linked dynamically, so there a program may have its own `link` or `read`.
  /error: (?:symbol type mismatch|duplicate symbol): (\w+)$/gm,
];

/** The names that the program and the standard library may both have declared. */
export function clashingNames(log: string): string[] {
  const clashes = NAME_CLASHES.flatMap((clash) => [...log.matchAll(clash)]);
  return [...new Set(clashes.map(([, name = '']) => name))];
}

/** The errors of declaring again what one of C's own headers has declared. */
export function clashesWithHeaders(log: string): SourceFault[] {
  const clashes = log.match(/.* error: .*\n\/usr\/include\/\w+\.h:\S+ note: previous/g) ?? [];
  return clashes.flatMap(compileErrors);
}

function linesOf(log: string, error: string): number[] {
  const errors = log.matchAll(new RegExp(`^${SOURCE}:(\\d+):\\d+: error: ${error}`, 'gm'));
  return Array.from(errors, ([, line]) => Number(line));
}

export function variableArrayLines(log: string): number[] {
  return linesOf(log, 'variable-sized object may not be initialized');
}

export function mathConstantLines(log: string): number[] {
  return linesOf(log, `constexpr variable .*\n.*non-constexpr function '${FOLDED_BY_GCC}`);
}

/** The functions that C has called before their definitions, which then give them another type. */
export function calledTooSoon(log: string): string[] {
  const errors = log.matchAll(/error: conflicting types for '(\w+)'\n.*previous implicit/g);
  return Array.from(errors, ([, name = '']) => name);
}

export function callsUndeclared(log: string): boolean {
  return log.includes('[-Wimplicit-function-declaration]');
}

/** A use of a name of the library's that was hidden from the program. */
export interface HiddenUse {
  readonly line: number;
  readonly name: string;
}

export function hiddenUses(log: string): HiddenUse[] {
  const errors = log.matchAll(new RegExp(`^${SOURCE}:(\\d+):\\d+: error: (.*)`, 'gm'));
  return [...errors].flatMap(([, line, error = '']) => {
    const name = hiddenNameIn(error);
    return name === undefined ? [] : [{ line: Number(line), name }];
  });
}

/** True if the prelude may be the cause: by its names, or by the templates that it instantiates. */
export function mayBeClash(log: string): boolean {
  const clash =
    /ambiguous|redefinition|conflicting|redeclar|non-static|after instantiation|note: expanded from/;
  return clash.test(log) || log !== withOwnNames(log);
}

/** What C++17 takes for an undeclared name, or for bad punctuation. */
const CPP20_WORDS = [
  /<=>|\b(concept|requires|consteval|constinit|char8_t|co_\w+|using\s+enum)\b/,
  /\b(ranges|views|numbers)\s*::|\bnamespace\s+(ranges|views|numbers)\b|\b(span|\w+_ordering)\b/,
  /\b(ssize|erase_if|midpoint|lerp|v?format(_to)?|to_array|bind_front|shift_(left|right))\b/,
  /\b(popcount|bit_\w+|has_single_bit|count[lr]_(zero|one)|rot[lr]|cmp_\w+|in_range)\b/,
  /\b(integral|floating_point|same_as|identity|remove_cvref\w*|\w+_three_way)\b/,
  /(?<![\w.>])erase\s*\(/,
];

const EVERYDAY_SLIP = /^(use of undeclared|unknown type|expected|redefinition|undefined symbol)/;

/** A C++20 build is slow, so an everyday slip is reported without one. */
export function mayNeedCpp20(source: string, log: string): boolean {
  const code = codeOf(source);
  const [, firstError = ''] = /error: (?:\S+\.o: )?(.*)/.exec(log) ?? [];
  return CPP20_WORDS.some((words) => words.test(code)) || !EVERYDAY_SLIP.test(firstError);
}

function inPlainWords(message: string): string {
  const [pattern, plain] = PLAIN_WORDS.find(([known]) => known.test(message)) ?? [];
  const text = pattern && plain ? message.replace(pattern, plain) : message;
  return withOwnNames(text.replace(/ \[-W.*\]$/, ''));
}

/** An error inside a header is put at the first line of the source that its notes name. */
export function compileErrors(log: string): SourceFault[] {
  const place = new RegExp(`^${SOURCE}:(\\d+):`, 'm');
  return log.split(/^(?=\S+ (?:fatal )?error: )/m).flatMap((report) => {
    const message = /^\S+ (?:fatal )?error: (.*)/.exec(report)?.[1];
    const line = place.exec(report)?.[1];
    return message ? [{ line: line ? Number(line) : null, message: inPlainWords(message) }] : [];
  });
}

export function mayComeFromHiding(log: string): boolean {
  return /\$own|no member named/.test(log);
}

/** The errors that cannot have come from hiding a name. */
export function ownErrors(log: string): SourceFault[] {
  const lines = log.split('\n').filter((line) => !mayComeFromHiding(line));
  return compileErrors(lines.join('\n'));
}

export function linkErrors(log: string, source: string): SourceFault[] {
  const missing = Array.from(log.matchAll(/undefined symbol: ([^(\n]+)/g), ([, name = '']) => name);
  return [...new Set(missing)].map((name) => {
    const word = new RegExp(`\\b${/\w*$/.exec(withOwnNames(name))?.[0]}\\b`);
    const line = source.split('\n').findIndex((text) => word.test(text)) + 1;
    return { line: line || null, message: `'${withOwnNames(name)}' is used, but never defined` };
  });
}
