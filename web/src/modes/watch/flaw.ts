// A known mistake, written into a taught method. The build makes the same replacement in the header
// that it compiles: see core/flaws.cmake.
import { indexes } from '../../numbers.ts';
import type { Method } from './context.ts';

/** An entry of a puzzle's flaws.json. */
export interface Flaw {
  readonly mistake: string;
  readonly file: string;
  /** Whole lines, which are in that file once. */
  readonly replace: readonly string[];
  readonly with: readonly string[];
  /** What one line of the pseudocode, from 1, says instead. */
  readonly pseudocode: { readonly line: number; readonly text: string };
  /** Follows "With this mistake, " at the step where the program goes wrong. */
  readonly instead: string;
  /** By event, where the taught sentence would be untrue. */
  readonly says?: Readonly<Partial<Record<string, string>>>;
}

/** The new lines, from 0, less those at either end that only say where the change goes. */
function newLinesOf({ replace: taught, with: wrong }: Flaw): number[] {
  const first = wrong.findIndex((line, index) => line !== taught[index]);
  const rest = taught.slice(first);
  const last = wrong.findLastIndex((line, index) => line !== rest.at(index - wrong.length));
  return indexes(first, last + 1);
}

export function withFlaw<Event extends string>(method: Method<Event>, flaw: Flaw): Method<Event> {
  const source = method.header.split('\n');
  const start = source.findIndex((_, at) =>
    flaw.replace.every((line, offset) => source[at + offset] === line),
  );
  const { line, text } = flaw.pseudocode;
  return {
    ...method,
    opening: 'This is the wrong program. What was changed is marked.',
    header: source.toSpliced(start, flaw.replace.length, ...flaw.with).join('\n'),
    pseudocode: method.pseudocode
      .split('\n')
      .with(line - 1, text)
      .join('\n'),
    changed: { header: newLinesOf(flaw).map((offset) => start + offset + 1), pseudocode: line },
  };
}
