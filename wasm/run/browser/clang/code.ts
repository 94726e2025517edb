// Searching a C or C++ source, past its comments and its quoted text.

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*#[ \t]*(?:include|import).*|R"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|\b\d[\w']*|'(?:\\.|[^'\\\n])*'/gm;

/** The source with comments and includes blanked, and quotes emptied, at the same offsets. */
export function codeOf(source: string): string {
  return source.replace(COMMENT_OR_LITERAL, (text) => {
    if (/^\d/.test(text)) {
      return text;
    }
    return /^R?"/.test(text) ? `"${' '.repeat(text.length - 2)}"` : text.replace(/./g, ' ');
  });
}

/** A standard header may be in quotes too, as in `#include "stdio.h"`. */
export function headersOf(source: string): string[] {
  const pieces = source.match(COMMENT_OR_LITERAL) ?? [];
  return pieces.flatMap((piece) => /^\s*#\s*\w+\s*[<"](.+?)[>"]/.exec(piece)?.[1] ?? []);
}

export function hasWord(source: string, word: string): boolean {
  return new RegExp(`\\b${word}\\b`).test(codeOf(source));
}

/** Old C may declare the parameters between their list and the body. */
export function definedFunctions(source: string): string[] {
  const definition = /\b(\w+)\s*\((?:[^;(){}]*\)|[\w\s,]+\)\s*\w[^(){}]*;)\s*\{/g;
  return Array.from(codeOf(source).matchAll(definition), ([, name = '']) => name);
}

/** Looks for `pattern` in the code alone. `rewrite` gets the source's own text of each match. */
export function replaceCode(
  source: string,
  pattern: RegExp,
  rewrite: (text: string) => string,
): string {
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
