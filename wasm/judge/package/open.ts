// Reads a Kattis or ICPC problem package, of the legacy version or a later one, or a folder of tests.
import { failure, messageOf } from '../../api/basics.ts';
import { escapeName } from '../../api/escape.ts';
import type { Language, Result } from '../../api/types.ts';
import type { FileTree } from '../class/files.ts';
import { type Decode, isReadable, type Submission } from '../class/submissions.ts';
import {
  EMPTY_PROBLEM,
  EXPECTATIONS,
  type FormatFile,
  type JurySubmission,
  type ProblemDescription,
} from '../problems/description.ts';
import { baseNameOf } from '../program-files.ts';
import { isPython2 } from '../python2.ts';
import { type Contents, contentsOf, filesUnder } from './contents.ts';
import { Reader, type Settings, settingsIn, textIn, wordsIn } from './reader.ts';
import { statementOf } from './statement.ts';
import { Groups, testsInFolder } from './tests.ts';

export const FORMAT_PATH = 'generators/input.format';
/** What a saved problem has that the package format has no place for. */
export const OWN_SETTINGS_PATH = 'generators/jumpboard.yaml';

const VALIDATOR_FOLDERS = ['input_validators', 'input_format_validators'];
const TIME_MULTIPLIER = { legacy: 5, later: 2 };
const MEMORY_MEGABYTES = 2048;
const MOST = { seconds: 300, timeMultiplier: 100, memoryMegabytes: 2048 };

/** The quickest to run comes first. */
const REFERENCE_LANGUAGES: readonly Language[] = ['c++', 'c', 'javascript', 'python', 'java'];

const REFUSED_TYPES: Readonly<Record<string, string>> = {
  interactive: 'The problem is interactive: a program talks with the judge while it runs.',
  'multi-pass': 'The problem is multi-pass: a program is run again on what it has printed.',
  'submit-answer': 'The problem asks for answer files, and not for a program.',
};

function refuseByType({ type, validation }: Settings): void {
  const words = [...wordsIn(type), ...wordsIn(validation)].flatMap(wordsIn);
  const [, refusal] = Object.entries(REFUSED_TYPES).find(([name]) => words.includes(name)) ?? [];
  if (refusal !== undefined) {
    throw new Error(
      `${refusal} Jumpboard tests only programs that read one input and print one output.`,
    );
  }
}

function limitIn(value: unknown, what: string, most: number): number | undefined {
  const text = textIn(value)?.trim();
  if (text !== undefined && !(Number(text) > 0)) {
    throw new Error(
      `Its ${what} must be a number above 0, but is "${escapeName(text.slice(0, 40))}".`,
    );
  }
  return text === undefined ? undefined : Math.min(Number(text), most);
}

async function limitsOf(reader: Reader, problem: Settings, isLegacy: boolean) {
  const limits = settingsIn(problem.limits);
  // DOMjudge keeps the time limit in either of these files.
  const ini = /^timelimit\s*=\s*['"]?([\d.]+)/m.exec(
    (await reader.text('domjudge-problem.ini')) ?? '',
  );
  const seconds = limits.time_limit ?? (await reader.text('.timelimit')) ?? ini?.[1];
  const multiplier = limits.time_multiplier ?? settingsIn(limits.time_multipliers).ac_to_time_limit;
  const memory = limitIn(limits.memory, 'memory limit', MOST.memoryMegabytes) ?? MEMORY_MEGABYTES;
  return {
    seconds: limitIn(seconds, 'time limit', MOST.seconds),
    timeMultiplier:
      limitIn(multiplier, 'time multiplier', MOST.timeMultiplier) ??
      TIME_MULTIPLIER[isLegacy ? 'legacy' : 'later'],
    memoryMegabytes: Math.ceil(memory),
  };
}

async function validatorsOf(reader: Reader): Promise<(Submission | FormatFile)[]> {
  const validators: (Submission | FormatFile)[] = [];
  for (const folder of VALIDATOR_FOLDERS) {
    for (const path of filesUnder(reader.files, folder).keys()) {
      const name = escapeName(path);
      if (path.endsWith('.ctd')) {
        const file = await reader.text(`${folder}/${path}`).then(
          (format = '') => ({ name, format }),
          ({ message }: Error) => ({ name, reason: message }),
        );
        validators.push(file);
      }
    }
    for (const path of reader.programsIn(folder)) {
      validators.push(await reader.program(path, baseNameOf(path)));
    }
  }
  return validators;
}

async function checkerOf(
  reader: Reader,
  problem: Settings,
  isLegacy: boolean,
): Promise<Submission | undefined> {
  if (filesUnder(reader.files, 'output_validator').size > 0) {
    return reader.program('output_validator', 'output_validator');
  }
  const [path, ...others] = reader.programsIn('output_validators');
  if (isLegacy ? !wordsIn(problem.validation).includes('custom') : path === undefined) {
    return undefined;
  }
  if (path === undefined || others.length > 0) {
    const reason = `It must hold one program, but holds ${path === undefined ? 'none' : 'several'}.`;
    return { name: 'output_validators', reason };
  }
  return reader.program(path, baseNameOf(path));
}

/** Its result under Python 3, or without its script, would say nothing of it. */
function whyNotRunnable(reader: Reader, path: string, program: Submission): string | undefined {
  if (reader.files.has(`${path}/build`) || reader.files.has(`${path}/run`)) {
    return 'It has a build or run script.';
  }
  const isPython = isReadable(program) && program.language === 'python';
  return isPython && isPython2(program.source) ? 'It is in Python 2.' : undefined;
}

async function submissionsOf(reader: Reader): Promise<JurySubmission[]> {
  const submissions: JurySubmission[] = [];
  for (const [folder, expected] of Object.entries(EXPECTATIONS)) {
    for (const path of reader.programsIn(`submissions/${folder}`)) {
      const program = await reader.program(path, `${folder}/${baseNameOf(path)}`);
      const reason = whyNotRunnable(reader, path, program);
      submissions.push({ program: reason ? { name: program.name, reason } : program, expected });
    }
  }
  return submissions;
}

/** A user's own reference is named, and the jury's solutions do not stand in for it. */
function referencesAmong(
  submissions: readonly JurySubmission[],
  ownName?: string,
): ProblemDescription['references'] {
  const rank = ({ language }: { language: Language }): number =>
    REFERENCE_LANGUAGES.indexOf(language);
  return submissions
    .filter(({ expected }) => expected === 'accepted')
    .map(({ program }) => program)
    .filter(isReadable)
    .filter(({ name }) => ownName === undefined || name === `accepted/${ownName}`)
    .sort((one, other) => rank(one) - rank(other));
}

/** What only a problem that was saved here has. */
async function ownPartsOf(reader: Reader, own: Settings) {
  const text = await reader.text(FORMAT_PATH);
  const name = textIn(own.generator);
  const generator =
    name === undefined ? undefined : await reader.program(`generators/${name}`, name);
  if (generator !== undefined && !isReadable(generator)) {
    throw new Error(`Its generator ${generator.name} cannot be used. ${generator.reason}`);
  }
  return {
    isVetted: own.vetted !== 'false',
    format: text === undefined ? undefined : { text, isGuess: own.guessed_format === 'true' },
    generator,
  };
}

function titleIn({ name }: Settings): string | undefined {
  const translations = settingsIn(name);
  return textIn(name) ?? textIn(translations.en) ?? textIn(Object.values(translations)[0]);
}

async function describePackage(
  { name, files }: Contents,
  decode: Decode,
): Promise<ProblemDescription> {
  const reader = new Reader(files, decode);
  const problem = await reader.settings('problem.yaml');
  refuseByType(problem);
  reader.useConstants(settingsIn(problem.constants));
  const isLegacy = (textIn(problem.problem_format_version) ?? 'legacy').startsWith('legacy');

  const statement = await statementOf(reader);
  const validators = await validatorsOf(reader);
  const submissions = await submissionsOf(reader);
  const names = validators.filter((each) => 'source' in each).map((each) => each.name);
  const groups = new Groups(reader, wordsIn(problem.validator_flags), names);
  const { tests, notes } = await groups.tests();
  const own = await reader.settings(OWN_SETTINGS_PATH);
  const checker = await checkerOf(reader, problem, isLegacy);
  const followsKattis = (own.vetted_checker ?? own.vetted) !== 'false';
  const hasIncludes = filesUnder(files, 'include').size > 0;

  return {
    title: escapeName(titleIn(problem) ?? statement.title ?? name),
    statement: statement.text,
    ...(await limitsOf(reader, problem, isLegacy)),
    ...(await ownPartsOf(reader, own)),
    tests,
    validators,
    references: referencesAmong(submissions, textIn(own.reference)),
    checker: checker && { ...checker, followsKattis },
    flags: await groups.usualFlags(),
    mayMindCase: own.may_mind_case === 'true',
    submissions,
    notes: hasIncludes ? [...notes, 'The files in include/ are not added to programs.'] : notes,
  };
}

async function describeFolder(
  { name, files }: Contents,
  decode: Decode,
): Promise<ProblemDescription> {
  const { tests, notes } = testsInFolder(files);
  if (tests.length === 0) {
    throw new Error('It holds no problem: it has no problem.yaml, and no .in file.');
  }
  const reader = new Reader(files, decode);
  const ownParts = await ownPartsOf(reader, await reader.settings(OWN_SETTINGS_PATH));
  return { ...EMPTY_PROBLEM, ...ownParts, title: escapeName(name), tests, notes };
}

/** `trees` are one folder, one zip, or what such a folder holds. No program is built or run. */
export async function openPackage(
  trees: readonly FileTree[],
  decode: Decode,
): Promise<Result<{ readonly description: ProblemDescription }>> {
  try {
    const contents = await contentsOf(trees);
    const describe = contents.isPackage ? describePackage : describeFolder;
    return { ok: true, description: await describe(contents, decode) };
  } catch (error) {
    return failure(messageOf(error));
  }
}
