// Which of Debug's views a tab shows. It builds the owner of each view's state.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { FileTree } from '../../../../wasm/judge/class/files.ts';
import type { SourceFile } from '../../../../wasm/judge/class/submissions.ts';
import { Grading } from '../class/grading.ts';
import type { DebugContext, DebugTools } from './context.ts';
import { Debugging } from './debugging.ts';
import { ManualTest } from './manual/manual-test.ts';
import { Reporting } from './report/reporting.ts';

export type DebugView = 'program' | 'manual' | 'class' | 'report';

export class DebugViews {
  readonly #current = signal<DebugView>('program');

  readonly current: ReadonlySignal<DebugView> = this.#current;
  readonly debugging: Debugging;
  readonly manualTest: ManualTest;
  readonly grading: Grading;
  readonly reporting: Reporting;

  constructor(
    private readonly context: DebugContext,
    tools: DebugTools,
  ) {
    const isShown = (view: DebugView): ReadonlySignal<boolean> =>
      computed(() => context.modes.current.value === 'debug' && this.#current.value === view);
    this.debugging = new Debugging(context, tools);
    this.manualTest = new ManualTest(context, isShown('manual'));
    this.grading = new Grading(context, tools);
    this.reporting = new Reporting(context, this.debugging, isShown('report'), tools);

    // Undo, a paste or a link can change the program from any view, and that must be seen.
    context.program.source.subscribe(() => this.show('program'));
  }

  show(view: DebugView): void {
    if (view === 'report') {
      // The report needs the sandbox.
      this.debugging.stop();
    }
    this.#current.value = view;
  }

  /** Opens a student's program in the editor. The user's own stays among the saved programs. */
  editCopy({ name, source, language }: SourceFile): void {
    this.context.program.open(source, 'paste or file', name);
    this.debugging.language.choose(language);
    this.show('program');
  }

  gradeClass(trees: readonly FileTree[]): Promise<void> {
    this.show('class');
    return this.grading.take(trees);
  }
}
