// What compiling and starting a Java file needs to know about it.

const COMMENTS_AND_LITERALS = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LANDMARKS =
  /[{}]|\bvoid\s+main\s*\(|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\w$]+)/g;

export interface JavaClasses {
  /** The file must be named after it. */
  readonly publicClass?: string;
  /** With its package. */
  readonly mainClass?: string;
}

export function javaClasses(source: string): JavaClasses {
  const code = source.replace(COMMENTS_AND_LITERALS, ' ');
  const packageName = /\bpackage\s+([\w.]+)\s*;/.exec(code)?.[1];

  let publicClass: string | undefined;
  let mainClass: string | undefined;
  let outerClass: string | undefined;
  let depth = 0;
  for (const [landmark, isPublic, name] of code.matchAll(LANDMARKS)) {
    if (landmark === '{' || landmark === '}') {
      depth += landmark === '{' ? 1 : -1;
    } else if (name === undefined) {
      mainClass ??= packageName ? `${packageName}.${outerClass}` : outerClass;
    } else if (depth === 0) {
      outerClass = name;
      publicClass = isPublic ? name : publicClass;
    }
  }
  return { publicClass, mainClass };
}
