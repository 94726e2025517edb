// A described problem as a Problem. Each part that the description has lets it find more.
import type { Kind } from '../../api/types.ts';
import {
  DEFAULT_SECONDS,
  DISAGREEMENT,
  type Judgement,
  type Limits,
  type NamedTest,
  type Problem,
  ProblemFault,
  type SimplerTest,
  type Test,
} from '../problem.ts';
import { describeFault } from '../verdict.ts';
import type { InputFormat, ProblemDescription } from './description.ts';
import { Inputs } from './inputs.ts';
import {
  ACCEPTED,
  NO_ANSWER,
  type OutputJudge,
  outputJudgeOf,
  type Solved,
  servesAsAnswer,
} from './outputs.ts';
import { References } from './references.ts';
import { TestData } from './test-data.ts';
import { platformOf, Toolbox, type Tools } from './toolbox.ts';

/**
 * Where a package states no time limit, a right solution is timed on its tests, from the largest,
 * for as long as is quick. A small test can be the slowest.
 */
const TIMING = { leastTests: 2, seconds: 3, mostSecondsEach: 10 };

/** A vote ends when one side is this far ahead. */
const WINNING_LEAD = 2;

const SPLIT_VOTE: Judgement = {
  verdict: 'not judged',
  reason: 'The right solutions disagree with each other on this input.',
};

export interface CustomProblem extends Problem {
  /** The one in use, which may be a guess. */
  readonly format: InputFormat | undefined;
  /** What the user should know of the parts that could not be used, as sentences. */
  readonly notes: readonly string[];
  /** Gives up its programs. */
  close(): void;
}

export interface ProblemTools extends Tools {
  /** Gets a sentence for each slow step, such as building the checker. */
  readonly onProgress?: (sentence: string) => void;
}

interface Parts {
  readonly description: ProblemDescription;
  readonly toolbox: Toolbox;
  readonly tests: TestData;
  readonly inputs: Inputs;
  readonly references: References;
  readonly judgeOutput: OutputJudge;
}

class DescribedProblem implements CustomProblem {
  readonly mayBeHuge = true;
  readonly title: string;
  readonly format: InputFormat | undefined;
  readonly isGuessed: boolean;

  constructor(
    private readonly parts: Parts,
    readonly limits: Limits,
    readonly notes: readonly string[],
  ) {
    this.title = parts.description.title;
    this.format = parts.inputs.format;
    // Beside a guess, a generator makes all the inputs.
    this.isGuessed = this.format?.isGuess === true && parts.description.generator === undefined;
  }

  async *tests(): AsyncGenerator<NamedTest> {
    const { tests } = this.parts;
    for (const test of tests.all) {
      const { name, input } = await tests.load(test);
      yield { name, input };
    }
  }

  async generate(seed: number, kind: Kind): Promise<Test | null> {
    const input = await this.parts.inputs.generate(seed, kind);
    const isUsable = input !== null && (await this.#isFair(input)) && (await this.#isSolved(input));
    return isUsable ? { input } : null;
  }

  async *simpler(input: Uint8Array, from: number): AsyncGenerator<SimplerTest> {
    for await (const test of this.parts.inputs.simpler(input, from)) {
      if (await this.#isSolved(test.input)) {
        yield test;
      }
    }
  }

  async judge(input: Uint8Array, output: Uint8Array): Promise<Judgement> {
    const { description, tests, references, judgeOutput } = this.parts;
    const { answer: stored, flags } = (await tests.find(input)) ?? {};
    if (stored !== undefined) {
      return judgeOutput({ input, answer: await tests.read(stored), flags }, output);
    }

    const answer = await references.answer(input);
    if (answer?.kind === 'failed') {
      throw await this.#withDoubt(answer.fault, input);
    }
    if (answer?.kind !== 'answered') {
      return NO_ANSWER;
    }
    const solved = { input, answer: answer.output, flags };
    const judgement = await judgeOutput(solved, output).catch(async (error: unknown) => {
      throw error instanceof ProblemFault ? await this.#withDoubt(error, input) : error;
    });
    if (judgement.verdict === 'accepted') {
      return judgement;
    }
    if (description.isVetted) {
      return (await this.#overruling(solved, output)) ?? judgement;
    }

    if (answer.unsafe !== undefined) {
      const reason = `The two programs disagree, but the reference solution is unsafe on this input: ${describeFault(answer.unsafe)}.`;
      const details = { input, line: answer.unsafe.line ?? undefined };
      throw await this.#withDoubt(new ProblemFault('reference', reason, details), input);
    }
    const reason = `${DISAGREEMENT} ${judgement.reason}`;
    return { ...judgement, reason, isDisagreement: true };
  }

  async answer(input: Uint8Array): Promise<Uint8Array | null> {
    const { tests, references } = this.parts;
    const stored = (await tests.find(input))?.answer;
    if (stored !== undefined) {
      return tests.read(stored);
    }
    const answer = await references.answer(input);
    return answer?.kind === 'answered' ? answer.output : null;
  }

  async validate(input: Uint8Array): Promise<string | null> {
    const { tests, inputs } = this.parts;
    return (await tests.find(input)) === undefined ? inputs.objectionTo(input) : null;
  }

  async doubt(input: Uint8Array, isTimeOut: boolean): Promise<string | undefined> {
    const { description, tests, inputs, references } = this.parts;
    if ((await tests.find(input)) !== undefined) {
      return undefined;
    }
    const answer = await references.answer(input);
    if (answer?.kind === 'failed') {
      throw await this.#withDoubt(answer.fault, input);
    }
    const isTooHard = isTimeOut && description.isVetted && answer?.kind === 'too slow';
    const hardness =
      'The right solution is slow on this input too, so the judge may have none like it.';
    return (await inputs.doubtAbout(input)) ?? (isTooHard ? hardness : undefined);
  }

  close(): void {
    this.parts.toolbox.close();
  }

  /**
   * A program cannot print an answer that is over the limit on output. And where a jury's solutions
   * cannot cope with an input that may not be legal, it probably is not.
   */
  async #isFair(input: Uint8Array): Promise<boolean> {
    const { description, inputs, references } = this.parts;
    const answer = await references.answer(input);
    if (answer === undefined || answer.kind === 'answered') {
      return true;
    }
    if (answer.kind === 'too long') {
      return false;
    }
    const isSuspect =
      (answer.kind === 'failed' && this.format?.isGuess) ||
      (await inputs.doubtAbout(input)) !== undefined;
    return !(description.isVetted && isSuspect);
  }

  /**
   * A validator seldom checks a promise such as "there is a solution". Where it is broken, the jury's
   * checker rejects the jury's own answer.
   */
  async #isSolved(input: Uint8Array): Promise<boolean> {
    const { description, references, judgeOutput } = this.parts;
    const isJurys = description.isVetted && description.checker?.followsKattis;
    const answer = isJurys ? await references.answer(input) : undefined;
    if (answer?.kind !== 'answered') {
      return true;
    }
    return servesAsAnswer(judgeOutput, { input, answer: answer.output });
  }

  /** Even accepted solutions have bugs, so the others vote. Gives nothing if the first one stands. */
  async #overruling(solved: Solved, output: Uint8Array): Promise<Judgement | undefined> {
    const { inputs, references, judgeOutput } = this.parts;
    const isRight = async (basis: Solved, given: Uint8Array): Promise<boolean> =>
      (await judgeOutput(basis, given)).verdict === 'accepted';

    let lead = 0;
    let isUnanimous = true;
    for await (const vote of references.answers(solved.input)) {
      if (vote.kind !== 'answered') {
        isUnanimous &&= vote.kind !== 'failed';
      } else if (vote.output === solved.answer) {
        lead += 1;
      } else if (await isRight({ ...solved, answer: vote.output }, output)) {
        lead -= 1;
        isUnanimous = false;
      } else if (await isRight(solved, vote.output)) {
        lead += 1;
      } else {
        isUnanimous = false;
      }
      if (Math.abs(lead) === WINNING_LEAD) {
        break;
      }
    }

    if (lead < 0) {
      return ACCEPTED;
    }
    // Right solutions that differ are also a sign of an input that is not legal.
    const isWon = lead === WINNING_LEAD && (await inputs.doubtAbout(solved.input)) === undefined;
    return isUnanimous || isWon ? undefined : SPLIT_VOTE;
  }

  async #withDoubt(fault: ProblemFault, input: Uint8Array): Promise<ProblemFault> {
    const doubt = await this.parts.inputs.doubtAbout(input);
    return doubt ? new ProblemFault(fault.part, `${fault.message} ${doubt}`, fault.details) : fault;
  }
}

async function timeLimitOf({ description, tests, references }: Parts): Promise<number> {
  const { seconds, timeMultiplier } = description;
  const reference = await references.first();
  if (seconds !== undefined || timeMultiplier === undefined || reference === undefined) {
    return seconds ?? DEFAULT_SECONDS;
  }

  let slowest = 0;
  let spent = 0;
  for (const [index, { input }] of tests.all.toReversed().entries()) {
    if (index >= TIMING.leastTests && spent > TIMING.seconds) {
      break;
    }
    const run = await reference.run(await tests.read(input), { seconds: TIMING.mostSecondsEach });
    slowest = Math.max(slowest, run.seconds / reference.slowdown);
    spent += run.seconds;
  }
  return Math.max(DEFAULT_SECONDS, Math.ceil(timeMultiplier * slowest));
}

async function assemble(description: ProblemDescription, toolbox: Toolbox): Promise<CustomProblem> {
  const tests = new TestData(toolbox.engine, description.tests);
  const inputs = await Inputs.of(description, toolbox, tests);
  if (tests.all.length === 0 && inputs.format === undefined && !description.generator) {
    throw new ProblemFault('tests', 'The problem has no tests, and no format to make any from.');
  }

  const judgeOutput = await outputJudgeOf(description, toolbox);
  const references = new References(description, toolbox, tests, judgeOutput);
  const lack = await references.check();
  const notes = [...description.notes, ...inputs.notes];
  if (lack !== undefined) {
    notes.push(`${lack} So only the stored tests have an expected output.`);
  }

  const parts = { description, toolbox, tests, inputs, references, judgeOutput };
  const isEstimate = description.seconds === undefined;
  const limits = {
    seconds: await timeLimitOf(parts),
    isEstimate,
    // A jury sets its limit by its slowest solution, and the estimate comes from its quickest.
    platform: { ...toolbox.platform, mayUsePyPy: isEstimate && description.isVetted },
  };
  return new DescribedProblem(parts, limits, notes);
}

/** Builds the problem's own programs, and tries them on the samples. Rejects with a ProblemFault. */
export async function customProblem(
  description: ProblemDescription,
  tools: ProblemTools,
): Promise<CustomProblem> {
  const toolbox = new Toolbox(tools, platformOf(description), tools.onProgress);
  try {
    return await assemble(description, toolbox);
  } catch (error) {
    toolbox.close();
    throw error;
  }
}
