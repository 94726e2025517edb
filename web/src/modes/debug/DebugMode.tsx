// Debug's views: a program beside what testing it found, a test by hand, a class, and a report.
// Their state is made when the mode is first shown, so that its code can load then too.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isZip } from '../../../../wasm/judge/class/files.ts';
import type { TextBoxProps } from '../../controls/text/text-box-props.ts';
import { Queue } from '../../engine/queue.ts';
import { RUNTIMES_AVAILABLE, Sandbox } from '../../engine/sandbox/sandbox.ts';
import { textOf } from '../../session/file-text.ts';
import './debug.css';
import { type Dropped, treeOf } from '../../controls/dropped-files.ts';
import { ClassView } from '../class/ClassView.tsx';
import type { DebugContext, DebugTools } from './context.ts';
import { ManualView } from './manual/ManualView.tsx';
import { ProgramPanel } from './ProgramPanel.tsx';
import { ResultPanel } from './ResultPanel.tsx';
import { RunPanel } from './RunPanel.tsx';
import { ReportView } from './report/ReportView.tsx';
import { DebugViews } from './views.ts';

/** At least two, so that an endless program holds up no other. Each loads its own compilers. */
const CLASS_SANDBOXES = navigator.hardwareConcurrency >= 6 ? 3 : 2;

const tools: DebugTools = {
  sandbox: new Sandbox(),
  newSandboxes() {
    const downloads = new Queue();
    return Array.from({ length: CLASS_SANDBOXES }, () => new Sandbox(downloads));
  },
  searchSeconds: 8,
  store: () => localStorage,
};

const viewsByTab = new Map<DebugContext, DebugViews>();

addEventListener('beforeunload', (event) => {
  if ([...viewsByTab.values()].some(({ grading }) => grading.hasUnsavedGrades.value)) {
    event.preventDefault();
  }
});

function viewsOf(context: DebugContext): DebugViews {
  const views = viewsByTab.get(context) ?? new DebugViews(context, tools);
  viewsByTab.set(context, views);
  return views;
}

/** One file is what the view on show asks for. Anything more is a class. */
export async function openInDebug(context: DebugContext, all: readonly Dropped[]): Promise<void> {
  const views = viewsOf(context);
  const view = views.current.value;
  const [first] = all;
  if (first === undefined) {
    return;
  }

  if (all.length > 1 || !(first instanceof File) || isZip(first.name) || view === 'class') {
    await (RUNTIMES_AVAILABLE ? views.gradeClass(all.map(treeOf)) : views.show('class'));
  } else if (view === 'manual') {
    await views.manualTest.openOutput(first);
  } else {
    const source = await textOf(first, context.engine.client, context.notices);
    if (source !== undefined) {
      context.program.open(source, 'paste or file', first.name);
    }
  }
}

function ProgramView({ context }: { readonly context: DebugContext }): JSX.Element {
  const views = viewsOf(context);
  const { debugging } = views;
  const [goTo, setGoTo] = useState<TextBoxProps['goTo']>(undefined);
  const onPickLine = (line: number): void => setGoTo({ line, column: 1 });
  const shared = { context, debugging };

  return (
    <div class="debug program-view">
      <ProgramPanel {...shared} goTo={goTo} onOpen={(files) => openInDebug(context, files)} />
      <ResultPanel {...shared} onPickLine={onPickLine} onShow={(view) => views.show(view)} />
      {debugging.canRun.value && <RunPanel {...shared} onPickLine={onPickLine} />}
    </div>
  );
}

export function DebugMode({ context }: { readonly context: DebugContext }): JSX.Element {
  const views = viewsOf(context);
  const onBack = (): void => views.show('program');

  switch (views.current.value) {
    case 'program':
      return <ProgramView context={context} />;
    case 'manual':
      return <ManualView context={context} test={views.manualTest} onBack={onBack} />;
    case 'report':
      return <ReportView context={context} reporting={views.reporting} onBack={onBack} />;
    case 'class':
      return (
        <ClassView
          context={context}
          grading={views.grading}
          onBack={onBack}
          onEditCopy={(file) => views.editCopy(file)}
        />
      );
  }
}
