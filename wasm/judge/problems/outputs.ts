// Judges an output beside a right answer: token by token, or with the problem's own checker.
import { type Judgement, ProblemFault } from '../problem.ts';
import type { Run, RunOptions } from '../runner.ts';
import type { ProblemDescription } from './description.ts';
import { describeEnding, type SharedProgram, type Toolbox } from './toolbox.ts';

const CHECKER_SECONDS = 20;
const MOST_MESSAGE_CHARACTERS = 500;
const ONLY_CASE = 'Only the letter case differs. Some judges mind that, and others do not.';
const NOTHING = new Uint8Array();

export const ACCEPTED: Judgement = { verdict: 'accepted', reason: '' };
export const NO_ANSWER: Judgement = {
  verdict: 'not judged',
  reason: 'There is no expected output for this input.',
};

/** An input with a right answer. */
export interface Solved {
  readonly input: Uint8Array;
  readonly answer: Uint8Array;
  /** In place of the problem's. */
  readonly flags?: readonly string[];
}

/** How a checker is called, and what its statuses mean. */
interface Convention {
  call(solved: Solved, output: Uint8Array): [Uint8Array, Omit<RunOptions, 'seconds'>];
  readonly right: number;
  readonly wrong: readonly number[];
}

/** The working folder is the one for feedback, since the page's runtimes have no other. */
const KATTIS: Convention = {
  call: ({ input, answer, flags = [] }, output) => [
    output,
    {
      args: ['test.in', 'test.ans', './', ...flags],
      files: { 'test.in': input, 'test.ans': answer },
      reportFile: 'judgemessage.txt',
    },
  ],
  right: 42,
  wrong: [43],
};

/** Its statuses for a wrong output are: wrong answer, wrong form, extra output and an early end. */
const TESTLIB: Convention = {
  call: ({ input, answer }, output) => [
    NOTHING,
    {
      args: ['test.in', 'test.out', 'test.ans'],
      files: { 'test.in': input, 'test.out': output, 'test.ans': answer },
    },
  ],
  right: 0,
  wrong: [1, 2, 4, 8],
};

/** Python and Node give status 1 for an uncaught error, which testlib uses for a wrong answer. */
const UNCAUGHT_ERROR = /^(Traceback \(most recent call last\)|Exception in thread |Node\.js v\d)/m;

function statusOf({ ending, errorText }: Run): number | undefined {
  return ending.kind === 'exit' && !UNCAUGHT_ERROR.test(errorText) ? ending.status : undefined;
}

function wordsOf({ report, errorText }: Run): string {
  const words = (report || errorText).trim().replace(/\s+/g, ' ');
  return words === '' ? '' : ` It says: ${words.slice(0, MOST_MESSAGE_CHARACTERS)}`;
}

class Checker {
  /** Without a convention, its first run shows which one it follows. */
  constructor(
    private readonly program: SharedProgram,
    private convention?: Convention,
  ) {}

  async judge(solved: Solved, output: Uint8Array): Promise<Judgement> {
    this.convention ??= await this.#findConvention(solved);
    const { convention } = this;
    const run = await this.#run(convention, solved, output);
    const status = statusOf(run);
    if (status === convention.right) {
      return ACCEPTED;
    }
    if (status !== undefined && convention.wrong.includes(status)) {
      return { verdict: 'wrong answer', reason: `The checker rejects the output.${wordsOf(run)}` };
    }
    throw this.#fault(`failed. ${describeEnding(run)}`, solved, run);
  }

  /** A checker must accept a right answer, and the way in which it does shows its convention. */
  async #findConvention(solved: Solved): Promise<Convention> {
    const run = await this.#run(KATTIS, solved, solved.answer);
    if (statusOf(run) === KATTIS.right) {
      return KATTIS;
    }
    const isKattis = KATTIS.wrong.includes(statusOf(run) ?? 0);
    const last = isKattis ? run : await this.#run(TESTLIB, solved, solved.answer);
    if (isKattis || statusOf(last) !== TESTLIB.right) {
      throw this.#fault(`does not accept a right answer. ${describeEnding(last)}`, solved, last);
    }

    // Any program that forgets to give a status would pass for such a checker.
    const onNothing = await this.#run(TESTLIB, solved, NOTHING);
    if (statusOf(onNothing) === TESTLIB.right && solved.answer.length > 1) {
      throw this.#fault('exits with status 0 even for an empty output.', solved, onNothing);
    }
    return TESTLIB;
  }

  #run(convention: Convention, solved: Solved, output: Uint8Array): Promise<Run> {
    const [input, options] = convention.call(solved, output);
    return this.program.run(input, { ...options, seconds: CHECKER_SECONDS });
  }

  #fault(what: string, { input }: Solved, { report = '', errorText }: Run): ProblemFault {
    const details = { input, log: report + errorText };
    return new ProblemFault('checker', `The checker ${this.program.name} ${what}`, details);
  }
}

export type OutputJudge = (solved: Solved, output: Uint8Array) => Promise<Judgement>;

/** Whether the answer is accepted as its own output. A checker may reject it, or fail on it. */
export async function servesAsAnswer(judge: OutputJudge, solved: Solved): Promise<boolean> {
  try {
    return (await judge(solved, solved.answer)).verdict === 'accepted';
  } catch (error) {
    if (error instanceof ProblemFault) {
      return false;
    }
    throw error;
  }
}

/** It, and the function that it gives, reject with a ProblemFault if the checker fails. */
export async function outputJudgeOf(
  { checker: source, flags, mayMindCase }: ProblemDescription,
  toolbox: Toolbox,
): Promise<OutputJudge> {
  if (source !== undefined) {
    // A jury's answer file may be only a hint for its checker, so it cannot be tried as an output.
    const checker = new Checker(
      await toolbox.build('checker', source),
      source.followsKattis ? KATTIS : undefined,
    );
    return (solved, output) => checker.judge({ ...solved, flags: solved.flags ?? flags }, output);
  }

  async function compare(output: Uint8Array, answer: Uint8Array, flags: string[]) {
    const compared = await toolbox.engine.call('compareOutputs', { output, answer, flags });
    if (!compared.ok) {
      throw new ProblemFault('checker', compared.error.message);
    }
    return compared.fault;
  }

  return async ({ answer, flags: given = flags }, output) => {
    const strict = mayMindCase ? [...given, 'case_sensitive'] : [...given];
    const difference = await compare(output, answer, strict);
    if (difference === null) {
      return ACCEPTED;
    }
    const fault = mayMindCase ? await compare(output, answer, [...given]) : difference;
    const { line: wrongLine, column: wrongColumn } = fault ?? difference;
    return fault === null
      ? { verdict: 'presentation error', reason: ONLY_CASE, wrongLine, wrongColumn }
      : { verdict: 'wrong answer', reason: fault.message, wrongLine, wrongColumn };
  };
}
