// Which of Debug's views a tab shows. It builds the owner of each view's state.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Given, Program } from '../engine/testing/grading.ts';
import type { Workspace } from '../shell/state/workspace.ts';
import { Debugging } from './debugging.ts';
import { Grading } from './grading.ts';
import { Reporting } from './reporting.ts';
import type { Tools } from './trial.ts';

export type DebugView = 'program' | 'class' | 'report';

export class DebugViews {
  readonly #current = signal<DebugView>('program');

  readonly current: ReadonlySignal<DebugView> = this.#current;
  readonly debugging: Debugging;
  readonly grading: Grading;
  readonly reporting: Reporting;

  constructor(
    private readonly workspace: Workspace,
    tools: Tools,
  ) {
    const isReportShown = computed(
      () => workspace.modes.current.value === 'debug' && this.#current.value === 'report',
    );
    this.debugging = new Debugging(workspace, tools);
    this.grading = new Grading(workspace, tools);
    this.reporting = new Reporting(workspace, this.debugging, isReportShown, tools);

    // Undo, a paste or a link can change the program from any view, and that must be seen.
    workspace.program.source.subscribe(() => this.show('program'));
  }

  show(view: DebugView): void {
    if (view === 'report') {
      // The report needs the sandbox.
      this.debugging.stop();
    }
    this.#current.value = view;
  }

  /** Opens a student's program in the editor. The user's own stays among the saved programs. */
  editCopy({ name, source, language }: Program): void {
    this.workspace.program.open(source, 'paste or file', name);
    this.debugging.chooseLanguage(language);
    this.show('program');
  }

  gradeClass(given: readonly Given[]): Promise<void> {
    this.show('class');
    return this.grading.take(given);
  }
}
