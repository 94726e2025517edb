// The Any problem tab. It builds the owner of each piece of its state, and connects them.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { zipSync } from 'fflate';
import { languageOfFile } from '../../../../wasm/api/languages.ts';
import type { FileTree } from '../../../../wasm/judge/class/files.ts';
import type { SourceFile } from '../../../../wasm/judge/class/submissions.ts';
import { packageFiles } from '../../../../wasm/judge/package/save.ts';
import { PROGRAMS, type ProgramPart } from '../../../../wasm/judge/problems/own-problem.ts';
import { download } from '../../controls/files.ts';
import type { EngineClient } from '../../engine/client.ts';
import { RUNTIMES_AVAILABLE } from '../../engine/sandbox/sandbox.ts';
import { textOf } from '../../session/file-text.ts';
import type { Notices } from '../../session/notices.ts';
import { messageOf } from '../../wording.ts';
import { Grading } from '../class/grading.ts';
import type { DebugContext, DebugTools, EditedProgram, LinkedStep } from '../debug/context.ts';
import { Debugging } from '../debug/debugging.ts';
import { ProgramLanguage } from '../debug/language.ts';
import { FormatBox } from './format-box.ts';
import { Judging } from './judging.ts';
import { Packages } from './packages.ts';
import { packageName, problemContext } from './problem-context.tsx';
import { ProblemDocument, WHOLE_TEXT } from './problem-document.ts';
import { Verifying } from './verifying.ts';

export type AnyView = 'program' | 'class' | 'verify';

const BOXES = [...PROGRAMS, 'input', 'output', 'format'] as const;
type Box = (typeof BOXES)[number];

export function isBox(name: string | undefined): name is Box {
  return BOXES.some((box) => box === name);
}

const BOX_OF_ENDING: Readonly<Record<string, Box>> = {
  in: 'input',
  out: 'output',
  ans: 'output',
  ctd: 'format',
  format: 'format',
};

/** What has been found about one problem. It stays while another problem is on show. */
export interface ProblemWork {
  readonly context: DebugContext;
  readonly debugging: Debugging;
  readonly grading: Grading;
  readonly verifying: Verifying;
}

function editedProgram(tab: AnyTab, part: ProgramPart): EditedProgram {
  const { problems } = tab;
  const { problem, document } = problems;
  return {
    source: computed(() => problem.value[part].source),
    origin: document.origin,
    statedLanguage: computed(() => problem.value[part].language),
    get isEntered() {
      return document.edited || document.origin.value.savedAtOnce;
    },
    chooseLanguage: (language) => problems.chooseLanguage(part, language),
    write(source, how) {
      problems.writeProgram(part, source, how);
      if (part === 'reference' && how.pasted && RUNTIMES_AVAILABLE) {
        tab.judging.compileAhead();
      }
    },
  };
}

export class AnyTab {
  readonly problems: ProblemDocument;
  readonly format: FormatBox;
  readonly packages: Packages;
  readonly languages: Readonly<Record<ProgramPart, ProgramLanguage>>;
  readonly judging: Judging;
  readonly work: ReadonlySignal<ProblemWork>;

  readonly #view = signal<AnyView>('program');
  readonly view: ReadonlySignal<AnyView> = this.#view;

  /** Set by a link that opens at a step of its program's run. */
  readonly linkedStep = signal<(LinkedStep & { readonly problem: string }) | null>(null);

  readonly #workById = new Map<string, ProblemWork>();

  constructor(
    readonly client: EngineClient,
    readonly notices: Notices,
    private readonly tools: DebugTools,
  ) {
    const problems = new ProblemDocument(tools.store);
    const languageOf = (part: ProgramPart): ProgramLanguage =>
      new ProgramLanguage(editedProgram(this, part), client, tools.sandbox);

    this.problems = problems;
    this.packages = new Packages(problems, client, notices);
    this.format = new FormatBox(problems, this.packages, client);
    this.languages = {
      program: languageOf('program'),
      reference: languageOf('reference'),
      checker: languageOf('checker'),
      generator: languageOf('generator'),
      validator: languageOf('validator'),
    };
    this.judging = new Judging(this, tools.sandbox);

    const id = computed(() => problems.problem.value.id);
    const work = signal(this.#workOn(id.value, id));
    this.work = work;
    id.subscribe((shown) => {
      const { debugging, grading, verifying } = work.peek();
      debugging.stop();
      grading.stop();
      verifying.stop();
      work.value = this.#workOn(shown, id);
    });
    // Undo, a file or a link can change the problem from any view, and that must be seen.
    problems.problem.subscribe(() => this.show('program'));
  }

  show(view: AnyView): void {
    this.#view.value = view;
  }

  openPackage(trees: readonly FileTree[]): Promise<void> {
    this.show('program');
    return trees.length === 0 ? Promise.resolve() : this.packages.take(trees);
  }

  /** Without a box, the file's ending chooses one. `sample` counts from 0. */
  async openFile(box: Box | undefined, file: File, sample = 0): Promise<void> {
    const language = languageOfFile(file.name);
    const part = box ?? (language ? 'program' : BOX_OF_ENDING[file.name.replace(/^.*\./, '')]);
    if (part === undefined) {
      this.notices.say(`Drop ${file.name} on the box that it belongs in.`);
      return;
    }

    const text = await textOf(file, this.client, this.notices);
    if (text === undefined) {
      return;
    }
    if (part === 'format') {
      this.format.write(text, WHOLE_TEXT);
    } else if (part === 'input' || part === 'output') {
      this.problems.writeSample(sample, part, text, WHOLE_TEXT);
    } else {
      this.problems.writeProgram(part, text, WHOLE_TEXT, language);
    }
  }

  /** The user's own program stays, in the version of the problem before. */
  editCopy({ source, language }: SourceFile): void {
    batch(() => {
      this.problems.writeProgram('program', source, WHOLE_TEXT, language);
      this.show('program');
    });
  }

  async gradeClass(trees: readonly FileTree[]): Promise<void> {
    this.show('class');
    if (RUNTIMES_AVAILABLE) {
      await this.work.value.grading.take(trees);
    }
  }

  verify(): void {
    this.show('verify');
    this.work.value.verifying.catchUp();
  }

  async savePackage(): Promise<void> {
    try {
      const files = await packageFiles(await this.judging.describe());
      download(packageName(this.problems.problem.value), zipSync(files));
    } catch (error) {
      this.notices.show({ message: `No package was saved. ${messageOf(error)}`, lasting: true });
    }
  }

  #workOn(id: string, shownId: ReadonlySignal<string>): ProblemWork {
    const known = this.#workById.get(id);
    if (known !== undefined) {
      return known;
    }

    const context = problemContext(id, this);
    const grading = new Grading(context, this.tools);
    grading.catchUpWhile(computed(() => shownId.value === id && this.#view.value === 'class'));
    const work = {
      context,
      debugging: new Debugging(context, this.tools, this.languages.program),
      grading,
      verifying: new Verifying(this.client, this.judging),
    };
    this.#workById.set(id, work);
    return work;
  }
}
