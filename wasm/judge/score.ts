// Counts how many of an exam's tests a program passes.
import { toText } from '../api/bytes.ts';
import { type Problem, ProblemFault, type Test } from './problem.ts';
import { checksumOf, firstSights } from './problems/cache.ts';
import { type Runner, runStretched } from './runner.ts';
import { isHeavy, type ScheduledTest, schedule } from './schedule.ts';
import { type JudgedRun, judgeRun } from './verdict.ts';

export const MOST_TIME_OUTS = 3;

export interface Score {
  /** The different inputs that are surely legal, and have an answer. None is unusual. */
  readonly tests: number;
  readonly passed: number;
  /** Failed, but only by spacing, capitals or the punctuation of a sentence. */
  readonly layout: number;
  /** Passed, but only in their ordinary form. */
  readonly unusual: number;
  /** Counted as failed, since they came after too many time-outs. */
  readonly notRun: number;
  /** Not among the tests, since they may not be legal. */
  readonly doubtful: number;
}

/** Other signs may be a grid's squares, or part of a number. */
const PUNCTUATION = /(?<=[\p{L}\p{N}])[.,:;!](?=\s|$)|(?<=^|\s)#(?=\d)/gu;

function wordsOf(output: Uint8Array, { signsAreData }: Problem): string {
  const text = toText(output).toLowerCase();
  const words = signsAreData ? text : text.replace(PUNCTUATION, '');
  return words.trim().split(/\s+/).join(' ');
}

function isLayoutFault({ verdict, run }: JudgedRun, answer: Uint8Array, problem: Problem): boolean {
  const hasRightWords =
    verdict === 'wrong answer' && wordsOf(run.output, problem) === wordsOf(answer, problem);
  return hasRightWords || verdict === 'presentation error';
}

/** Only the page sees a memory fault, and a score must be the same on the command line. */
function hasNoWrongAnswer({ verdict }: JudgedRun): boolean {
  return verdict === 'accepted' || verdict === 'memory fault';
}

/** A program that prints without end has to be stopped too. */
function wasStopped({ verdict }: JudgedRun): boolean {
  return verdict === 'time-out' || verdict === 'output limit';
}

export class Scorer {
  readonly #score = { tests: 0, passed: 0, layout: 0, unusual: 0, notRun: 0, doubtful: 0 };
  /** Time-outs on unusual input must not cost the ordinary tests their turn. */
  readonly #timeOuts = { ordinary: 0, unusual: 0 };
  readonly #passedInputs = new Set<string>();
  readonly #isFirstSight = firstSights();
  #added = 0;
  #isWhole = true;

  constructor(
    private readonly problem: Problem,
    private readonly runner: Runner,
    private readonly signal?: AbortSignal,
  ) {}

  /** Undefined if some test could not be judged, since the program might have passed it. */
  get score(): Score | undefined {
    return this.#isWhole && this.#score.tests > 0 ? { ...this.#score } : undefined;
  }

  /** Takes the schedule's next test, and runs it unless its result is given. */
  async add(test: Test, judged?: JudgedRun): Promise<void> {
    this.#added += 1;
    await this.#whileWhole(() => this.#count(test, judged));
  }

  /** Heavy tests go last, so that a program which is only slow keeps its credit for the others. */
  addRest(seed: number): Promise<void> {
    return this.#whileWhole(async () => {
      await this.#countRest(seed, (test) => !isHeavy(test));
      await this.#countRest(seed, isHeavy);
    });
  }

  /** Each pass makes the tests anew, since a package's may not fit in memory together. */
  async #countRest(seed: number, isDue: (test: ScheduledTest) => boolean): Promise<void> {
    let number = 0;
    for await (const batch of schedule(this.problem, seed, false)) {
      for (const test of batch) {
        number += 1;
        if (number > this.#added && isDue(test)) {
          await this.#count(test);
        }
      }
    }
  }

  async #whileWhole(work: () => Promise<void>): Promise<void> {
    try {
      await (this.#isWhole && work());
    } catch (error) {
      if (!(error instanceof ProblemFault || this.signal?.aborted)) {
        throw error;
      }
      this.#isWhole = false;
    }
  }

  async #count({ input, unusual }: Test, given?: JudgedRun): Promise<void> {
    this.signal?.throwIfAborted();
    if (!this.#isFirstSight(input)) {
      return;
    }
    if (unusual === undefined) {
      await this.#countOrdinary(input, given);
    } else if (this.#passedInputs.has(checksumOf(unusual.ordinary))) {
      const judged = await this.#resultOn(input, 'unusual', given);
      this.#score.unusual += judged && !hasNoWrongAnswer(judged) ? 1 : 0;
    }
  }

  async #countOrdinary(input: Uint8Array, given?: JudgedRun): Promise<void> {
    // An output that is accepted will do as the answer, and saves solving the input.
    const answer =
      given?.verdict === 'accepted' ? given.run.output : await this.problem.answer(input);
    if (answer === null) {
      return;
    }
    if (await this.problem.doubt?.(input, false)) {
      this.#score.doubtful += 1;
      return;
    }

    const judged = await this.#resultOn(input, 'ordinary', given);
    if (judged?.verdict === 'not judged') {
      return;
    }

    this.#score.tests += 1;
    if (judged === undefined) {
      this.#score.notRun += 1;
    } else if (hasNoWrongAnswer(judged)) {
      this.#score.passed += 1;
      this.#passedInputs.add(checksumOf(input));
    } else if (isLayoutFault(judged, answer, this.problem)) {
      this.#score.layout += 1;
    }
  }

  /** Gives nothing once the program has had too many time-outs. */
  async #resultOn(
    input: Uint8Array,
    sort: 'ordinary' | 'unusual',
    given?: JudgedRun,
  ): Promise<JudgedRun | undefined> {
    if (this.#timeOuts[sort] >= MOST_TIME_OUTS) {
      return undefined;
    }
    const judged = given ?? (await this.#run(input));
    this.#timeOuts[sort] += wasStopped(judged) ? 1 : 0;
    this.#isWhole &&= judged.run.ending.kind !== 'unsupported';
    return judged;
  }

  async #run(input: Uint8Array): Promise<JudgedRun> {
    const { problem, runner, signal } = this;
    const run = await runStretched(runner, input, { seconds: problem.limits.seconds, signal });
    return judgeRun(problem, { input, run });
  }
}
