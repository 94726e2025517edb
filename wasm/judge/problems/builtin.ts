// The six puzzles, each as a problem. Their rules are in the core, so every method asks the engine.
import { linkTarget } from '../../api/basics.ts';
import type { Link } from '../../api/link.ts';
import type { Described, Diagnosed, Kind, Mistake, Site } from '../../api/types.ts';
import {
  DEFAULT_SECONDS,
  type Judgement,
  type Limits,
  type NamedTest,
  type Problem,
  type SimplerTest,
  type Test,
  type TestRun,
} from '../problem.ts';
import { DEFAULT_PLATFORM, type Platform, type Runner, succeeded } from '../runner.ts';
import { ask, type Caller } from './caller.ts';

const PLATFORMS: Record<Site, Platform> = {
  uva: { ...DEFAULT_PLATFORM, standards: { c: 'c89', 'c++': 'c++11' } },
  kattis: { ...DEFAULT_PLATFORM, defines: [], stackMegabytes: DEFAULT_PLATFORM.memoryMegabytes },
  other: DEFAULT_PLATFORM,
};

function bySize(one: Test, other: Test): number {
  return one.input.length - other.input.length;
}

class BuiltinProblem implements Problem {
  readonly title: string;
  readonly fileNames: readonly string[];
  readonly signsAreData: boolean;

  constructor(
    private readonly engine: Caller,
    private readonly puzzle: string,
    private readonly info: Described,
    readonly limits: Limits,
  ) {
    this.title = info.title;
    this.fileNames = info.aliases;
    this.signsAreData = info.signsAreData;
  }

  async *tests(): AsyncGenerator<NamedTest> {
    const { traps } = await ask(this.engine, 'traps', { puzzle: this.puzzle });
    for (const { name, input } of traps.toSorted(bySize)) {
      yield { name, ...(await this.#testOf(input)) };
    }
  }

  async generate(seed: number, kind: Kind): Promise<Test> {
    const request = { puzzle: this.puzzle, seed, kind, level: null };
    const { input } = await ask(this.engine, 'generate', request);
    return this.#testOf(input);
  }

  async *simpler(input: Uint8Array, from: number): AsyncGenerator<SimplerTest> {
    const request = { puzzle: this.puzzle, input };
    let next = await ask(this.engine, 'shrink', { ...request, from });
    while (next.input !== null) {
      yield { number: next.number, ...(await this.#testOf(next.input)) };
      next = await ask(this.engine, 'shrink', { ...request, from: next.number + 1 });
    }
  }

  async judge(input: Uint8Array, output: Uint8Array): Promise<Judgement> {
    const request = { puzzle: this.puzzle, input, output };
    const { verdict, fault } = await ask(this.engine, 'judge', request);
    return {
      verdict,
      reason: fault?.message ?? '',
      caseIndex: fault?.caseIndex,
      wrongLine: fault?.spot.line,
      wrongColumn: fault?.spot.column,
    };
  }

  async answer(input: Uint8Array): Promise<Uint8Array | null> {
    const solved = await this.engine.call('solve', { puzzle: this.puzzle, input, strict: false });
    return solved.ok ? solved.output : null;
  }

  async validate(input: Uint8Array): Promise<string | null> {
    const solved = await this.engine.call('solve', { puzzle: this.puzzle, input, strict: true });
    return solved.ok ? null : solved.error.message;
  }

  /**
   * Gives the known mistake that prints just what the program prints on its failing input, on all
   * the traps and on 50 generated inputs. Gives null if there is none, or more than one.
   */
  async diagnose(failed: TestRun, runner: Runner): Promise<Mistake | null> {
    if (!succeeded(failed.run.ending)) {
      return null;
    }
    let state = await this.#ruleOut(failed.input, failed.run.output);
    if (state.suspects.length === 0) {
      return null;
    }

    for (const input of await this.#inputsToCompareOn(failed)) {
      // If every suspect would run out of time on this input, running the program tells nothing.
      const neverFinishing = await this.#ruleOut(input, null, state);
      if (neverFinishing.suspects.length === state.suspects.length) {
        continue;
      }
      const { ending, output } = await runner.run(input, { seconds: this.limits.seconds });
      state = await this.#ruleOut(input, succeeded(ending) ? output : null, state);
      if (state.suspects.length === 0) {
        break;
      }
    }
    return state.mistake;
  }

  link(input: Uint8Array, output: Uint8Array, caseIndex: number): Link {
    const target = linkTarget(this.info, this.puzzle);
    return { ...target, input, output, case: caseIndex > 0 ? caseIndex + 1 : undefined };
  }

  async #testOf(input: Uint8Array): Promise<Test> {
    const request = { puzzle: this.puzzle, input };
    const { unusual: feature, input: ordinary } = await ask(this.engine, 'tame', request);
    return feature === null ? { input } : { input, unusual: { feature, ordinary } };
  }

  /** Keeps the suspects that print `output`. Null stands for a run that did not finish. */
  #ruleOut(input: Uint8Array, output: Uint8Array | null, before?: Diagnosed): Promise<Diagnosed> {
    const suspects = before?.suspects ?? null;
    return ask(this.engine, 'diagnose', { puzzle: this.puzzle, input, output, suspects });
  }

  /** Small ones come first: they are quick, and rule out most mistakes. */
  async #inputsToCompareOn(failed: Test): Promise<Uint8Array[]> {
    const request = { puzzle: this.puzzle, withGenerated: true };
    const { traps } = await ask(this.engine, 'traps', request);
    const tests = await Promise.all(traps.map(({ input }) => this.#testOf(input)));
    return tests
      .map(({ input, unusual }) => (unusual && !failed.unusual ? unusual.ordinary : input))
      .sort((one, other) => one.length - other.length);
  }
}

/** `puzzle` is an id, or an alias to keep to that judge's rules. Rejects if it is neither. */
export async function builtinProblem(
  engine: Caller,
  puzzle: string,
  seconds = DEFAULT_SECONDS,
): Promise<Problem> {
  const info = await ask(engine, 'describe', { puzzle, input: null });
  return new BuiltinProblem(engine, puzzle, info, { seconds, platform: PLATFORMS[info.site] });
}
