// The failures that a hunt has found. A minor one is kept, but must not hide a serious one.
import type { Provenance } from './generating.ts';
import { isSlight, type JudgedRun, SLIGHT_VERDICTS } from './verdict.ts';

export interface Counterexample extends JudgedRun {
  readonly provenance: Provenance;
  /** How many inputs had been tried by then, this one included. 0 for a retried input. */
  readonly number: number;
  /** The size of the input before it was shrunk. */
  readonly originalBytes: number;
}

/** 0 for a failure that is not slight. */
function slightness({ verdict }: JudgedRun): number {
  return SLIGHT_VERDICTS.indexOf(verdict) + 1;
}

/**
 * 0 is the most serious. A failure on unusual input ranks below any on ordinary input, since the
 * judge seems never to send it. One on doubtful input ranks only below its own sort: with a guessed
 * format all generated inputs are doubtful, and a slight fault on a sample must not hide them.
 */
function rank(failed: JudgedRun): number {
  const forUnusual = failed.unusual === undefined ? 0 : SLIGHT_VERDICTS.length + 1;
  return forUnusual + slightness(failed) + (failed.isUnproven ? 0.5 : 0);
}

/** The hunt goes on after such a failure, in case there is a more serious one. */
export function isMinor(failed: JudgedRun): boolean {
  return isSlight(failed) || failed.unusual !== undefined;
}

/** Of two failures of one sort, only the more serious is worth reporting. */
function supersedes(one: JudgedRun, other: JudgedRun): boolean {
  return slightness(one) === slightness(other) && rank(one) <= rank(other);
}

export function isNew(failed: JudgedRun, findings: readonly Counterexample[]): boolean {
  return !findings.some((known) => supersedes(known, failed));
}

/** Keeps at most one failure of each sort, with the most serious in front. */
export function withFinding(
  findings: readonly Counterexample[],
  found: Counterexample,
): readonly Counterexample[] {
  const others = findings.filter((known) => !supersedes(found, known));
  return isNew(found, findings)
    ? [...others, found].sort((one, other) => rank(one) - rank(other))
    : findings;
}
