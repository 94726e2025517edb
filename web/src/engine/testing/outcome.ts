// What testing a program comes to, in the form that the page shows.
import type { Counterexample } from '../../../../wasm/api/hunt/findings.ts';
import type { Coverage } from '../../../../wasm/api/hunt/hunt.ts';
import type { FailedTest } from '../../../../wasm/api/hunt/judge.ts';
import type { SourceFault } from '../../../../wasm/api/hunt/runner.ts';
import type { Mistake } from '../api.ts';

export type { Counterexample, Coverage, SourceFault };

/** One run of the program, beside what it should have printed. */
export interface Evidence {
  readonly verdict: FailedTest['verdict'];
  readonly reason: string;
  readonly input: string;
  /** Null if the input cannot be read. */
  readonly expected: string | null;
  readonly output: string;
  readonly errorText: string;
  readonly hint?: string;
  readonly fault?: SourceFault;
  /** The first wrong case, from 0. */
  readonly caseIndex: number;
  /** The first wrong line of the output, from 1. */
  readonly wrongLine?: number;
}

export interface Failed {
  readonly kind: 'failed';
  readonly found: Counterexample;
  readonly evidence: Evidence;
  /** Lesser failures, on other inputs. */
  readonly others: readonly Counterexample[];
  /** True if the input that failed last time passes now. */
  readonly mended: boolean;
  /** Null if no known mistake explains the program. Absent if that has not been worked out. */
  readonly mistake?: Mistake | null;
}

export type Outcome =
  | Failed
  | { readonly kind: 'passed'; readonly tried: Coverage; readonly warning?: SourceFault }
  | { readonly kind: 'stopped'; readonly tried: Coverage }
  | { readonly kind: 'unsupported'; readonly tried: Coverage; readonly reason: string }
  | { readonly kind: 'ran'; readonly evidence: Evidence }
  | {
      readonly kind: 'compile error';
      readonly errors: readonly SourceFault[];
      readonly log: string;
    }
  | { readonly kind: 'download failed' }
  /** Jumpboard's own failure, which says nothing of the program. */
  | { readonly kind: 'broke down'; readonly reason: string };

export type HuntProgress =
  /** `share` is how much of the search's time is used, from 0 to 1. */
  | { readonly phase: 'searching'; readonly tried: Coverage; readonly share: number }
  | { readonly phase: 'shrinking'; readonly bytes: number };

export const NONE_TRIED: Coverage = { traps: 0, generated: 0 };
