// Lays out a student's program as our compilers want it: around its main file, and free of Windows.
import { baseNameOf, folderOf, prefixOf, QUOTED_INCLUDE, resolvePath } from '../program-files.ts';
import { isScript, type Part, type Parts } from './parts.ts';

/** For the files that the student had outside the main file's folder. */
const OUTSIDE = 'outside';
const JAVA_PACKAGE = /^[ \t]*package\s+(\w+(?:\.\w+)*)\s*;/m;

/** What Visual Studio's own template includes, and what does as well. */
const WINDOWS_INCLUDE = /^[ \t]*#[ \t]*include[ \t]*<(SDKDDKVer|tchar)\.h>/gim;
const STAND_INS = new Map([
  ['pch.h', ''],
  ['stdafx.h', '#include <stdio.h>\n#include <tchar.h>\n'],
  ['targetver.h', ''],
]);
const TCHAR = '#define _tmain main\n#define _TCHAR char\n#define TCHAR char';

interface Layout {
  readonly source: string;
  /** Texts, by their paths from the main file's folder. */
  readonly others: ReadonlyMap<string, string>;
}

function placeOf({ path, language, text }: Part, main: Part): string {
  if (language === 'java') {
    const folders = JAVA_PACKAGE.exec(text)?.[1]?.split('.') ?? [];
    return [...folders, baseNameOf(path)].join('/');
  }
  const prefix = prefixOf(main.path);
  return path.startsWith(prefix) ? path.slice(prefix.length) : `${OUTSIDE}/${path}`;
}

function withoutWindows(header: string): string {
  return header.replace(WINDOWS_INCLUDE, (_, name: string) => (/^t/i.test(name) ? TCHAR : ''));
}

/** `own` are the parts of the program that `main` starts. No source's lines move. */
export function filesOf(main: Part, own: readonly Part[], parts: Parts): Layout {
  const others = new Map<string, string>();

  /** An include that only the student's own system would find gets the file's true path. */
  function mendInclude(line: string, name: string, by: Part): string {
    const target = parts.included(name, by);
    if (target === undefined) {
      const standIn = STAND_INS.get(name.toLowerCase());
      if (standIn !== undefined) {
        others.set(name, withoutWindows(standIn));
      }
      return line;
    }

    const place = placeOf(target, main);
    const isFound = resolvePath(folderOf(placeOf(by, main)), name) === place;
    return isFound && !name.includes('\\') ? line : `#include "${place}"`;
  }

  function textOf(part: Part): string {
    if (isScript(part) || part.language === 'java') {
      return part.text;
    }
    const isTemplate = STAND_INS.has(baseNameOf(part.path).toLowerCase());
    const text = isTemplate ? withoutWindows(part.text) : part.text;
    return text.replace(QUOTED_INCLUDE, (line, name: string) => mendInclude(line, name, part));
  }

  for (const part of own.filter((each) => each !== main)) {
    others.set(placeOf(part, main), textOf(part));
  }
  return { source: textOf(main), others };
}
