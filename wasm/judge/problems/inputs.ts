// Makes, checks and shrinks a problem's inputs, with its format, its generator and its validators.
import type { Kind } from '../../api/types.ts';
import { ProblemFault, type SimplerTest } from '../problem.ts';
import { succeeded } from '../runner.ts';
import { Cache, checksumOf } from './cache.ts';
import type { Caller } from './caller.ts';
import type { InputFormat, ProblemDescription } from './description.ts';
import { asJudgeText, TestData } from './test-data.ts';
import { describeEnding, type SharedProgram, type Toolbox } from './toolbox.ts';
import { misfitOf, Validators } from './validators.ts';

const CACHE_BYTES = 64 * 2 ** 20;
const GENERATOR_SECONDS = 10;

/** Hidden tests show more of a format than the samples do. Large ones would only cost time. */
const EXAMPLES = { mostBytes: 4000, mostHidden: 40 };

/** How many inputs are made for one seed, until one is legal. Large ones are slow to check. */
const ATTEMPTS: Record<Kind, number> = { small: 12, tricky: 6, random: 3, max: 1 };
/** A generator may read its seed as an int. */
const SEED_RANGE = 2 ** 31;
const SEED_STRIDE = 15_485_863;

/** Beside a written format, a generator makes these kinds. Beside a guess, it makes them all. */
const GENERATORS_KINDS: readonly Kind[] = ['tricky', 'random'];

/** Shrinking gives up once the validators have rejected so many in a row, for so long. */
const FRUITLESS = { candidates: 20, milliseconds: 2000 };

const GUESSED =
  'This input may not be legal, since its format is a guess. If the statement rules it out, add that constraint to the format.';

async function examplesIn(tests: TestData): Promise<Uint8Array[]> {
  const hidden = tests.all
    .filter((test) => !tests.samples.includes(test) && test.input.size <= EXAMPLES.mostBytes)
    .slice(0, EXAMPLES.mostHidden);
  return Promise.all([...tests.samples, ...hidden].map(({ input }) => tests.read(input)));
}

async function guessFrom(engine: Caller, samples: Uint8Array[]): Promise<string | undefined> {
  const guessed = await engine.call('guessFormat', { samples });
  return guessed.ok ? guessed.format : undefined;
}

/** The problem's own format, or else a .ctd that reads its first sample, or else a guess. */
export async function formatOf(
  { format, validators, tests }: ProblemDescription,
  engine: Caller,
): Promise<InputFormat | undefined> {
  if (format !== undefined) {
    return format;
  }

  const examples = await examplesIn(new TestData(engine, tests));
  const [first] = examples;
  for (const { format: text } of validators.filter((each) => 'format' in each)) {
    if (first === undefined || (await misfitOf(engine, text, first)) === null) {
      return { text, isGuess: false };
    }
  }
  const text = await guessFrom(engine, examples);
  return text === undefined ? undefined : { text, isGuess: true };
}

interface Parts {
  readonly engine: Caller;
  readonly format: InputFormat | undefined;
  readonly examples: Uint8Array[];
  readonly validators: Validators;
  readonly generator: SharedProgram | undefined;
  /** A reference solution, whose literals are tried as values. */
  readonly source: string;
}

export class Inputs {
  readonly format: InputFormat | undefined;
  /** What limits the inputs that can be made, as sentences. */
  readonly notes: string[];
  readonly #generated = new Cache<Uint8Array | null>(CACHE_BYTES, (input) => input?.length ?? 0);
  /** The checksums of what the generator has printed. Its author vouches for those. */
  readonly #fromGenerator = new Set<string>();
  /** The format that was last guessed to shrink an input. */
  #lastGuess: string | undefined;
  /** Why the last input that was made could not be used. */
  #lastObjection = '';

  private constructor(private readonly parts: Parts) {
    this.format = parts.format;
    this.notes = [...parts.validators.failures];
  }

  /** Rejects with a ProblemFault if the format or the generator is at fault. */
  static async of(
    description: ProblemDescription,
    toolbox: Toolbox,
    tests = new TestData(toolbox.engine, description.tests),
  ): Promise<Inputs> {
    const { engine } = toolbox;
    const { generator, references } = description;
    if (description.format !== undefined) {
      await checkFormat(engine, description.format.text, tests);
    }
    const inputs = new Inputs({
      engine,
      format: await formatOf(description, engine),
      examples: await examplesIn(tests),
      validators: await Validators.of(description, toolbox, tests),
      generator: generator && (await toolbox.build('generator', generator)),
      source: references[0]?.source ?? '',
    });
    await inputs.#tryOut();
    return inputs;
  }

  /** The format, unless it is a guess, which may rule out legal inputs. */
  get #written(): string | undefined {
    return this.format?.isGuess ? undefined : this.format?.text;
  }

  /** Null if no legal input came of this seed. */
  generate(seed: number, kind: Kind): Promise<Uint8Array | null> {
    return this.#generated.get(`${kind} ${seed}`, new Uint8Array(), async () => {
      for (let attempt = 0; attempt < ATTEMPTS[kind]; attempt++) {
        const next = ((seed % SEED_RANGE) + attempt * SEED_STRIDE) % SEED_RANGE;
        const input = await this.#attempt(attempt === 0 ? seed : next, kind);
        if (input !== null) {
          return input;
        }
      }
      return null;
    });
  }

  async *simpler(input: Uint8Array, from: number): AsyncGenerator<SimplerTest> {
    const { engine, validators } = this.parts;
    const format = await this.#formatThatReads(input);
    if (format === undefined) {
      return;
    }

    let rejected = 0;
    let since = performance.now();
    let next = await engine.call('shrinkInput', { format, input, from });
    while (next.ok && next.input !== null) {
      const { number } = next;
      if ((await validators.objectionTo(next.input)) === null) {
        yield { input: next.input, number };
        rejected = 0;
        since = performance.now();
      } else if (
        ++rejected >= FRUITLESS.candidates &&
        performance.now() - since > FRUITLESS.milliseconds
      ) {
        return;
      }
      next = await engine.call('shrinkInput', { format, input, from: number + 1 });
    }
  }

  /** Says why an input is known not to be legal. */
  async objectionTo(input: Uint8Array): Promise<string | null> {
    const { engine, validators } = this.parts;
    const misfit =
      this.#written === undefined ? null : await misfitOf(engine, this.#written, input);
    return misfit ?? validators.objectionTo(input);
  }

  /** Says why an input that the validators have passed may still not be legal. */
  async doubtAbout(input: Uint8Array): Promise<string | undefined> {
    const { engine, validators } = this.parts;
    const [failure] = validators.failures;
    if (failure !== undefined) {
      return `This input may not be legal, since a validator could not check it. ${failure}`;
    }
    const isVouchedFor =
      validators.areAny ||
      this.#fromGenerator.has(checksumOf(input)) ||
      (this.#written !== undefined && (await misfitOf(engine, this.#written, input)) === null);
    return isVouchedFor ? undefined : GUESSED;
  }

  async #tryOut(): Promise<void> {
    const { generator, format } = this.parts;
    if (generator !== undefined && (await this.generate(1, 'tricky')) === null) {
      const reason = `The generator ${generator.name} prints no legal input. ${this.#lastObjection}`;
      throw new ProblemFault('generator', reason);
    }
    if (format !== undefined && (await this.generate(1, 'small')) === null) {
      this.notes.push(
        `Few legal inputs, or none, can be made from the format. ${this.#lastObjection}`,
      );
    }
  }

  async #attempt(seed: number, kind: Kind): Promise<Uint8Array | null> {
    const { engine, format, generator, validators, examples, source } = this.parts;
    if (generator && (this.#written === undefined || GENERATORS_KINDS.includes(kind))) {
      const input = await this.#runGenerator(generator, seed);
      return this.#unless(await this.objectionTo(input), input);
    }
    if (format === undefined) {
      return null;
    }

    const request = { format: format.text, seed, kind, samples: examples, source };
    const made = await engine.call('generateInput', request);
    return made.ok
      ? this.#unless(await validators.objectionTo(made.input), made.input)
      : this.#unless(`Line ${made.error.line} of the format: ${made.error.message}`, null);
  }

  #unless(objection: string | null, input: Uint8Array | null): Uint8Array | null {
    this.#lastObjection = objection ?? this.#lastObjection;
    return objection === null ? input : null;
  }

  async #runGenerator(generator: SharedProgram, seed: number): Promise<Uint8Array> {
    const options = { seconds: GENERATOR_SECONDS, args: [String(seed)] };
    const run = await generator.run(new Uint8Array(), options);
    if (!succeeded(run.ending)) {
      const reason = `The generator ${generator.name} failed with the seed ${seed}. ${describeEnding(run)}`;
      throw new ProblemFault('generator', reason, { log: run.errorText });
    }
    const input = await asJudgeText(this.parts.engine, run.output);
    this.#fromGenerator.add(checksumOf(input));
    return input;
  }

  /** A guess is kept while it fits, so that the candidates keep their numbers. */
  async #formatThatReads(input: Uint8Array): Promise<string | undefined> {
    const { engine, examples } = this.parts;
    for (const format of [this.format?.text, this.#lastGuess]) {
      if (format !== undefined && (await misfitOf(engine, format, input)) === null) {
        return format;
      }
    }
    this.#lastGuess = await guessFrom(engine, [...examples, input]);
    return this.#lastGuess;
  }
}

/** A format must be well formed, allow some input, and read the samples. */
async function checkFormat(engine: Caller, format: string, tests: TestData): Promise<void> {
  const samples = await Promise.all(tests.samples.map((sample) => tests.load(sample)));
  const inputs = samples.map(({ input }) => input);
  const misfits = await Promise.all(inputs.map((input) => misfitOf(engine, format, input)));

  // A sample that it reads proves that it allows some input.
  if (!misfits.includes(null)) {
    const request = { format, seed: 1, samples: [], source: '' };
    const made = await engine.call('generateInput', { ...request, kind: 'small' });
    if (!made.ok) {
      const { line, column, message } = made.error;
      const reason = `The input format is at fault, on line ${line}: ${message}`;
      throw new ProblemFault('format', reason, { line, column });
    }
  }

  for (const [index, { name, input }] of samples.entries()) {
    if (misfits[index] !== null) {
      const reason = `The input format does not read ${name}. ${misfits[index]}`;
      throw new ProblemFault('format', reason, { input });
    }
  }
}
