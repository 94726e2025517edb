// Makes a Recording from what a runtime tells of a running program: its lines, calls and returns.
import type {
  Call,
  FunctionHead,
  Note,
  Progress,
  Recording,
  RecordRequest,
  Step,
} from '../../../judge/steps/recording.ts';
import type { Value } from '../../../judge/steps/value.ts';
import { History, type Seen } from './history.ts';

/** Once one of these is reached, later steps are only counted. */
const MOST = { steps: 50_000, bytes: 32 * 2 ** 20 };

/** So they are after this long, if so many steps have been kept by then. */
const PATIENCE = [
  { milliseconds: 1000, steps: 500 },
  { milliseconds: 2000, steps: 10 },
];

/** It is taken now, since a JavaScript program may use the name for its own. */
const clock = Date.now;

/** What each part of a recording is taken to cost. */
const BYTES = { step: 100, call: 100 };

/** A call can change its callers' variables. At each step, so many are read at each end. */
export const CALLS_READ = { innermost: 4, outermost: 2 };

/** How a runtime is asked about its program. */
export interface Probe {
  globals(): Iterable<Seen>;
  read(): number;
  printed(): number;
  onStepEnd?(): void;
}

/** A call in progress. */
export interface Frame {
  readonly head: FunctionHead;
  variables(): Iterable<Seen>;
}

export type Leaving = 'returns' | 'waits' | 'throws';

interface Entry<Own> {
  readonly frame: Own;
  line: number;
  /** True if a step of the caller was under way, and so goes on afterwards. */
  readonly interrupts: boolean;
  kept?: { readonly call: number; readonly history: History };
}

export class Recorder<Own extends Frame = Frame> {
  readonly #stack: Entry<Own>[] = [];
  readonly #steps: Step[] = [];
  readonly #calls: Call[] = [];
  readonly #globals = new History();
  readonly #notes: Note[] = [];
  readonly #linesRun: boolean[] = [];
  /** What the step that is under way is, if there is one. */
  #underWay: 'starts' | 'line' | undefined;
  #total = 0;
  #before: Progress = { read: 0, printed: 0 };
  #soughtStep: number | undefined;
  #bytes = 0;
  #started: number | undefined;
  #isFull = false;

  constructor(
    private readonly request: RecordRequest,
    private readonly probe: Probe,
  ) {}

  /** Whether the step that is under way will be kept. */
  get isKeeping(): boolean {
    return this.#total >= this.request.skip && !this.#isFull;
  }

  get isFull(): boolean {
    return this.#isFull;
  }

  /** If so, the runtime must stop the program. */
  get isOver(): boolean {
    return this.#isFull && this.request.endsWhenFull === true;
  }

  get depth(): number {
    return this.#stack.length;
  }

  hasRun(line: number): boolean {
    return this.#linesRun[line] === true;
  }

  /** The outermost call has the depth 1. */
  frameAt(depth: number): Own | undefined {
    return this.#stack[depth - 1]?.frame;
  }

  /**
   * Gives the new call's depth. A function's first step shows its arguments. A generator is entered
   * again at the line where it goes on.
   */
  enter(frame: Own, resumedAt?: number): number {
    const interrupts = this.#underWay !== undefined;
    const line = resumedAt ?? frame.head.line;
    this.#endStep('calls');
    this.#stack.push({ frame, line, interrupts });
    if (resumedAt !== undefined || frame.head.name !== '') {
      this.#linesRun[line] = true;
      this.#underWay = resumedAt === undefined ? 'starts' : 'line';
    }
    return this.depth;
  }

  /** The call at this depth comes to a line. Any deeper one has been left by an exception. */
  beginStep(depth: number, line: number): void {
    this.#endStep();
    this.#unwindTo(depth);
    const entry = this.#stack[depth - 1];
    if (entry !== undefined) {
      entry.line = line;
      this.#linesRun[line] = true;
      this.#underWay = 'line';
    }
  }

  /** For code that belongs to no step, such as the destructors at a closing brace. */
  pause(): void {
    this.#endStep();
  }

  /** The call at this depth ends, or waits at a `yield` or an `await`. */
  leave(depth: number, how: Leaving, returned?: () => Value | undefined): void {
    this.#endStep();
    const entry = this.#stack[depth - 1];
    const last = this.#steps.at(-1);
    const isLastKept = this.request.skip + this.#steps.length === this.#total;
    if (
      how === 'returns' &&
      entry?.frame.head.name !== '' &&
      isLastKept &&
      last !== undefined &&
      last.call === entry?.kept?.call
    ) {
      this.#steps.splice(-1, 1, { ...last, event: 'returns', returned: returned?.() });
    }
    this.#unwindTo(depth - 1);
    this.#underWay = entry?.interrupts && how !== 'throws' ? 'line' : undefined;
  }

  /** Of the step that is under way. */
  note(message: string): void {
    this.#notes.push({ step: this.#total + (this.#underWay ? 1 : 0), message });
  }

  finish(linesWithCode: Iterable<number>, printed: Uint8Array | undefined): Recording {
    this.#endStep();
    return {
      steps: this.#steps,
      calls: this.#calls,
      globals: this.#globals.variables,
      skipped: Math.min(this.request.skip, this.#total),
      before: this.#before,
      total: this.#total,
      notes: this.#notes,
      linesNotRun: [...new Set(linesWithCode)].filter((line) => !this.hasRun(line)),
      printed,
      soughtStep: this.#soughtStep,
    };
  }

  #unwindTo(depth: number): void {
    while (this.#stack.length > depth) {
      this.#stack.pop();
    }
  }

  #endStep(event?: 'calls'): void {
    const underWay = this.#underWay;
    if (underWay === undefined) {
      return;
    }
    const { probe, request, isKeeping } = this;
    this.#underWay = undefined;
    this.#total += 1;

    const { soughtByte } = request;
    if (soughtByte !== undefined && this.#soughtStep === undefined) {
      this.#soughtStep = probe.printed() > soughtByte ? this.#total : undefined;
    }
    if (isKeeping) {
      this.#keep(event ?? (underWay === 'starts' ? underWay : undefined));
    } else if (this.#total === request.skip) {
      this.#before = { read: probe.read(), printed: probe.printed() };
    }
    probe.onStepEnd?.();
  }

  #keep(event: Step['event']): void {
    const { probe } = this;
    const stack = this.#stack;
    this.#keepCalls();
    const ends = [...stack.slice(0, CALLS_READ.outermost), ...stack.slice(-CALLS_READ.innermost)];
    for (const { frame, kept } of new Set(ends)) {
      this.#bytes += kept?.history.update(frame.variables(), this.#total) ?? 0;
    }
    this.#bytes += BYTES.step + this.#globals.update(probe.globals(), this.#total);

    const { line = 0, kept } = stack.at(-1) ?? {};
    const progress = { read: probe.read(), printed: probe.printed() };
    const count = this.#steps.push({ line, call: kept?.call ?? 0, event, ...progress });

    const now = clock();
    this.#started ??= now;
    const taken = now - this.#started;
    const isLate = PATIENCE.some(
      ({ milliseconds, steps }) => taken > milliseconds && count >= steps,
    );
    this.#isFull = count >= MOST.steps || this.#bytes >= MOST.bytes || isLate;
  }

  /** A call is listed at its first step that is kept, after its callers. */
  #keepCalls(): void {
    const stack = this.#stack;
    const first = stack.findLastIndex(({ kept }) => kept !== undefined) + 1;
    for (const [offset, entry] of stack.slice(first).entries()) {
      const depth = first + offset + 1;
      const caller = stack[depth - 2];
      const history = new History();
      entry.kept = { call: this.#calls.length, history };
      this.#calls.push({
        head: entry.frame.head,
        caller: caller?.kept?.call ?? null,
        callerLine: caller?.line ?? 0,
        depth,
        variables: history.variables,
      });
      // The calls that were waiting before the first step must not crowd out the steps.
      this.#bytes += this.#steps.length === 0 ? 0 : BYTES.call;
    }
  }
}
