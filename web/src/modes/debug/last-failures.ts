// The input that each program last failed on. It says nothing of any other program.
import type { Counterexample } from '../../../../wasm/judge/findings.ts';
import type { Document } from '../../document/document.ts';
import type { Origin } from '../../document/origin.ts';

/** Two people's programs share their first and last lines, but not this much of their text. */
const LEAST_SHARED = 0.75;

interface Version {
  readonly origin: Origin;
  readonly source: string;
}

interface LastFailure extends Version {
  /** The judge's alias. */
  readonly puzzle: string;
  readonly found: Counterexample;
}

function linesOf(source: string): string[] {
  return source.split('\n').map((line) => line.trim());
}

/** Many students mend a program in their own editor, and paste it again with a new origin. */
function isSameProgram(one: Version, other: Version): boolean {
  const [before, after] = [linesOf(one.source), linesOf(other.source)];
  const known = new Set(before);
  const shared = after.filter((line) => known.has(line)).join('').length;
  const longer = Math.max(before.join('').length, after.join('').length);
  return one.origin === other.origin || shared >= LEAST_SHARED * longer;
}

export class LastFailures {
  #failures: readonly LastFailure[] = [];

  constructor(private readonly document: Document) {}

  /** For the program in the editor, under this judge's rules. */
  of(puzzle: string): Counterexample | undefined {
    return this.#find(puzzle, this.#version())?.found;
  }

  /** Gives a function that records a failure of the program that is in the editor now. */
  recorder(puzzle: string): (found: Counterexample) => void {
    const version = this.#version();
    return (found) => {
      const earlier = this.#find(puzzle, version);
      const others = this.#failures.filter((each) => each !== earlier);
      this.#failures = [...others, { ...version, puzzle, found }];
    };
  }

  #version(): Version {
    return { origin: this.document.origin.peek(), source: this.document.input.peek() };
  }

  #find(puzzle: string, version: Version): LastFailure | undefined {
    return this.#failures.findLast(
      (each) => each.puzzle === puzzle && isSameProgram(each, version),
    );
  }
}
