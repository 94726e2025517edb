// What testing a program comes to.
import { messageOf } from '../api/basics.ts';
import { toText } from '../api/bytes.ts';
import type { Language, Mistake } from '../api/types.ts';
import type { Counterexample } from './findings.ts';
import { type FaultDetails, type FaultyPart, ProblemFault } from './problem.ts';
import type { CompileError, SourceFault } from './runner.ts';
import type { Score } from './score.ts';
import type { Evidence } from './verdict.ts';

/** How many inputs were tried. An unusual input and its ordinary form count as one. */
export interface Coverage {
  readonly fixed: number;
  readonly generated: number;
  /** How many had no expected output, or failed but may not be legal. Left out if none did. */
  readonly unjudged?: number;
  /** True if the search ended early, since only the same inputs kept coming. */
  readonly hasRunOut?: boolean;
  /** True if the generated inputs came from a guessed format. */
  readonly isGuessed?: boolean;
}

export const NONE_TRIED: Coverage = { fixed: 0, generated: 0 };

/** With fewer generated inputs than this, the user is told that a pass is weak evidence. */
export const ENOUGH_GENERATED = 50;

export const RUN_OUT = 'No other inputs came up. To try more, widen the limits in the format.';

export const NEAR_SAMPLES =
  "The format is a guess, which stays near the samples' sizes and values. To try large ones, add the statement's constraints to the format.";

export function countOf({ fixed, generated }: Coverage): number {
  return fixed + generated;
}

/** What to add to a pass. Empty if every output was compared with an answer. */
export function describeUnjudged(tried: Coverage): string {
  const { unjudged = 0 } = tried;
  if (unjudged === 0) {
    return '';
  }
  const which =
    unjudged === countOf(tried) ? 'There was' : `For ${unjudged} of the inputs there was`;
  return `${which} no expected output, so a crash or slowness would have shown, but a wrong answer would not.`;
}

export type OtherFailure = Pick<Evidence, 'verdict' | 'reason' | 'cause'>;

/** As much of a failure as is shown to people, and so as much as a stored grade needs. */
export interface ShownFailure {
  readonly kind: 'failed';
  readonly tried: Coverage;
  readonly found: Pick<Counterexample, 'input' | 'number' | 'originalBytes' | 'isUnproven'> & {
    readonly unusual?: { readonly feature: string };
  };
  readonly evidence: Evidence;
  /** Less serious failures, on other inputs. */
  readonly others: readonly OtherFailure[];
  /** True if the input that failed last time passes now. */
  readonly mended: boolean;
  /** Set only if one known mistake explains the program. */
  readonly mistake?: Mistake;
}

export interface Failed extends ShownFailure {
  readonly found: Counterexample;
  readonly others: readonly (Counterexample & OtherFailure)[];
}

/** One of the problem's own parts has failed. The program passed whatever could be judged. */
export interface ProblemAtFault extends Omit<FaultDetails, 'input'> {
  readonly kind: 'problem fault';
  readonly tried: Coverage;
  readonly part: FaultyPart;
  readonly reason: string;
  readonly input?: string;
}

export const PROBLEM_AT_FAULT = "This is the problem's fault, and says nothing of the program.";

export function problemAtFault(fault: ProblemFault, tried = NONE_TRIED): ProblemAtFault {
  const { part, message: reason, details } = fault;
  const input = details.input && toText(details.input);
  return { kind: 'problem fault', tried, part, reason, ...details, input };
}

export type HuntOutcome =
  | Failed
  | ProblemAtFault
  /** `warning` is the first fault that a check found, in a run that passed all the same. */
  | { readonly kind: 'passed'; readonly tried: Coverage; readonly warning?: SourceFault }
  | { readonly kind: 'stopped'; readonly tried: Coverage }
  /** The runner could not run some input, and the program passed all the others. */
  | { readonly kind: 'unsupported'; readonly tried: Coverage; readonly reason: string };

type Conclusion =
  | HuntOutcome
  | CompileError
  /** One run, on the user's own input. */
  | { readonly kind: 'ran'; readonly evidence: Evidence }
  | { readonly kind: 'download failed' }
  /** Jumpboard's own failure, which says nothing of the program. */
  | { readonly kind: 'broke down'; readonly reason: string };

/** What else is known of a program that was built. It changes no verdict. */
export interface Remarks {
  readonly score?: Score;
  readonly warnings?: readonly SourceFault[];
  /** The first thing in a passing program that its judge's compiler is too old for. */
  readonly newerFeature?: SourceFault;
}

export type Outcome = Conclusion & Remarks;

export type ShownOutcome = (Exclude<Conclusion, Failed> | ShownFailure) & Remarks;

/** What to say above a `newerFeature`. */
export function describeOldStandard(language: Language | undefined): string {
  const standard = language === 'c' ? 'ANSI C, from 1989' : 'C++11';
  return `The judge offers only ${standard}, and this program needs more. It may get a compile error there.`;
}

export const NOT_STARTED: Outcome = { kind: 'stopped', tried: NONE_TRIED };

export function brokeDown(error: unknown): Outcome {
  if (error instanceof ProblemFault) {
    return problemAtFault(error);
  }
  return { kind: 'broke down', reason: messageOf(error) };
}
