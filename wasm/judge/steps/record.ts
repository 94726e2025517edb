// Records a run that has been judged, and finds the step that matters in it.
import { toBytes, toText } from '../../api/bytes.ts';
import { type Run, type Runner, succeeded } from '../runner.ts';
import type { Evidence } from '../verdict.ts';
import type { Recording, RecordRequest } from './recording.ts';

/** A program that timed out has shown its cycle long before its limit. */
const ENDLESS_SECONDS = 1;

/** Keeping the steps takes up to about this long, on top of the run. */
const KEEPING_SECONDS = 3;

/**
 * A run is made again until the step that matters is kept. Each try aims to keep a smaller share of
 * the steps that the last one had room for.
 */
const SHARES = [0.9, 0.5, 0.2];
const STEPS_AFTER = 50;

/** A run that is slow to record aims for few steps, so that one more try is enough. */
const SLOW = { milliseconds: 3000, steps: 400 };

/** Why a recording opens where it does. */
export type Reason = 'wrong output' | 'missing output' | 'stop' | 'fault' | 'end';

export interface RecordedRun {
  readonly recording: Recording;
  readonly input: Uint8Array;
  /** The offset of the first wrong character in the output. */
  readonly wrongByte: number | undefined;
  /** The step that matters. */
  readonly opening: { readonly step: number; readonly reason: Reason };
  /** Says how this run differs from the judged one, if it does. */
  readonly difference: string | undefined;
}

export interface RecordOptions {
  /** The judge's time limit. */
  readonly seconds: number;
  /** The step to keep, in place of the one that matters. */
  readonly around?: number;
  readonly signal?: AbortSignal;
}

function firstDifference(one: string, other: string): number {
  let index = 0;
  while (index < one.length && one[index] === other[index]) {
    index += 1;
  }
  return index;
}

/** A checker names no place, so there it is the first difference from the expected output. */
function wrongByteIn(evidence: Evidence): number | undefined {
  const { verdict, output, expected, wrongLine, wrongColumn = 1 } = evidence;
  const isWrong = verdict === 'wrong answer' || verdict === 'presentation error';
  const hasPlace = wrongLine !== undefined || (expected ?? output) !== output;
  if (!isWrong || !hasPlace) {
    return undefined;
  }
  let before = output.slice(0, firstDifference(output, expected ?? output));
  if (wrongLine !== undefined) {
    const lines = output.split('\n');
    const line = lines[wrongLine - 1] ?? '';
    // The judge may name only the start of a word.
    const named = [...line].slice(0, wrongColumn - 1).join('').length;
    const shared = firstDifference(line, expected?.split('\n')[wrongLine - 1] ?? '');
    before = [...lines.slice(0, wrongLine - 1), line.slice(0, Math.max(named, shared))].join('\n');
  }
  return toBytes(before).length;
}

function differenceOf(run: Run, { verdict, output }: Evidence): string | undefined {
  const printed = toText(run.output);
  const { kind } = run.ending;
  if (verdict === 'time-out' && kind === 'time-out') {
    const isSame = output.startsWith(printed) || printed.startsWith(output);
    return isSame ? undefined : 'It printed something else.';
  }
  if (kind === 'time-out') {
    return 'Recording is slow, so it was stopped before the end.';
  }
  const hadStopped = ['crash', 'time-out', 'output limit'].includes(verdict);
  if (verdict !== 'memory fault' && hadStopped === succeeded(run.ending)) {
    return 'reason' in run.ending
      ? run.ending.reason
      : `It ended with status ${run.ending.status}.`;
  }
  return printed === output ? undefined : 'It printed something else.';
}

function openingOf(
  run: Run,
  recording: Recording,
  { cause }: Evidence,
  wrongByte: number | undefined,
): RecordedRun['opening'] {
  const { steps, skipped, total, notes, printed, soughtStep } = recording;
  const note = notes.find(({ message }) => message === cause?.message);
  if (note !== undefined) {
    return { step: note.step, reason: 'fault' };
  }
  if (!succeeded(run.ending)) {
    // A `finally` may have run since the error was thrown.
    const thrownAt = steps.findLastIndex(({ line }) => line === run.fault?.line);
    const isKnown =
      run.ending.kind === 'crash' && thrownAt >= 0 && steps[thrownAt]?.event !== 'starts';
    const isEndKept = skipped + steps.length === total;
    return { step: isKnown && isEndKept ? skipped + thrownAt + 1 : total, reason: 'stop' };
  }
  if (printed !== undefined && soughtStep !== undefined) {
    return { step: soughtStep, reason: 'wrong output' };
  }
  const isMissing = wrongByte !== undefined && wrongByte >= run.output.length;
  return { step: total, reason: isMissing ? 'missing output' : 'end' };
}

/** Rejects if the runner cannot record. */
export async function record(
  runner: Runner,
  input: Uint8Array,
  evidence: Evidence,
  { seconds, around, signal }: RecordOptions,
): Promise<RecordedRun> {
  const wrongByte = wrongByteIn(evidence);

  /** With `endsWhenFull`, the run's last steps are those that follow `skip`. */
  async function attempt(allowed: number, skip = 0, endsWhenFull = false) {
    const request: RecordRequest = { skip, soughtByte: wrongByte, endsWhenFull };
    const run = await runner.run(input, { seconds: allowed, signal, record: request });
    const { recording: kept, ending } = run;
    if (kept === undefined) {
      throw new Error('reason' in ending ? ending.reason : 'The run gave no steps.');
    }
    // A run that was stopped for being full has begun one more step, which is of no use.
    const isStopped = ending.kind === 'time-out';
    const last = kept.skipped + kept.steps.length;
    const recording = endsWhenFull && isStopped ? { ...kept, total: last } : kept;

    const difference = differenceOf(run, evidence);
    const opening = difference
      ? ({ step: recording.total, reason: 'end' } as const)
      : openingOf(run, recording, evidence, wrongByte);
    return { isStopped, recorded: { recording, input, wrongByte, opening, difference } };
  }

  const allowed = seconds * (runner.slowdown ?? 1) + KEEPING_SECONDS;
  const started = performance.now();
  const first = await attempt(evidence.verdict === 'time-out' ? ENDLESS_SECONDS : allowed);
  const most =
    performance.now() - started > SLOW.milliseconds ? SLOW.steps : Number.POSITIVE_INFINITY;
  let { recorded } = first;

  for (const share of SHARES) {
    const { steps, skipped, total } = recorded.recording;
    const wanted = Math.min(total, around ?? recorded.opening.step);
    if (skipped < wanted && wanted <= skipped + steps.length) {
      break;
    }
    const last = Math.min(total, wanted + STEPS_AFTER);
    const room = Math.min(most, Math.ceil(steps.length * share));
    const skip = Math.max(0, Math.min(wanted - Math.ceil(room / 2), last - room));
    // A run that was stopped needs more time, to be sure of coming as far again.
    const { isStopped } = first;
    ({ recorded } = await attempt(isStopped ? 2 * allowed : allowed, skip, isStopped));
  }
  return recorded;
}
