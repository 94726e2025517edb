// From the boxes to the judge's description of a problem, and from a package to the boxes.
import CRC32 from 'crc-32';
import { USUAL_ENDINGS } from '../../../../wasm/api/languages.ts';
import type { SourceFile } from '../../../../wasm/judge/class/submissions.ts';
import { ProblemFault } from '../../../../wasm/judge/problem.ts';
import type { Caller } from '../../../../wasm/judge/problems/caller.ts';
import {
  EMPTY_PROBLEM,
  type InputFormat,
  type ProblemDescription,
  type StoredTest,
  sample,
  toleranceFlags,
} from '../../../../wasm/judge/problems/description.ts';
import { formatOf } from '../../../../wasm/judge/problems/inputs.ts';
import {
  BLANK,
  isBlank,
  type OwnProblem,
  type ProgramPart,
  problemText,
  type Sample,
  samplesOf,
  titleOf,
} from '../../../../wasm/judge/problems/own-problem.ts';
import { type Language, toText } from '../../engine/api.ts';
import { withLastBreak } from '../debug/run-input.ts';

/** How much of a package is put in the boxes. All of its tests are run. */
const SHOWN = { samples: 5, bytes: 20_000 };
const MOST_SECONDS = 60;

export interface OpenPackage {
  readonly description: ProblemDescription;
  /** The boxes as the package fills them. Where they are still so, the package's own part is used. */
  readonly boxes: OwnProblem;
}

/** What has to be worked out from the boxes' texts. */
export interface Derived {
  readonly format: InputFormat;
  readonly languageOf: (part: ProgramPart) => Language;
  readonly opened?: OpenPackage;
}

/** Changes with whatever can change a verdict, but for the program under test. */
export function rulesOf(problem: OwnProblem): string {
  const rules = {
    ...problem,
    id: '',
    name: '',
    statement: '',
    program: BLANK.program,
    readyMade: [],
  };
  return (CRC32.str(problemText(rules)) >>> 0).toString(36);
}

/** Without samples, the smallest tests stand in for them. */
async function shownSamples(tests: readonly StoredTest[]): Promise<Sample[]> {
  const small = tests.filter(
    ({ input, answer }) => input.size + (answer?.size ?? 0) <= SHOWN.bytes,
  );
  const samples = small.filter(({ isSample }) => isSample);
  const shown =
    samples.length > 0 ? samples : small.sort((one, other) => one.input.size - other.input.size);
  return Promise.all(
    shown.slice(0, SHOWN.samples).map(async ({ input, answer }) => ({
      input: toText(await input.read()),
      output: answer ? toText(await answer.read()) : '',
    })),
  );
}

export async function boxesOf(
  id: string,
  description: ProblemDescription,
  engine: Caller,
): Promise<OwnProblem> {
  const { title, tests, references } = description;
  const [first, ...samples] = await shownSamples(tests);
  const [reference] = references;
  const format = await formatOf(description, engine);

  return {
    ...BLANK,
    ...first,
    id,
    package: id,
    name: title,
    samples,
    format: format?.isGuess === false ? format.text : null,
    reference: reference
      ? { source: reference.source, language: reference.language }
      : BLANK.reference,
  };
}

/** Gives nothing for a blank field, and throws for one that holds no such number. */
function numberIn(
  text: string,
  fits: (number: number) => boolean,
  wanted: string,
): number | undefined {
  const number = Number(
    text
      .trim()
      .replace(',', '.')
      .replace(/^10\^\{?(-\d+)\}?$/, '1e$1'),
  );
  if (!isBlank(text) && !(Number.isFinite(number) && fits(number))) {
    throw new ProblemFault('tests', `${wanted}, and not “${text.trim()}”.`);
  }
  return isBlank(text) ? undefined : number;
}

/** A package's samples are among its tests already, unless they have been changed in their boxes. */
export function testsOf(problem: OwnProblem, opened?: OpenPackage): StoredTest[] {
  const known = samplesOf(opened?.boxes ?? BLANK);
  const own = samplesOf(problem).flatMap(({ input, output }, index) => {
    if (isBlank(input) || known.some((each) => each.input === input && each.output === output)) {
      return [];
    }
    const answer = isBlank(output) ? undefined : withLastBreak(output);
    return sample(`${opened ? 'your ' : ''}sample ${index + 1}`, withLastBreak(input), answer);
  });
  return [...own, ...(opened?.description.tests ?? [])];
}

/** Throws, with a sentence for the user, if a field cannot be read. */
export function describeProblem(
  problem: OwnProblem,
  { format, languageOf, opened }: Derived,
): ProblemDescription {
  const { description: base, boxes } = opened ?? { description: EMPTY_PROBLEM, boxes: BLANK };

  const given = (part: ProgramPart): SourceFile | undefined => {
    const { source } = problem[part];
    const language = languageOf(part);
    const isOwn = !isBlank(source) && source !== boxes[part].source;
    return isOwn ? { name: part + USUAL_ENDINGS[language], language, source } : undefined;
  };
  const [reference, validator] = [given('reference'), given('validator')];

  const tolerance = numberIn(
    problem.tolerance,
    (number) => number >= 0,
    'The tolerance must be a number such as 1e-6',
  );
  const seconds = numberIn(
    problem.seconds,
    (number) => number > 0 && number <= MOST_SECONDS,
    `The time limit must be a number of seconds up to ${MOST_SECONDS}`,
  );
  const withTolerance = (flags: readonly string[]): readonly string[] =>
    tolerance === undefined ? flags : toleranceFlags(tolerance, flags);
  const keepsFormat = isBlank(format.text) || format.text === boxes.format;

  return {
    ...base,
    title: titleOf(problem),
    statement: base.statement || problem.statement,
    isVetted: base.isVetted && reference === undefined,
    seconds: seconds ?? base.seconds,
    tests: testsOf(problem, opened).map((test) =>
      test.flags === undefined ? test : { ...test, flags: withTolerance(test.flags) },
    ),
    format: keepsFormat ? base.format : format,
    generator: given('generator') ?? base.generator,
    validators: validator ? [...base.validators, validator] : base.validators,
    references: reference ? [reference] : base.references,
    checker: given('checker') ?? base.checker,
    flags: withTolerance(base.flags),
  };
}
