// Paths among the files of a program or a package. They have "/" between their parts.
import { toText } from '../api/bytes.ts';
import { languageOfFile } from '../api/languages.ts';
import type { SourceCode } from './runner.ts';

export const QUOTED_INCLUDE = /^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm;

const MAIN_NAME = /^(main|__main__)\./i;
const MAIN_CODE = /\bmain\s*\(|__main__/;

/** "a/b/c" gives "a/b", and "c" gives "". */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** "a/b/c" gives "a/b/", and "c" gives "". */
export function prefixOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function hasMainName(path: string): boolean {
  return MAIN_NAME.test(baseNameOf(path));
}

/** The one that starts the program, among sources that are known to make one. */
export function mainAmong<Source extends { readonly path: string; readonly text: string }>(
  sources: readonly Source[],
): Source | undefined {
  return (
    sources.find(({ path }) => hasMainName(path)) ??
    sources.find(({ text }) => MAIN_CODE.test(text)) ??
    sources[0]
  );
}

/** Where `path` leads from `folder`. Undefined if that is outside the top folder. */
export function resolvePath(folder: string, path: string): string | undefined {
  if (/^(\/|[a-z]:)/i.test(path)) {
    return undefined;
  }
  const parts: string[] = [];
  for (const part of `${folder}/${path}`.split(/[/\\]/)) {
    if (part === '..' && parts.pop() === undefined) {
      return undefined;
    }
    if (!['', '.', '..'].includes(part)) {
      parts.push(part);
    }
  }
  return parts.join('/');
}

/** The other C or C++ sources of a program, except those that are included like a header. */
export function sourcesBeside({ language, source, files = {} }: SourceCode): string[] {
  const texts = [source, ...Object.values(files).map(toText)];
  const included = texts.flatMap((text) =>
    Array.from(text.matchAll(QUOTED_INCLUDE), ([, name = '']) => baseNameOf(name)),
  );
  return Object.keys(files).filter(
    (path) => languageOfFile(path) === language && !included.includes(baseNameOf(path)),
  );
}
