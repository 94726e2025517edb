// Builds and runs a problem's own programs: its references, validators, checker and generator.
import { isReadable, type SourceFile, type Submission } from '../class/submissions.ts';
import { type FaultyPart, ProblemFault } from '../problem.ts';
import { Queue } from '../queue.ts';
import {
  type Compiled,
  DEFAULT_PLATFORM,
  type Executable,
  type Platform,
  type Run,
  type RunOptions,
  TemporaryError,
} from '../runner.ts';
import { describeFault } from '../verdict.ts';
import type { Caller } from './caller.ts';
import type { ProblemDescription } from './description.ts';

/** With more, an endless recursion would take too long to show. */
const MOST_STACK_MEGABYTES = 512;

export interface Tools {
  readonly engine: Caller;
  /** The page's sandbox, or the machine's compilers. It rejects for a language that it lacks. */
  compile(code: SourceFile): Promise<Compiled>;
  /** It ends the problem's own builds and runs. Each of them reads it afresh. */
  readonly signal?: AbortSignal;
}

export interface TimedRun extends Run {
  readonly seconds: number;
}

/** "The checker check.cpp". A name that only repeats the role, as a box's does, is left out. */
export function called(role: string, name: string): string {
  const isRepeat = role.split(' ')[0] === name.replace(/\.\w+$/, '');
  return isRepeat ? `The ${role}` : `The ${role} ${name}`;
}

/** As at Kattis and Codeforces, the stack is not kept small. */
export function platformOf(description: ProblemDescription): Platform {
  const { memoryMegabytes = DEFAULT_PLATFORM.memoryMegabytes } = description;
  const stackMegabytes = Math.min(memoryMegabytes, MOST_STACK_MEGABYTES);
  return { ...DEFAULT_PLATFORM, memoryMegabytes, stackMegabytes };
}

/** A sentence on how a run ended, for a program that should have ended otherwise. */
export function describeEnding({ ending, fault }: Run): string {
  const how = ending.kind === 'exit' ? `It exited with status ${ending.status}.` : ending.reason;
  return fault === undefined ? how : `${how} See ${describeFault(fault)}.`;
}

/** A program that several tests share. Its runs wait for each other. */
export class SharedProgram {
  readonly slowdown: number;
  readonly #runs = new Queue();

  constructor(
    readonly name: string,
    private readonly executable: Executable,
    private readonly tools: Pick<Tools, 'signal'>,
  ) {
    this.slowdown = executable.slowdown ?? 1;
  }

  run(input: Uint8Array, options: RunOptions): Promise<TimedRun> {
    const { signal } = this.tools;
    return this.#runs.add(async () => {
      signal?.throwIfAborted();
      const started = performance.now();
      const run = await this.executable.run(input, { ...options, signal });
      return { ...run, seconds: (performance.now() - started) / 1000 };
    });
  }
}

export class Toolbox {
  readonly engine: Caller;
  readonly #built: Executable[] = [];

  constructor(
    private readonly tools: Tools,
    readonly platform: Platform,
    private readonly onProgress?: (sentence: string) => void,
  ) {
    this.engine = tools.engine;
  }

  /** For a program that the problem cannot do without. */
  async build(part: FaultyPart, program: Submission): Promise<SharedProgram> {
    const { name } = program;
    if (!isReadable(program)) {
      throw new ProblemFault(part, `The ${part} ${name} cannot be used. ${program.reason}`);
    }

    this.tools.signal?.throwIfAborted();
    this.onProgress?.(`Building the ${part} ${name}`);
    const compiled = await this.tools.compile({ ...program, platform: this.platform });
    if (compiled.kind === 'compile error') {
      const [first] = compiled.errors;
      const why = first === undefined ? '' : `: ${describeFault(first)}`;
      const details = { line: first?.line ?? undefined, log: compiled.log };
      throw new ProblemFault(part, `${called(part, name)} does not compile${why}.`, details);
    }
    this.#built.push(compiled);
    return new SharedProgram(name, compiled, this.tools);
  }

  /** Gives a sentence in place of a program that cannot be built, such as Java in the page. */
  async tryToBuild(part: FaultyPart, program: Submission): Promise<SharedProgram | string> {
    const { signal } = this.tools;
    try {
      return await this.build(part, program);
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof TemporaryError) {
        throw error;
      }
      const { message } = error as Error;
      return error instanceof ProblemFault
        ? message
        : `The ${part} ${program.name} cannot be built. ${message}`;
    }
  }

  close(): void {
    for (const executable of this.#built.splice(0)) {
      executable.close();
    }
  }
}
