// All that the judge knows about a problem. tests/judge/a-plus-b.ts is a small, whole example.
import type { Link } from '../api/link.ts';
import type { Kind, Mistake, Verdict } from '../api/types.ts';
import type { Platform, Run, Runner } from './runner.ts';

export interface Limits {
  /** For one run, before a runtime's slowness is allowed for. */
  readonly seconds: number;
  /** True if nobody has stated the time limit. */
  readonly isEstimate?: boolean;
  readonly platform: Platform;
}

export const DEFAULT_SECONDS = 3;

/** A legal input. */
export interface Test {
  readonly input: Uint8Array;
  /** Set if the real judge seems never to send such an input, although the statement allows it. */
  readonly unusual?: {
    /** "a difference above 4,000" */
    readonly feature: string;
    /** The nearest input without that feature. */
    readonly ordinary: Uint8Array;
  };
}

export interface NamedTest extends Test {
  readonly name: string;
}

export interface SimplerTest extends Test {
  /** Its place among the candidates, for a problem that can skip to one. */
  readonly number?: number;
}

export interface Judgement {
  readonly verdict: Verdict;
  /** A sentence for the program's author. Empty if the output is right. */
  readonly reason: string;
  /** The first wrong case, from 0. */
  readonly caseIndex?: number;
  /** The place of the first wrong character in the output, from 1. */
  readonly wrongLine?: number;
  readonly wrongColumn?: number;
  /** True if the expected output is only that of the user's other program, which may be wrong. */
  readonly isDisagreement?: boolean;
}

export const DISAGREEMENT = 'The two programs disagree, and either may be the wrong one.';

export interface TestRun extends Test {
  readonly run: Run;
}

export type FaultyPart = 'reference' | 'checker' | 'format' | 'generator' | 'validator' | 'tests';

export interface FaultDetails {
  /** In the part's own text. */
  readonly line?: number;
  readonly column?: number;
  /** The input that it went wrong on. */
  readonly input?: Uint8Array;
  /** Its own words, or its compiler's. */
  readonly log?: string;
}

/** A problem throws this when one of its own parts fails. It says nothing of the program. */
export class ProblemFault extends Error {
  constructor(
    readonly part: FaultyPart,
    message: string,
    readonly details: FaultDetails = {},
  ) {
    super(message);
  }
}

export interface Problem {
  readonly title: string;
  readonly limits: Limits;
  /** True if one input at the limits may take seconds, so that many small ones should come first. */
  readonly mayBeHuge?: boolean;
  /** A program may read NAME.in and write NAME.out for one of these names, as at USACO. */
  readonly fileNames?: readonly string[];
  /** True if its inputs are generated from a guessed format, which lacks the real limits. */
  readonly isGuessed?: boolean;
  /** True if punctuation is part of its answers, and not only of the wording around them. */
  readonly signsAreData?: boolean;

  /** The fixed tests, such as samples and traps, with the smallest first. */
  tests(): AsyncIterable<NamedTest>;
  /** The same seed gives the same test. Null if the problem can make none from it. */
  generate(seed: number, kind: Kind): Promise<Test | null>;
  /** Simpler inputs, with the largest cuts first. Those with a number below `from` are left out. */
  simpler(input: Uint8Array, from: number): AsyncIterable<SimplerTest>;

  judge(input: Uint8Array, output: Uint8Array): Promise<Judgement>;
  /** A right output, to show beside a wrong one. Null if the input has none. */
  answer(input: Uint8Array): Promise<Uint8Array | null>;

  /** Says why an input that a person has typed is not legal, or gives null if it is. */
  validate?(input: Uint8Array): Promise<string | null>;
  /** Asked before a program is blamed. Says why a judge might never send the input. */
  doubt?(input: Uint8Array, isTimeOut: boolean): Promise<string | undefined>;
  /** Names the mistake behind a failure. It may run the program again, and must not guess. */
  diagnose?(failed: TestRun, runner: Runner): Promise<Mistake | null>;
  /** What a link must hold to draw a failure on the site. */
  link?(input: Uint8Array, output: Uint8Array, caseIndex: number): Link;
}
