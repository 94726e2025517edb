// The text that `stress` and `compare` print.

import { SAFE_LINK_LENGTH } from '../api/basics.ts';
import { encodeLink, type Link } from '../api/link.ts';
import type { Kind, Mistake } from '../api/types.ts';
import { type Counterexample, isMinor } from '../judge/findings.ts';
import type { HuntProgress } from '../judge/hunt.ts';
import {
  type Coverage,
  countOf,
  describeUnjudged,
  ENOUGH_GENERATED,
  type Failed,
  NEAR_SAMPLES,
  PROBLEM_AT_FAULT,
  type ProblemAtFault,
  RUN_OUT,
} from '../judge/outcome.ts';
import type { CompileError, SourceFault } from '../judge/runner.ts';
import { describeFault } from '../judge/verdict.ts';
import { DEFAULT_ADDRESS } from './serve.ts';

const MAX_LINES = 40;
const MAX_COLUMNS = 200;

/** What differs between the six puzzles, a package and a user's own problem. */
export interface Wording {
  /** What a fixed test is called. */
  readonly fixed: string;
  generated(kind: Kind, seed: number): string;
}

export const PUZZLE: Wording = {
  fixed: 'trap',
  generated: (kind, seed) => `generate --kind ${kind} --seed ${seed}`,
};
export const PACKAGE: Wording = { ...PUZZLE, fixed: 'test' };
export const OWN_PROBLEM: Wording = {
  fixed: 'sample',
  generated: (_, seed) => `a random input with the seed ${seed}`,
};

function truncate(line: string): string {
  if (line.length <= MAX_COLUMNS) {
    return line;
  }
  return `${line.slice(0, MAX_COLUMNS)}... (${line.length} characters)`;
}

function section(title: string, text: string): string {
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/);
  const shown = lines.slice(0, MAX_LINES).map(truncate);
  if (lines.length > MAX_LINES) {
    shown.push(`... (${lines.length} lines in all)`);
  }
  return `--- ${title} ---\n${text === '' ? '(nothing)' : shown.join('\n')}\n`;
}

function describeProvenance(
  { provenance, input, originalBytes }: Counterexample,
  wording: Wording,
): string {
  const source =
    provenance.source === 'fixed'
      ? `the ${wording.fixed} "${provenance.name}"`
      : wording.generated(provenance.kind, provenance.seed);
  const shrunk = input.length < originalBytes ? `, and was shrunk from ${originalBytes} bytes` : '';
  return `It came from ${provenance.madeOrdinary ? 'a milder form of ' : ''}${source}${shrunk}.`;
}

function describeCoverage(tried: Coverage, { fixed }: Wording): string {
  return `${countOf(tried)} inputs (${tried.fixed} ${fixed}${tried.fixed === 1 ? '' : 's'}, ${tried.generated} generated)`;
}

function describeVerdict({ verdict, reason, caseIndex = 0 }: Counterexample): string {
  const where = caseIndex > 0 ? ` in case ${caseIndex + 1}` : '';
  return `${verdict}${where}: ${reason}`;
}

export function describeProgress(progress: HuntProgress, wording: Wording): string {
  if (progress.phase === 'diagnosing') {
    return 'Comparing with the known mistakes';
  }
  if (progress.phase === 'overdue') {
    return 'A run is past the time limit; checking it again';
  }
  if (progress.phase === 'shrinking') {
    const { verdict, input } = progress.smallest;
    return `${verdict}; shrinking the input: ${input.length} bytes`;
  }
  const { tried, secondsLeft, findings } = progress;
  const left = secondsLeft > 0 ? `${secondsLeft} s left` : 'finishing';
  const found = findings.length > 0 ? 'Found a small fault. ' : '';
  return `${found}Tried ${describeCoverage(tried, wording)}, ${left}`;
}

function withAdvice(sentence: string, tried: Coverage, seconds: number): string {
  if (tried.hasRunOut) {
    return `${sentence}\n${RUN_OUT}`;
  }
  if (tried.generated >= ENOUGH_GENERATED) {
    return sentence;
  }
  const longer = Math.max(10, Math.ceil(6 * seconds));
  return `${sentence}\nThat is too few to rule out a rare mistake. To try more, add --seconds ${longer}`;
}

export function describePass(tried: Coverage, seconds: number, wording: Wording): string {
  const sentence = `No mistake found: the program passed all ${describeCoverage(tried, wording)}.`;
  const pass = withAdvice(`${sentence}\n${describeUnjudged(tried)}`.trimEnd(), tried, seconds);
  return tried.isGuessed ? `${pass}\n${NEAR_SAMPLES}` : pass;
}

export function describeFailure({ found, evidence }: Failed, wording: Wording): string {
  const { input, unusual, run, verdict, number } = found;
  const { expected, isDisagreement, doubt } = evidence;
  const opening =
    unusual === undefined
      ? [
          `Input ${number} failed. ${describeProvenance(found, wording)}`,
          'Its origin need not name your mistake: the input itself is the clue.\n',
        ]
      : [
          `The program failed only on input that the judge seems not to send: ${unusual.feature}.`,
          'The problem allows such input, but the judge may well accept your program.',
          `${describeProvenance(found, wording)}\n`,
        ];
  const parts = [
    ...opening,
    section(`input (${input.length} bytes)`, evidence.input),
    ...(expected === null
      ? []
      : [section(isDisagreement ? "the reference's output" : 'expected output', expected)]),
    section('your output', evidence.output),
  ];
  if (verdict === 'crash' && run.errorText !== '') {
    parts.push(section('your standard error', run.errorText));
  }

  parts.push(describeVerdict(found));
  if (run.hint !== undefined) {
    parts.push(run.hint);
  }
  if (doubt !== undefined) {
    parts.push(doubt);
  }
  return parts.join('\n');
}

export function describeProblemFault({ reason, input, log }: ProblemAtFault): string {
  return [
    ...(input === undefined ? [] : [section('input', input)]),
    ...(log ? [section('messages', log)] : []),
    `jumpboard: ${reason}`,
    PROBLEM_AT_FAULT,
  ].join('\n');
}

function describeMistake({ name, lesson }: Mistake): string {
  const evidence =
    'A solution with that mistake prints the same as yours on the traps and on 50 more inputs.';
  return `Diagnosis:\n${name}\n${lesson}\n${evidence}`;
}

export function describeCompileError({ log, errors }: CompileError): string {
  const line = errors[0]?.line;
  return `${section("the compiler's message", log)}\ncompile error${line ? ` on line ${line}` : ''}`;
}

export function describeWarning(warning: SourceFault): string {
  return `The compiler warns: ${describeFault(warning)}`;
}

function describeOtherFinding({ unusual, verdict, reason }: Counterexample): string {
  const where = unusual
    ? `input that the judge seems not to send (${unusual.feature})`
    : 'another input';
  return `Also, on ${where}:\n${verdict}: ${reason}`;
}

/** The paragraphs that follow the failing input. */
export function describeConclusion(failed: Failed, seconds: number, wording: Wording): string[] {
  const { found, others, mistake, tried } = failed;
  const paragraphs = mistake ? [describeMistake(mistake)] : [];
  paragraphs.push(...others.map(describeOtherFinding));
  if (isMinor(found)) {
    const searched = `Tried ${describeCoverage(tried, wording)}, and found no wrong answer on an ordinary one.`;
    paragraphs.push(withAdvice(searched, tried, seconds));
  }
  return paragraphs;
}

export function describeLink(fields: Link, base: string): string {
  const link = base + encodeLink(fields);
  const howToServe =
    base === DEFAULT_ADDRESS ? ' Run "jumpboard serve" (or "npm start"), and open:' : '';
  const lines = [`See it drawn, with your output filled in.${howToServe}`, link];
  if (link.length > SAFE_LINK_LENGTH) {
    lines.push('The link is long. To pass the input on, use --save FILE.');
  }
  return lines.join('\n');
}
