// The input that each program last failed on. It says nothing of any other program.
import type { Counterexample } from '../../../../wasm/judge/findings.ts';
import type { EditedProgram } from './context.ts';

/** Two people's programs share their first and last lines, but not this much of their text. */
const LEAST_SHARED = 0.75;

interface Version {
  readonly origin: object;
  readonly source: string;
}

interface LastFailure extends Version {
  readonly rules: string;
  readonly found: Counterexample;
}

function trimmedLines(source: string): string[] {
  return source.split('\n').map((line) => line.trim());
}

/** Many students mend a program in their own editor, and paste it again with a new origin. */
function isSameProgram(one: Version, other: Version): boolean {
  const [before, after] = [trimmedLines(one.source), trimmedLines(other.source)];
  const known = new Set(before);
  const shared = after.filter((line) => known.has(line)).join('').length;
  const longer = Math.max(before.join('').length, after.join('').length);
  return one.origin === other.origin || shared >= LEAST_SHARED * longer;
}

export class LastFailures {
  #failures: readonly LastFailure[] = [];

  constructor(private readonly program: EditedProgram) {}

  /** For the program in the editor, under these rules. */
  of(rules: string): Counterexample | undefined {
    return this.#find(rules, this.#version())?.found;
  }

  /** Gives a function that records a failure of the program that is in the editor now. */
  recorder(rules: string): (found: Counterexample) => void {
    const version = this.#version();
    return (found) => {
      const earlier = this.#find(rules, version);
      const others = this.#failures.filter((each) => each !== earlier);
      this.#failures = [...others, { ...version, rules, found }];
    };
  }

  #version(): Version {
    return { origin: this.program.origin.peek(), source: this.program.source.peek() };
  }

  #find(rules: string, version: Version): LastFailure | undefined {
    return this.#failures.findLast((each) => each.rules === rules && isSameProgram(each, version));
  }
}
