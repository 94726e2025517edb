// The user's own problem, as it is stored and as a link carries it. docs/links.md gives the format.
import { LANGUAGE_NAMES } from '../../api/languages.ts';
import type { Language } from '../../api/types.ts';

const VERSION = 1;

export const PROGRAMS = ['program', 'reference', 'checker', 'generator', 'validator'] as const;
export const TEXTS = ['name', 'statement', 'tolerance', 'seconds'] as const;
/** `input` and `output` are the first sample's, and `samples` stands for the others. */
export const PARTS = [...PROGRAMS, ...TEXTS, 'input', 'output', 'samples', 'format'] as const;

export type ProgramPart = (typeof PROGRAMS)[number];
export type TextPart = (typeof TEXTS)[number];
export type Part = (typeof PARTS)[number];

export interface Sample {
  readonly input: string;
  readonly output: string;
}

export interface ProgramText {
  readonly source: string;
  /** Left out where the source has to show it. */
  readonly language?: Language;
}

export interface OwnProblem
  extends Sample,
    Readonly<Record<ProgramPart, ProgramText>>,
    Readonly<Record<TextPart, string>> {
  /** All versions of one problem share it, and with it their classes. */
  readonly id: string;
  readonly samples: readonly Sample[];
  /** Null while it is guessed from the samples. */
  readonly format: string | null;
  /** The id of the stored package that has the rest of the problem. */
  readonly package?: string;
  /** The parts that came with the example or a package, and have not been replaced since. */
  readonly readyMade: readonly Part[];
}

/** Whatever JSON holds, read as an object. */
function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return Object(value ?? {}) as Record<string, unknown>;
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

function sampleOf(value: unknown): Sample {
  const { input, output } = fieldsOf(value);
  return { input: textOf(input), output: textOf(output) };
}

function programOf(value: unknown): ProgramText {
  const { source, language } = fieldsOf(value);
  const isKnown = Object.hasOwn(LANGUAGE_NAMES, textOf(language));
  return { source: textOf(source), language: isKnown ? (language as Language) : undefined };
}

/** A part that is missing is blank. The fields come in one order, so equal problems have equal text. */
function problemOf(value: unknown): OwnProblem {
  const fields = fieldsOf(value);
  return {
    id: textOf(fields.id),
    name: textOf(fields.name),
    statement: textOf(fields.statement),
    ...sampleOf(fields),
    samples: listOf(fields.samples).map(sampleOf),
    format: typeof fields.format === 'string' ? fields.format : null,
    program: programOf(fields.program),
    reference: programOf(fields.reference),
    checker: programOf(fields.checker),
    generator: programOf(fields.generator),
    validator: programOf(fields.validator),
    tolerance: textOf(fields.tolerance),
    seconds: textOf(fields.seconds),
    package: textOf(fields.package) || undefined,
    readyMade: PARTS.filter((part) => listOf(fields.readyMade).includes(part)),
  };
}

export const BLANK: OwnProblem = problemOf({});

export function problemText(problem: OwnProblem): string {
  return JSON.stringify({ version: VERSION, ...problemOf(problem) });
}

/** Gives nothing if the text is damaged, or of a later version. */
export function parseProblem(text: string): OwnProblem | undefined {
  try {
    const fields = fieldsOf(JSON.parse(text));
    return fields.version === VERSION ? problemOf(fields) : undefined;
  } catch {
    return undefined;
  }
}

export function samplesOf({ input, output, samples }: OwnProblem): Sample[] {
  return [{ input, output }, ...samples];
}

/** True for a package, and for an assignment from a link. */
export function cameWithTests(problem: OwnProblem): boolean {
  return problem.package !== undefined || problem.readyMade.includes('samples');
}

export function titleOf({ name }: OwnProblem): string {
  return name.trim() || 'Untitled problem';
}

export function isBlank(text: string): boolean {
  return text.trim() === '';
}
