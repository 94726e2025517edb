// Compiles a program in the sandbox, and tests it on its problem.
import { testCompiled } from '../../../../wasm/judge/exam.ts';
import {
  brokeDown,
  NONE_TRIED,
  NOT_STARTED,
  type Outcome,
} from '../../../../wasm/judge/outcome.ts';
import type { Problem } from '../../../../wasm/judge/problem.ts';
import type { Caller } from '../../../../wasm/judge/problems/caller.ts';
import { sourcesBeside } from '../../../../wasm/judge/program-files.ts';
import type { Executable, SourceCode } from '../../../../wasm/judge/runner.ts';
import type { Operation, ReplyOf, RequestOf, Result } from '../../engine/api.ts';
import type { EngineClient, Question } from '../../engine/client.ts';
import { unlessAborted } from '../../engine/latest-task.ts';
import { DownloadError } from '../../engine/sandbox/download.ts';
import type { Sandbox } from '../../engine/sandbox/sandbox.ts';
import type { DebugContext, OpenOptions } from './context.ts';

export const NO_JAVA = 'This page cannot run Java.';
const NO_MODULES = 'This page cannot run JavaScript of several files.';
const NO_SHARED_NAMES =
  'This page cannot build a program of several files that defines a name twice.';
const NAME_CLASH = /error: (typedef )?redefinition/;

const STOP_PATIENCE_MS = 3000;

export interface ProgramUnderTest extends SourceCode {
  /** As the context names them. */
  readonly rules: string;
}

export interface TestOptions extends Omit<OpenOptions, 'engine'> {
  readonly sandbox: Pick<Sandbox, 'compile'>;
  readonly context: Pick<DebugContext, 'client' | 'openProblem'>;
}

/** Sends the calls that are made together in one message, which costs more than a small call. */
class BatchingCaller implements Caller {
  #questions: Question[] = [];
  #answered: ReturnType<EngineClient['callAll']> | undefined;

  constructor(private readonly client: EngineClient) {}

  async call<Name extends Operation>(
    operation: Name,
    request: RequestOf<Name>,
  ): Promise<Result<ReplyOf<Name>>> {
    const index = this.#questions.push([operation, request]) - 1;
    this.#answered ??= Promise.resolve().then(() => {
      this.#answered = undefined;
      return this.client.callAll(this.#questions.splice(0));
    });
    const answered = await this.#answered;
    return answered.ok ? (answered.replies[index] as Result<ReplyOf<Name>>) : answered;
  }
}

/** A stopped test asks the engine for its evidence, but the engine may be busy or out of reach. */
function givingUp(signal?: AbortSignal): Promise<Outcome> {
  return new Promise((resolve) => {
    signal?.addEventListener('abort', () => setTimeout(resolve, STOP_PATIENCE_MS, NOT_STARTED));
  });
}

/** Never rejects: whatever goes wrong on the way becomes an outcome. */
export async function testProgram(
  { source, language, files, rules }: ProgramUnderTest,
  { sandbox, context, signal, onProgress }: TestOptions,
  test: (problem: Problem, runner: Executable) => Promise<Outcome>,
): Promise<Outcome> {
  if (language === 'java') {
    return { kind: 'unsupported', tried: NONE_TRIED, reason: NO_JAVA };
  }
  if (language === 'javascript' && files !== undefined) {
    return { kind: 'unsupported', tried: NONE_TRIED, reason: NO_MODULES };
  }

  try {
    signal?.throwIfAborted();
    const engine = new BatchingCaller(context.client);
    const problem = await unlessAborted(
      () => context.openProblem(rules, { engine, signal, onProgress }),
      [signal],
    );
    const code = { source, language, files, platform: problem.limits.platform };
    const compiled = await sandbox.compile(code, { signal, onProgress });
    // Sources are compiled as one text here, where the names that each keeps to itself may clash.
    if (
      compiled.kind === 'compile error' &&
      sourcesBeside(code).length > 0 &&
      NAME_CLASH.test(compiled.log)
    ) {
      return { kind: 'unsupported', tried: NONE_TRIED, reason: NO_SHARED_NAMES };
    }
    const tested = testCompiled(compiled, (runner) => test(problem, runner));
    return await Promise.race([tested, givingUp(signal)]);
  } catch (error) {
    if (signal?.aborted) {
      return NOT_STARTED;
    }
    return error instanceof DownloadError ? { kind: 'download failed' } : brokeDown(error);
  }
}
