// The recording of one result's run, and whether it is on show.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Limits } from '../../../../../wasm/judge/problem.ts';
import type { Runner } from '../../../../../wasm/judge/runner.ts';
import { type RecordedRun, record } from '../../../../../wasm/judge/steps/record.ts';
import { type Evidence, isFailure } from '../../../../../wasm/judge/verdict.ts';
import type { RunnableCode } from '../../../engine/sandbox/sandbox.ts';
import { Player } from '../../../session/player.ts';
import { messageOf } from '../../../wording.ts';
import type { ProgramLanguage } from '../language.ts';

/** A failure on a larger input is recorded only when the user asks. */
const MOST_BYTES_UNASKED = 10_000;

/** Stopping a run ends its worker, which is slow to start again, so it may first end by itself. */
const GRACE_MS = 3000;

/** A run that has been judged. */
export interface Subject {
  readonly code: RunnableCode;
  readonly rules: string;
  readonly limits: Limits;
  readonly input: Uint8Array;
  readonly evidence: Evidence;
}

export type Recorded =
  | { readonly phase: 'recording' }
  | { readonly phase: 'failed'; readonly reason: string }
  | { readonly phase: 'ready'; readonly run: RecordedRun };

export class Stepping {
  readonly #subject = signal<Subject | null>(null);
  readonly #recorded = signal<Recorded | null>(null);
  readonly #isOpen = signal(false);
  readonly #presses = signal(0);

  readonly subject: ReadonlySignal<Subject | null> = this.#subject;
  readonly recorded: ReadonlySignal<Recorded | null> = this.#recorded;
  readonly isOpen: ReadonlySignal<boolean> = this.#isOpen;
  /** Goes up whenever the user asks for the steps, which then come into view. */
  readonly presses: ReadonlySignal<number> = this.#presses;

  readonly run = computed(() => {
    const recorded = this.#recorded.value;
    return recorded?.phase === 'ready' ? recorded.run : undefined;
  });

  /** Its position counts the steps that are kept. */
  readonly player = new Player(
    computed(() => {
      const { steps, skipped } = this.run.value?.recording ?? {};
      return steps ? { steps: steps.length, skipped, restsAt: 'start' } : null;
    }),
  );

  #job: AbortController | undefined;
  #recording = Promise.resolve();

  constructor(private readonly language: Pick<ProgramLanguage, 'compile'>) {}

  /** The number of the step on show, in the whole run. */
  get step(): number {
    return (this.run.value?.recording.skipped ?? 0) + this.player.destination;
  }

  follow(subject: Subject | null): void {
    this.giveWay();
    batch(() => {
      this.close();
      this.#subject.value = subject;
      this.#recorded.value = null;
    });
  }

  /** So that Result can say which line printed the wrong character. */
  recordIfFailed(): void {
    const subject = this.#subject.value;
    const isSmall = subject !== null && subject.input.length <= MOST_BYTES_UNASKED;
    if (isSmall && isFailure(subject.evidence.verdict)) {
      this.#recording = this.#record();
    }
  }

  open(step?: number): Promise<void> {
    return batch(() => {
      this.#isOpen.value = this.#subject.value !== null;
      this.#presses.value += 1;
      return this.goTo(step);
    });
  }

  /** Without a step, it goes to the one that matters. One that was not kept is recorded. */
  async goTo(step?: number): Promise<void> {
    while (this.#job !== undefined) {
      await this.#recording;
    }
    if (!this.#isOpen.value) {
      return;
    }
    const { recording, opening } = this.run.value ?? {};
    const position = (step ?? opening?.step ?? 0) - (recording?.skipped ?? 0);
    if (recording !== undefined && position >= 0 && position <= recording.steps.length) {
      this.player.seek(position);
    } else {
      this.#recording = this.#record(step);
      await this.#recording;
    }
  }

  close(): void {
    this.player.pause();
    this.#isOpen.value = false;
  }

  /** Gives up a recording that is under way, since a test needs the sandbox. */
  giveWay(): void {
    const job = this.#job;
    if (job !== undefined) {
      setTimeout(() => job.abort(), GRACE_MS);
      this.#job = undefined;
      this.#recorded.value = null;
      this.close();
    }
  }

  async #record(around?: number): Promise<void> {
    const subject = this.#subject.value;
    if (subject === null) {
      return;
    }
    const job = new AbortController();
    this.#job = job;
    this.#recorded.value = { phase: 'recording' };

    const recorded = await this.#attempt(subject, job, around).then(
      (run): Recorded => ({ phase: 'ready', run }),
      (error): Recorded => ({ phase: 'failed', reason: messageOf(error) }),
    );
    if (job === this.#job) {
      this.#job = undefined;
      batch(() => {
        this.#recorded.value = recorded;
        const { recording, opening } = this.run.value ?? {};
        this.player.seek(Math.max(0, (around ?? opening?.step ?? 0) - (recording?.skipped ?? 0)));
      });
    }
  }

  async #attempt(subject: Subject, job: AbortController, around?: number): Promise<RecordedRun> {
    const { code, limits, input, evidence } = subject;
    const { signal } = job;
    const { compiled } = await this.language.compile(code, { signal });
    if (compiled.kind === 'compile error') {
      throw new Error(compiled.log);
    }
    const runner: Runner = {
      slowdown: compiled.slowdown,
      run: (...given) =>
        job === this.#job ? compiled.run(...given) : Promise.reject(new Error('It gave way.')),
    };
    try {
      return await record(runner, input, evidence, { seconds: limits.seconds, around, signal });
    } finally {
      compiled.close();
    }
  }
}
