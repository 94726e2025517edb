// Builds the owner of the state of each of Debug's views.
import { computed, type ReadonlySignal } from '@preact/signals';
import type { FileTree } from '../../../../wasm/judge/class/files.ts';
import type { SourceFile } from '../../../../wasm/judge/class/submissions.ts';
import { RUNTIMES_AVAILABLE } from '../../engine/sandbox/sandbox.ts';
import type { DebugView } from '../../session/program.ts';
import { classChanges } from '../class/class-store.ts';
import { Grading } from '../class/grading.ts';
import type { DebugContext, DebugTools } from './context.ts';
import { Debugging } from './debugging.ts';
import { ManualTest } from './manual/manual-test.ts';
import { Reporting } from './report/reporting.ts';

export class DebugViews {
  readonly current: ReadonlySignal<DebugView>;
  readonly debugging: Debugging;
  readonly manualTest: ManualTest;
  readonly grading: Grading;
  readonly reporting: Reporting;

  constructor(
    private readonly context: DebugContext,
    tools: DebugTools,
  ) {
    this.current = context.program.view;
    const isShown = (view: DebugView): ReadonlySignal<boolean> =>
      computed(() => context.modes.current.value === 'debug' && this.current.value === view);
    this.debugging = new Debugging(context, tools);
    this.manualTest = new ManualTest(context, isShown('manual'));
    this.grading = new Grading(context, tools);
    this.reporting = new Reporting(context, this.debugging, isShown('report'));
    // The single HTML file cannot grade, so it has no use for a stored class.
    const isClassShown = isShown('class');
    computed(() => RUNTIMES_AVAILABLE && isClassShown.value && classChanges.value).subscribe(
      (changes) => changes !== false && this.grading.catchUp(),
    );
    // The report needs the sandbox.
    isShown('report').subscribe((isReport) => isReport && this.debugging.stop());
  }

  show(view: DebugView): void {
    this.context.program.show(view);
  }

  /** Opens a student's program in the editor. The user's own stays among the saved programs. */
  editCopy({ name, source }: SourceFile): void {
    this.context.program.open(source, 'paste or file', name);
    this.show('program');
  }

  gradeClass(trees: readonly FileTree[]): Promise<void> {
    this.show('class');
    return this.grading.take(trees);
  }
}
