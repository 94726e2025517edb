// JavaScript on the browser's own engine. Each run has a worker of its own, so none can affect the
// next. Its script is the program and then the node folder, which needs no `eval`.
import MagicString from 'magic-string';
import { toText } from '../../../api/bytes.ts';
import { DEFAULT_PLATFORM, type Run, type RunOptions } from '../../../judge/runner.ts';
import {
  fileOf,
  inMemory,
  type LoadRuntime,
  type RunEnd,
  SLOWDOWN,
  timedOut,
  unsupported,
} from '../runtime.ts';
import { deepen } from './deepen.ts';
import { addChecks } from './instrument.ts';
import type { Job, Reply } from './job.ts';
import { asFunction, explainSyntaxError, parseProgram } from './parse.ts';
import { withSteps } from './stepping.ts';

/** A program stops itself, unless it is stuck in one operation. This also covers a worker's start. */
const GRACE_SECONDS = 2;

/** A generator, a validator, a reference, a program and a checker may take turns. */
const MOST_SPARES = 5;

const STACK_IS_FULL = unsupported(
  'The program needs more stack than a browser gives, for a recursion or for very many arguments.',
);

function silent(end: RunEnd): Run {
  return { output: new Uint8Array(), errorText: '', ...end };
}

interface StartedWorker {
  readonly worker: Worker;
  /** Resolves if the worker cannot run its script. */
  readonly failed: Promise<Reply>;
  close(): void;
}

/** It reads its script, and then waits for a job. */
function startWorker(script: Blob): StartedWorker {
  const address = URL.createObjectURL(script);
  const worker = new Worker(address);
  const failed = new Promise<Reply>((resolve) => {
    worker.onerror = (event) => {
      // Otherwise the error would go on to end this worker too.
      event.preventDefault();
      resolve(silent(unsupported(`This browser could not run the program: ${event.message}`)));
    };
  });
  const close = (): void => {
    worker.terminate();
    URL.revokeObjectURL(address);
  };
  return { worker, failed, close };
}

function runIn({ worker, failed, close }: StartedWorker, job: Job): Promise<Reply> {
  // The program is not given this, so nothing that it posts is taken for a result.
  const replies = new MessageChannel();
  let watchdog: ReturnType<typeof setTimeout>;

  return new Promise<Reply>((resolve) => {
    const stuck = silent(timedOut(job.seconds, null));
    watchdog = setTimeout(resolve, 1000 * (job.seconds + GRACE_SECONDS), stuck);
    replies.port1.onmessage = ({ data }) => resolve(data);
    failed.then(resolve);
    worker.postMessage(job, [replies.port2]);
  }).finally(() => {
    clearTimeout(watchdog);
    replies.port1.close();
    close();
  });
}

export const load: LoadRuntime = async (files) => {
  const node = toText(fileOf(files, 'node.js'));

  // A worker takes longer to start than a small input takes to run, so the next one starts early.
  // They are in the order of their scripts' last runs.
  const spares = new Map<Blob, StartedWorker>();

  function runInWorker(script: Blob, job: Job): Promise<Reply> {
    const reply = runIn(spares.get(script) ?? startWorker(script), job);
    spares.delete(script);
    // A recording's script is made for one run.
    if (job.record === undefined) {
      spares.set(script, startWorker(script));
    }
    for (const [old, spare] of [...spares].slice(0, -MOST_SPARES)) {
      spare.close();
      spares.delete(old);
    }
    return reply;
  }

  function scriptFor(source: string): Blob {
    const tree = parseProgram(source);
    const text = new MagicString(source);
    addChecks(tree, text);
    const program = `globalThis.$program = ($host, $callFuel) => ${asFunction(tree, text)};\n`;
    return new Blob([program, node], { type: 'text/javascript' });
  }

  /** Throws a SyntaxError. */
  function runnerOf(source: string): (job: Job) => Promise<Run> {
    const script = scriptFor(source);
    let deepScript: Blob | undefined;

    return async (job) => {
      const reply = await runInWorker(script, job);
      if (reply !== 'stack is full') {
        return reply;
      }
      deepScript ??= scriptFor(deepen(source));
      const deep = await runInWorker(deepScript, job);
      // Generators are slow, so this time-out may not be the program's fault.
      const hasFailed = deep === 'stack is full' || deep.ending.kind === 'time-out';
      return hasFailed ? silent(STACK_IS_FULL) : deep;
    };
  }

  return {
    async compile({ source, platform = DEFAULT_PLATFORM }) {
      let runPlain: (job: Job) => Promise<Run>;
      try {
        runPlain = runnerOf(source);
      } catch (error) {
        if (!(error instanceof SyntaxError)) {
          throw error;
        }
        const errors = [explainSyntaxError(error, source)];
        return { kind: 'compile error', errors, log: String(error) };
      }
      const lines = source.split(/\r\n?|\n/).length;

      function run(input: Uint8Array, options: RunOptions): Promise<Run> {
        const { seconds, args = [], files = {}, reportFile, record: request } = options;
        const job = { input, args, files, reportFile, seconds, platform, lines };
        if (request === undefined) {
          return runPlain(job);
        }
        const stepped = withSteps(source);
        return runnerOf(stepped.source)({ ...job, record: { ...stepped.plan, request } });
      }
      return inMemory(run, { slowdown: SLOWDOWN.javascript });
    },
  };
};
