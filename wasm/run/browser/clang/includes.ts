// Joins a program of several files into one text. The compiler's mends and checks work on one.
import { toText } from '../../../api/bytes.ts';
import { withoutByteOrderMark } from '../../../judge/plain-text.ts';
import {
  folderOf,
  QUOTED_INCLUDE,
  resolvePath,
  sourcesBeside,
} from '../../../judge/program-files.ts';
import type { SourceCode } from '../../../judge/runner.ts';

/** Each file is taken in once, as if it had a guard. Lines are counted in the joined text. */
export function joinedSource(code: SourceCode): string {
  const { source, files = {} } = code;
  const taken = new Set<string>();

  function withIncludes(text: string, folder: string): string {
    return text.replace(QUOTED_INCLUDE, (line, name: string) => {
      const paths = [resolvePath(folder, name), resolvePath('', name)];
      const path = paths.find((each) => each !== undefined && Object.hasOwn(files, each));
      return path === undefined ? line : take(path);
    });
  }

  function take(path: string): string {
    const file = files[path];
    if (file === undefined || taken.has(path)) {
      return '';
    }
    taken.add(path);
    return withIncludes(withoutByteOrderMark(toText(file)), folderOf(path));
  }

  return [withIncludes(source, ''), ...sourcesBeside(code).map(take)].join('\n');
}
