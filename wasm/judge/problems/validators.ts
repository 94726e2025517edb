// The programs and .ctd files that say whether an input is legal.
import type { Submission } from '../class/submissions.ts';
import { Cache } from './cache.ts';
import type { Caller } from './caller.ts';
import type { FormatFile, ProblemDescription, StoredTest } from './description.ts';
import type { LoadedTest, TestData } from './test-data.ts';
import { describeEnding, type Toolbox } from './toolbox.ts';

const CACHE_BYTES = 4 * 2 ** 20;
const VALIDATOR_SECONDS = 10;
/** A legal input gets 42 in a package, and 0 under testlib. */
const LEGAL_STATUSES = [42, 0];
/** Each set of flags may cost a run of every validator. */
const MOST_FLAG_SETS = 8;

/** The arguments of each validator, as one group of tests has them. */
type FlagSet = NonNullable<StoredTest['validatorFlags']>;

/** Says why an input is not legal, or gives null if it is. */
type Validator = (input: Uint8Array, flags: FlagSet) => Promise<string | null>;

/** Says why a format does not read an input, or gives null if it does. */
export async function misfitOf(
  engine: Caller,
  format: string,
  input: Uint8Array,
): Promise<string | null> {
  const reply = await engine.call('validateInput', { format, input });
  if (!reply.ok) {
    return `Line ${reply.error.line} of the format: ${reply.error.message}`;
  }
  return reply.fault && `Line ${reply.fault.line} of the input: ${reply.fault.message}`;
}

async function fromFormat(
  engine: Caller,
  { name, format }: FormatFile,
  sample: LoadedTest | undefined,
): Promise<Validator | string> {
  const misfit = sample && (await misfitOf(engine, format, sample.input));
  return misfit
    ? `The validator ${name} cannot be used on ${sample.name}. ${misfit}`
    : (input) => misfitOf(engine, format, input);
}

/** The sample shows whether the program works at all, and which status it gives a legal input. */
async function fromProgram(
  toolbox: Toolbox,
  source: Submission,
  sample: LoadedTest | undefined,
): Promise<Validator | string> {
  const program = await toolbox.tryToBuild('validator', source);
  if (typeof program === 'string') {
    return program;
  }
  const { name } = program;
  const run = (input: Uint8Array, flags: FlagSet = {}) =>
    program.run(input, { seconds: VALIDATOR_SECONDS, args: flags[name] });

  let legal = LEGAL_STATUSES;
  if (sample !== undefined) {
    const first = await run(sample.input, sample.validatorFlags);
    if (first.ending.kind !== 'exit' || !LEGAL_STATUSES.includes(first.ending.status)) {
      return `The validator ${name} does not pass ${sample.name}. ${describeEnding(first)}`;
    }
    legal = [first.ending.status];
  }

  return async (input, flags) => {
    const { ending, errorText } = await run(input, flags);
    const lastWords = errorText.trim().split('\n').at(-1);
    const isLegal = ending.kind === 'exit' && legal.includes(ending.status);
    return isLegal ? null : `The validator ${name} rejects it. ${lastWords}`.trimEnd();
  };
}

/** The groups with the largest tests come first, since their limits are the widest. */
function flagSetsOf(tests: readonly StoredTest[]): FlagSet[] {
  const sets = tests.toReversed().map(({ validatorFlags = {} }) => validatorFlags);
  const distinct = new Map(sets.map((set) => [JSON.stringify(set), set]));
  return distinct.size === 0 ? [{}] : [...distinct.values()].slice(0, MOST_FLAG_SETS);
}

export class Validators {
  /** Small inputs are often made again. */
  readonly #objections = new Cache<string | null>(CACHE_BYTES, (text) => text?.length ?? 0);

  private constructor(
    private readonly working: readonly Validator[],
    private readonly flagSets: readonly FlagSet[],
    /** A sentence for each validator that cannot be used. */
    readonly failures: readonly string[],
  ) {}

  static async of(
    { validators }: ProblemDescription,
    toolbox: Toolbox,
    tests: TestData,
  ): Promise<Validators> {
    const [first] = tests.samples;
    const sample = first && (await tests.load(first));
    const prepared = await Promise.all([
      // Formats are the quicker to ask.
      ...validators
        .filter((each) => 'format' in each)
        .map((file) => fromFormat(toolbox.engine, file, sample)),
      ...validators
        .filter((each): each is Submission => !('format' in each))
        .map((source) => fromProgram(toolbox, source, sample)),
    ]);
    return new Validators(
      prepared.filter((each) => typeof each !== 'string'),
      flagSetsOf(tests.all),
      prepared.filter((each) => typeof each === 'string'),
    );
  }

  get areAny(): boolean {
    return this.working.length > 0;
  }

  objectionTo(input: Uint8Array): Promise<string | null> {
    return this.#objections.get('', input, () => this.#ask(input));
  }

  /** An input is legal if every validator passes it, with the flags of some one group. */
  async #ask(input: Uint8Array): Promise<string | null> {
    let first: string | null = null;
    for (const flags of this.flagSets) {
      const objection = await this.#objectionUnder(flags, input);
      if (objection === null) {
        return null;
      }
      first ??= objection;
    }
    return first;
  }

  async #objectionUnder(flags: FlagSet, input: Uint8Array): Promise<string | null> {
    for (const validator of this.working) {
      const objection = await validator(input, flags);
      if (objection !== null) {
        return objection;
      }
    }
    return null;
  }
}
