// What one of a student's sources shows of the others: whether it starts a program, and which it uses.
import type { Language } from '../../api/types.ts';
import {
  baseNameOf,
  folderOf,
  hasMainName,
  QUOTED_INCLUDE,
  resolvePath,
} from '../program-files.ts';

/** A source or a header. */
export interface Part {
  /** Its path in the class. */
  readonly name: string;
  /** Its path as the student had it. */
  readonly path: string;
  /** A header has none. */
  readonly language?: Language;
  /** Empty if it could not be read. */
  readonly text: string;
  /** Why it could not be read. */
  readonly reason?: string;
}

const COMMENTS_AND_STRINGS =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'/g;
const MAIN_FUNCTION = /\b(?:_t)?main\s*\(/;
const DECLARATION = /\bextern\b|\b(?!return\b|else\b)\w+[\s*&>]+\w+\s*\([^(){};]*\)\s*;/;

const MAIN_GUARD = /__name__\s*==\s*['"]__main__|require\.main\s*===?\s*module/;
const INPUT_OR_OUTPUT = /\b(?:print|input|open)\s*\(|\bstd(?:in|out)\b|\bconsole\.log\b/;
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^()]*\)|[^#\n]*)/gm;
const JAVASCRIPT_IMPORT = /\b(?:require|from|import)[ (]*['"](\.[^'"\n]*)['"]/g;
const TEST_NAME = /^tests?[_.]|[_.]tests?\.\w+$/i;

export function isScript({ language }: Part): boolean {
  return language === 'python' || language === 'javascript';
}

function codeOf({ text }: Part): string {
  return text.replace(COMMENTS_AND_STRINGS, ' ');
}

/** True if it may count on something that another source defines. */
export function hasDeclarations(part: Part): boolean {
  return DECLARATION.test(codeOf(part));
}

/** How many folders two paths share, from the top. A path is nearest to those in its own folder. */
export function nearness(one: Part, other: Part): number {
  const [ones = [], others = []] = [one, other].map(({ path }) => `${folderOf(path)}/`.split('/'));
  const shared = ones.findIndex((folder, index) => folder !== others[index]);
  return shared < 0 ? Number.MAX_SAFE_INTEGER : shared;
}

/** The paths from its folder, without their endings, that a script's imports may mean. */
function modulesNamedIn({ language, text }: Part): string[] {
  if (language === 'javascript') {
    return Array.from(text.matchAll(JAVASCRIPT_IMPORT), ([, path = '']) => path);
  }
  return [...text.matchAll(PYTHON_IMPORT)].flatMap(([, from = '', names = '']) =>
    (names.match(/[\p{L}\d_.]+/gu) ?? ['']).flatMap((name) => {
      // "import a.b" runs the package a, and then its module b.
      const steps = `${from}.${name}`.split('.').filter(Boolean);
      return steps.map((_, index) => steps.slice(0, index + 1).join('/'));
    }),
  );
}

/** All of one student's parts. */
export class Parts {
  /** By base name in lower case, since Windows and macOS mind no case. */
  readonly #byName = new Map<string, Part[]>();
  readonly #byPath: ReadonlyMap<string, Part>;

  constructor(readonly all: readonly Part[]) {
    this.#byPath = new Map(all.map((part) => [part.path, part]));
    for (const part of all) {
      const name = baseNameOf(part.path).toLowerCase();
      this.#byName.set(name, [...(this.#byName.get(name) ?? []), part]);
    }
  }

  /** The project's settings are not known, so failing the exact path it is the nearest of that name. */
  included(name: string, by: Part): Part | undefined {
    const exact = this.#byPath.get(resolvePath(folderOf(by.path), name) ?? '');
    const alike = this.#byName.get(baseNameOf(name.replaceAll('\\', '/')).toLowerCase()) ?? [];
    return exact ?? alike.toSorted((one, other) => nearness(other, by) - nearness(one, by))[0];
  }

  /** The parts that it includes or imports. Python also looks in the folder of the `main` file. */
  usedBy(part: Part, main = part): Part[] {
    const used = isScript(part)
      ? modulesNamedIn(part).flatMap((module) => [part, main].map((by) => this.#module(module, by)))
      : Array.from(part.text.matchAll(QUOTED_INCLUDE), ([, name = '']) =>
          this.included(name, part),
        );
    return used.filter((each) => each !== undefined).filter((each) => each !== part);
  }

  /** The parts that start a program. */
  mains(): Part[] {
    const sources = this.all.filter(({ language, reason }) => language && reason === undefined);
    // A test imports the very program that is to be graded.
    const importers = sources.filter((part) => !TEST_NAME.test(baseNameOf(part.path)));
    const imported = new Set(importers.filter(isScript).flatMap((part) => this.usedBy(part)));

    return sources.filter((part) => {
      if (!isScript(part)) {
        return MAIN_FUNCTION.test(codeOf(part));
      }
      const acts = INPUT_OR_OUTPUT.test(part.text) || this.usedBy(part).length > 0;
      const isModule = imported.has(part) || baseNameOf(part.path) === '__init__.py';
      return hasMainName(part.path) || MAIN_GUARD.test(part.text) || (acts && !isModule);
    });
  }

  #module(module: string, by: Part): Part | undefined {
    const path = resolvePath(folderOf(by.path), module);
    const endings = by.language === 'python' ? ['.py', '/__init__.py'] : ['', '.js', '/index.js'];
    return endings.map((ending) => this.#byPath.get(path + ending)).find(Boolean);
  }
}
