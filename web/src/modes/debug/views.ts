// Builds the owner of the state of each of Debug's views, for one puzzle.
import { computed, type ReadonlySignal } from '@preact/signals';
import type { FileTree } from '../../../../wasm/judge/class/files.ts';
import type { SourceFile } from '../../../../wasm/judge/class/submissions.ts';
import type { DebugView } from '../../session/program.ts';
import { Grading } from '../class/grading.ts';
import type { DebugContext, DebugTools } from './context.ts';
import { Debugging } from './debugging.ts';
import { ManualTest } from './manual/manual-test.ts';
import { type PuzzleTab, puzzleContext } from './puzzle-context.tsx';
import { Reporting } from './report/reporting.ts';

export class DebugViews {
  readonly context: DebugContext;
  readonly current: ReadonlySignal<DebugView>;
  readonly debugging: Debugging;
  readonly manualTest: ManualTest;
  readonly grading: Grading;
  readonly reporting: Reporting;

  constructor(
    private readonly tab: PuzzleTab,
    tools: DebugTools,
  ) {
    this.context = puzzleContext(tab);
    this.current = tab.program.view;
    const isShown = (view: DebugView): ReadonlySignal<boolean> =>
      computed(() => tab.modes.current.value === 'debug' && this.current.value === view);
    this.debugging = new Debugging(this.context, tools);
    this.manualTest = new ManualTest(tab, isShown('manual'));
    this.grading = new Grading(this.context, tools);
    this.reporting = new Reporting(tab, this.debugging, isShown('report'));
    this.grading.catchUpWhile(isShown('class'));
    // The report needs the sandbox.
    isShown('report').subscribe((isReport) => isReport && this.debugging.stop());
  }

  show(view: DebugView): void {
    this.tab.program.show(view);
  }

  /** Opens a student's program in the editor. The user's own stays among the saved programs. */
  editCopy({ name, source }: SourceFile): void {
    this.tab.program.open(source, 'paste or file', name);
    this.show('program');
  }

  gradeClass(trees: readonly FileTree[]): Promise<void> {
    this.show('class');
    return this.grading.take(trees);
  }
}
