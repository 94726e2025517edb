import type { Language } from './types.ts';

const ENDINGS: Readonly<Record<string, Language>> = {
  '.c': 'c',
  '.C': 'c++',
  '.c++': 'c++',
  '.cc': 'c++',
  '.cpp': 'c++',
  '.cxx': 'c++',
  '.py': 'python',
  '.js': 'javascript',
  '.cjs': 'javascript',
  '.mjs': 'javascript',
  '.java': 'java',
};

export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  c: 'C',
  'c++': 'C++',
  python: 'Python',
  javascript: 'JavaScript',
  java: 'Java',
};

/** A program shows its language long before so many characters. */
export const LANGUAGE_SAMPLE = 20_000;

/** For a file that we name. */
export const USUAL_ENDINGS: Readonly<Record<Language, string>> = {
  c: '.c',
  'c++': '.cpp',
  python: '.py',
  javascript: '.js',
  java: '.java',
};

/** With its dot, and in lower case unless the case matters, as in ".C". Empty if there is none. */
export function endingOf(name: string): string {
  const ending = /\.[\w+]+$/.exec(name)?.[0] ?? '';
  return ending in ENDINGS ? ending : ending.toLowerCase();
}

export function languageOfFile(name: string): Language | undefined {
  return ENDINGS[endingOf(name)];
}
