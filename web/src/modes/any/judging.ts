// The problem on show, made ready for the judge. It is kept for as long as its rules hold, so a
// second search and a whole class reuse its compiled programs and its answers.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { SourceFile } from '../../../../wasm/judge/class/submissions.ts';
import type { Problem } from '../../../../wasm/judge/problem.ts';
import { type CustomProblem, customProblem } from '../../../../wasm/judge/problems/custom.ts';
import type { ProblemDescription } from '../../../../wasm/judge/problems/description.ts';
import type { ProgramPart } from '../../../../wasm/judge/problems/own-problem.ts';
import { platformOf } from '../../../../wasm/judge/problems/toolbox.ts';
import type { Compiled, Executable, SourceCode } from '../../../../wasm/judge/runner.ts';
import type { CompileOptions } from '../../engine/sandbox/runtime-worker.ts';
import { downloadBytes } from '../../engine/sandbox/sandbox.ts';
import type { DebugTools, OpenOptions } from '../debug/context.ts';
import type { ProgramLanguage } from '../debug/language.ts';
import { NO_JAVA } from '../debug/testing.ts';
import { describeProblem, rulesOf } from './describing.ts';
import type { FormatBox } from './format-box.ts';
import type { Packages } from './packages.ts';
import type { ProblemDocument } from './problem-document.ts';
import { SharedProblem } from './shared-problem.ts';

const CHANGED = 'The problem has changed since the test began.';

interface JudgingParts {
  readonly problems: ProblemDocument;
  readonly format: FormatBox;
  readonly packages: Packages;
  readonly languages: Readonly<Record<ProgramPart, ProgramLanguage>>;
}

export class Judging {
  readonly rules = computed((): string => rulesOf(this.parts.problems.problem.value));

  readonly #notes = signal<readonly string[]>([]);
  /** What could not be used of the problem that was opened last. */
  readonly notes: ReadonlySignal<readonly string[]> = this.#notes;

  #opened?: SharedProblem;
  /** Closed one version late, so that a program that both have is not compiled again. */
  #retired?: SharedProblem;
  /** Whoever asked last sees the compiler's progress. */
  #onProgress: OpenOptions['onProgress'];
  #step = '';
  /** The sandbox keeps a program compiled for as long as it is open. */
  #compiledAhead?: Executable;

  constructor(
    private readonly parts: JudgingParts,
    private readonly sandbox: DebugTools['sandbox'],
  ) {}

  /** Throws, with a sentence for the user, if the boxes do not make a problem. */
  async describe(): Promise<ProblemDescription> {
    const { problems, format, packages, languages } = this.parts;
    const never = new AbortController().signal;
    await Promise.all([
      format.settled(),
      ...Object.values(languages).map((each) => each.settled(never)),
    ]);
    const opened = await packages.settled();

    return describeProblem(problems.problem.value, {
      format: { text: format.text.value, isGuess: format.isGuess.value },
      languageOf: (part) => languages[part].current.value,
      opened,
    });
  }

  async open(rules: string, { engine, signal, onProgress }: OpenOptions): Promise<Problem> {
    this.#onProgress = onProgress;
    if (this.#opened?.rules !== rules || !this.#opened.isUsable) {
      this.#retired?.close();
      this.#retired = this.#opened;
      this.#notes.value = [];
      this.#opened = new SharedProblem(rules, (shared) => this.#newProblem(shared, engine));
    }
    return this.#opened.join(signal);
  }

  /**
   * Compiles the reference while the user fetches the rest, which about halves the wait after the
   * press. It never starts a download, whose progress nothing would show.
   */
  async compileAhead(): Promise<void> {
    try {
      const description = await this.describe();
      const [code] = description.references;
      if (code && code.language !== 'java' && (await downloadBytes(code.language)) === 0) {
        const compiled = await this.compile({ ...code, platform: platformOf(description) }, {});
        this.#compiledAhead?.close();
        this.#compiledAhead = compiled.kind === 'executable' ? compiled : undefined;
      }
    } catch {
      // The press meets the same failure, and reports it.
    }
  }

  /** Rejects for a language that the page lacks. */
  async compile({ language, ...rest }: SourceCode, options: CompileOptions): Promise<Compiled> {
    if (language === 'java') {
      throw new Error(NO_JAVA);
    }
    const code = { ...rest, language };
    // A box knows whether its C may be C++.
    const box = Object.values(this.parts.languages).find(
      ({ program }) => program.source.value === code.source,
    );
    return box ? (await box.compile(code, options)).compiled : this.sandbox.compile(code, options);
  }

  async #newProblem(shared: SharedProblem, engine: OpenOptions['engine']): Promise<CustomProblem> {
    const description = await this.describe();
    if (shared.rules !== this.rules.value) {
      throw new Error(CHANGED);
    }
    const problem = await customProblem(description, {
      engine,
      get signal() {
        return shared.signal;
      },
      compile: (code) => this.#build(code, shared.signal),
      onProgress: (step) => {
        this.#step = step;
      },
    });
    this.#notes.value = problem.notes;
    return problem;
  }

  #build(code: SourceFile, signal: AbortSignal): Promise<Compiled> {
    return this.compile(code, {
      signal,
      onProgress: (progress) =>
        this.#onProgress?.(
          progress.phase === 'downloading'
            ? { ...progress, language: code.language }
            : { phase: 'preparing', step: this.#step },
        ),
    });
  }
}
