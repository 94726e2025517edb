// The right solutions, which give the answers to inputs that have none stored.
import type { SourceFile } from '../class/submissions.ts';
import { DEFAULT_SECONDS, ProblemFault } from '../problem.ts';
import { type Run, type SourceFault, succeeded } from '../runner.ts';
import { Cache } from './cache.ts';
import type { ProblemDescription } from './description.ts';
import { type OutputJudge, servesAsAnswer } from './outputs.ts';
import type { TestData } from './test-data.ts';
import { called, describeEnding, type SharedProgram, type Toolbox } from './toolbox.ts';

const CACHE_BYTES = 128 * 2 ** 20;
const MOST_VOTERS = 5;
const SAMPLE_SECONDS = 5;

/**
 * A user's reference may be a brute force, so it is not waited for long. Each time-out halves the
 * wait, down to a few times what the samples took.
 */
const PATIENCE = { seconds: 1, leastSeconds: 0.1, timesTheSamples: 4 };
/** Below this size, an input's values decide its cost, and its length tells nothing. */
const LONG_INPUT_BYTES = 1000;
/** A reference that times out this often before its first answer is of no use. */
const MOST_EARLY_TIME_OUTS = 20;

export type Answer =
  /** `unsafe` is an overflow or the like, which the page's checks found on the way. */
  | { readonly kind: 'answered'; readonly output: Uint8Array; readonly unsafe?: SourceFault }
  | { readonly kind: 'too slow' | 'too long' | 'unsupported' }
  | { readonly kind: 'failed'; readonly fault: ProblemFault };

function faultOf(name: string, what: string, input: Uint8Array, run?: Run): ProblemFault {
  const details = { input, line: run?.fault?.line ?? undefined, log: run?.errorText };
  return new ProblemFault('reference', `${called('reference solution', name)} ${what}`, details);
}

/** One solution that has passed the samples. */
class Reference {
  #longestAnswered = 0;
  #shortestTooSlow = Infinity;
  #timeOuts = 0;

  constructor(
    readonly program: SharedProgram,
    private patience: number,
    private readonly leastPatience: number,
  ) {}

  async solve(input: Uint8Array): Promise<Answer> {
    const longest = Math.max(LONG_INPUT_BYTES, 2 * this.#longestAnswered);
    if (input.length > longest && input.length >= this.#shortestTooSlow) {
      return { kind: 'too slow' };
    }

    const seconds = Math.max(this.patience, this.leastPatience);
    const run = await this.program.run(input, { seconds });
    if (succeeded(run.ending)) {
      this.#longestAnswered = Math.max(this.#longestAnswered, input.length, 1);
      return { kind: 'answered', output: run.output, unsafe: run.memoryFault ?? run.fault };
    }
    switch (run.ending.kind) {
      case 'time-out':
        return this.#noteTimeOut(input);
      case 'output limit':
        return { kind: 'too long' };
      case 'unsupported':
        return { kind: 'unsupported' };
      default: {
        const what = `crashed. ${describeEnding(run)}`;
        return { kind: 'failed', fault: faultOf(this.program.name, what, input, run) };
      }
    }
  }

  #noteTimeOut(input: Uint8Array): Answer {
    this.patience /= 2;
    this.#timeOuts += 1;
    if (input.length > LONG_INPUT_BYTES) {
      this.#shortestTooSlow = Math.min(this.#shortestTooSlow, input.length);
    }
    if (this.#longestAnswered > 0 || this.#timeOuts < MOST_EARLY_TIME_OUTS) {
      return { kind: 'too slow' };
    }
    const what = `is too slow: it finished none of ${this.#timeOuts} generated inputs.`;
    return { kind: 'failed', fault: faultOf(this.program.name, what, input) };
  }
}

export class References {
  readonly #cache = new Cache<Answer>(CACHE_BYTES, (answer) =>
    answer.kind === 'answered' ? answer.output.length : 0,
  );
  /** Each is built when it is first needed. A string says why one cannot be run here. */
  readonly #prepared = new Map<SourceFile, Promise<Reference | ProblemFault | string>>();

  constructor(
    private readonly description: ProblemDescription,
    private readonly toolbox: Toolbox,
    private readonly tests: TestData,
    private readonly judge: OutputJudge,
  ) {}

  /** Rejects if they are all wrong. Gives a sentence if none can be run here. */
  async check(): Promise<string | undefined> {
    if ((await this.first()) !== undefined) {
      return undefined;
    }
    const reasons = await Promise.all(this.#prepared.values());
    const fault = reasons.find((reason) => reason instanceof ProblemFault);
    if (fault !== undefined) {
      throw fault;
    }
    return reasons.find((reason) => typeof reason === 'string');
  }

  async first(): Promise<SharedProgram | undefined> {
    const { value } = await this.#working().next();
    return value?.program;
  }

  /** The first solution's answer, or a later one's if that cannot run on the input. */
  async answer(input: Uint8Array): Promise<Answer | undefined> {
    let first: Answer | undefined;
    for await (const answer of this.answers(input)) {
      if (answer.kind !== 'failed' && answer.kind !== 'unsupported') {
        return answer;
      }
      first ??= answer;
    }
    return first;
  }

  /** Each solution's in turn. */
  async *answers(input: Uint8Array): AsyncGenerator<Answer> {
    for await (const reference of this.#working()) {
      yield this.#cache.get(reference.program.name, input, () => reference.solve(input));
    }
  }

  async *#working(): AsyncGenerator<Reference, undefined> {
    let count = 0;
    for (const source of this.description.references) {
      const preparing = this.#prepared.get(source) ?? this.#prepare(source);
      this.#prepared.set(source, preparing);
      const prepared = await preparing.catch((error: unknown) => {
        // After a stop or a failed download, the next search tries again.
        if (!(error instanceof ProblemFault)) {
          this.#prepared.delete(source);
        }
        throw error;
      });
      if (prepared instanceof Reference) {
        yield prepared;
        count += 1;
      }
      if (count === MOST_VOTERS) {
        return;
      }
    }
  }

  async #prepare(source: SourceFile): Promise<Reference | ProblemFault | string> {
    const { isVetted, seconds = DEFAULT_SECONDS } = this.description;
    // A jury's solution that does not build here was written for another compiler.
    const program = isVetted
      ? await this.toolbox.tryToBuild('reference', source)
      : await this.toolbox.build('reference', source);
    if (typeof program === 'string') {
      return program;
    }

    let quickest = Infinity;
    for (const sample of this.tests.samples) {
      const { name, input, answer, flags } = await this.tests.load(sample);
      const run = await program.run(input, { seconds: Math.max(SAMPLE_SECONDS, seconds) });
      if (run.ending.kind === 'unsupported' && isVetted) {
        return `The reference ${source.name} cannot be run. ${run.ending.reason}`;
      }
      if (!succeeded(run.ending)) {
        const what = run.ending.kind === 'time-out' ? 'is too slow for' : 'crashes on';
        return faultOf(source.name, `${what} ${name}. ${describeEnding(run)}`, input, run);
      }

      const expected = answer === undefined ? run.output : await this.tests.read(answer);
      const { verdict, reason } = await this.judge({ input, answer: expected, flags }, run.output);
      if (verdict === 'wrong answer') {
        const blame = isVetted ? '' : " Either the reference or the sample's output is wrong.";
        return faultOf(source.name, `fails ${name}. ${reason}${blame}`, input, run);
      }
      // A checker may want more in an answer file than a solution prints, or something else.
      if (!(await servesAsAnswer(this.judge, { input, answer: run.output, flags }))) {
        return `The checker does not take the output of ${source.name} in place of an answer file.`;
      }
      quickest = Math.min(quickest, run.seconds);
      await this.#cache.get(source.name, input, async () => ({
        kind: 'answered',
        output: run.output,
      }));
    }

    const patience = isVetted ? seconds * program.slowdown : PATIENCE.seconds;
    const usual = Number.isFinite(quickest) ? PATIENCE.timesTheSamples * quickest : 0;
    return new Reference(program, patience, Math.max(PATIENCE.leastSeconds, usual));
  }
}
