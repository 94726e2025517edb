// What compiling and starting a Java program needs to know about it.
import { basename } from 'node:path';
import { toText } from '../../api/bytes.ts';
import { sourcesBeside } from '../../judge/program-files.ts';
import type { SourceCode } from '../../judge/runner.ts';

const COMMENTS_AND_LITERALS = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LANDMARKS =
  /[{}]|\bvoid\s+main\s*\(|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\w$]+)/g;

export interface JavaClasses {
  /** The file must be named after it. */
  readonly publicClass?: string;
  /** With its package. */
  readonly mainClass?: string;
}

interface Outline extends JavaClasses {
  /** Those at the top level. */
  readonly classes: readonly string[];
  readonly words: ReadonlySet<string>;
}

function outlineOf(source: string): Outline {
  const code = source.replace(COMMENTS_AND_LITERALS, ' ');
  const packageName = /\bpackage\s+([\w.]+)\s*;/.exec(code)?.[1];

  let publicClass: string | undefined;
  let mainClass: string | undefined;
  const classes: string[] = [];
  let depth = 0;
  for (const [landmark, isPublic, name] of code.matchAll(LANDMARKS)) {
    if (landmark === '{' || landmark === '}') {
      depth += landmark === '{' ? 1 : -1;
    } else if (name === undefined) {
      const outerClass = classes.at(-1);
      mainClass ??= packageName ? `${packageName}.${outerClass}` : outerClass;
    } else if (depth === 0) {
      classes.push(name);
      publicClass = isPublic ? name : publicClass;
    }
  }
  return { publicClass, mainClass, classes, words: new Set(code.match(/[\w$]+/g)) };
}

export function javaClasses(source: string): JavaClasses {
  const { publicClass, mainClass } = outlineOf(source);
  return { publicClass, mainClass };
}

/**
 * The other files whose classes the program mentions. By itself javac finds a class only in a file
 * of that name. Given all the files, it would fail on a JUnit test, or on an old copy of a class.
 */
export function javaSourcesUsedBy(code: SourceCode): string[] {
  const { source, files = {} } = code;
  const others = sourcesBeside(code).map((path) => ({
    path,
    ...outlineOf(toText(files[path] ?? new Uint8Array())),
  }));

  const used = [outlineOf(source)];
  const paths: string[] = [];
  // The loop also visits what it adds.
  for (const { words } of used) {
    for (const word of words) {
      const homes = others.filter(({ classes }) => classes.includes(word));
      const home = homes.find(({ path }) => basename(path) === `${word}.java`) ?? homes[0];
      if (home !== undefined && !used.some(({ classes }) => classes.includes(word))) {
        used.push(home);
        paths.push(home.path);
      }
    }
  }
  return paths;
}
