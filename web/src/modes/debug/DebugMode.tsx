// Debug's views: a program beside what testing it found, a test by hand, a class, and a report.
// Their state is made when the mode is first shown, so that its code can load then too.

import { mdiFolderOpenOutline, mdiPrinterOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isArchive } from '../../../../wasm/judge/class/files.ts';
import { Button } from '../../controls/Button.tsx';
import type { TextBoxProps } from '../../controls/text/text-box-props.ts';
import { RUNTIMES_AVAILABLE } from '../../engine/sandbox/sandbox.ts';
import { COVERS } from '../../session/covers.ts';
import { textOf } from '../../session/file-text.ts';
import './debug.css';
import { type Dropped, treeOf } from '../../controls/dropped-files.ts';
import { ClassView } from '../class/ClassView.tsx';
import { JudgeChoice } from '../JudgeChoice.tsx';
import { Assignment } from './Assignment.tsx';
import { ManualView } from './manual/ManualView.tsx';
import { ProgramPanel, SearchButtons } from './ProgramPanel.tsx';
import type { PuzzleTab } from './puzzle-context.tsx';
import { Invitation, ResultPanel } from './ResultPanel.tsx';
import { RunPanel } from './RunPanel.tsx';
import { ReportView } from './report/ReportView.tsx';
import { LinkedStep, StepsPanel } from './steps/StepsPanel.tsx';
import { tools } from './tools.ts';
import { DebugViews } from './views.ts';

const viewsByTab = new Map<PuzzleTab, DebugViews>();

function viewsOf(tab: PuzzleTab): DebugViews {
  const views = viewsByTab.get(tab) ?? new DebugViews(tab, tools);
  viewsByTab.set(tab, views);
  return views;
}

/** One file is what the view on show asks for. Anything more is a class. */
export async function openInDebug(tab: PuzzleTab, all: readonly Dropped[]): Promise<void> {
  const views = viewsOf(tab);
  const view = views.current.value;
  const [first] = all;
  if (first === undefined) {
    return;
  }

  if (all.length > 1 || !(first instanceof File) || isArchive(first.name) || view === 'class') {
    await (RUNTIMES_AVAILABLE ? views.gradeClass(all.map(treeOf)) : views.show('class'));
  } else if (view === 'manual') {
    await views.manualTest.openOutput(first);
  } else {
    const source = await textOf(first, tab.engine.client, tab.notices);
    if (source !== undefined) {
      tab.program.open(source, 'paste or file', first.name);
    }
  }
}

interface PuzzleResultProps {
  readonly views: DebugViews;
  readonly onPickLine: (line: number) => void;
}

function PuzzleResult({ views, onPickLine }: PuzzleResultProps): JSX.Element {
  const { context, debugging } = views;
  const { canRun, search, language } = debugging;
  const kind = search.isOutdated.value ? undefined : search.result.value?.outcome.kind;
  const hasRun = search.isBusy.value || kind === 'passed' || kind === 'failed';

  const actions = (
    <>
      {RUNTIMES_AVAILABLE && (
        <Button
          label="Report"
          icon={mdiPrinterOutline}
          disabled={context.program.source.value.trim() === ''}
          onClick={() => views.show('report')}
        />
      )}
      <Button
        label="Grade a class"
        icon={mdiFolderOpenOutline}
        onClick={() => views.show('class')}
      />
    </>
  );
  const elsewhere = (
    <>
      Is your program for another problem? Use <a href={COVERS.any}>Any problem</a>.
    </>
  );
  const invitation = (
    <Invitation language={language.current.value} aside={elsewhere}>
      <li>
        {context.program.source.value === ''
          ? 'Write or paste your program, in C, C++, Python or JavaScript.'
          : 'Paste your C, C++, Python or JavaScript over the program here, or try this one first.'}
      </li>
      <li>
        Press <strong>Find my bug</strong>. The program is run on inputs that catch common mistakes,
        and then on random ones.
      </li>
    </Invitation>
  );

  return (
    <ResultPanel {...{ context, debugging, onPickLine, actions, invitation }}>
      {!(canRun.value && hasRun) && (
        <div class="other-route toolbar">
          To run it on your own computer:
          <Button label="Test my program" onClick={() => views.show('manual')} />
        </div>
      )}
    </ResultPanel>
  );
}

function ProgramView({ tab }: { readonly tab: PuzzleTab }): JSX.Element {
  const views = viewsOf(tab);
  const { context, debugging } = views;
  const [goTo, setGoTo] = useState<TextBoxProps['goTo']>(undefined);
  const onPickLine = (line: number): void => setGoTo({ line, column: 1 });

  return (
    <>
      <LinkedStep debugging={debugging} />
      <Assignment tab={tab} />
      <div class="debug program-view">
        <ProgramPanel debugging={debugging} goTo={goTo} onOpen={(files) => openInDebug(tab, files)}>
          <div class="toolbar program-actions">
            <SearchButtons debugging={debugging} />
            <JudgeChoice judge={tab.judge} />
          </div>
        </ProgramPanel>
        <PuzzleResult views={views} onPickLine={onPickLine} />
        {debugging.canRun.value && <RunPanel {...{ context, debugging, onPickLine }} />}
      </div>
      <StepsPanel debugging={debugging} />
    </>
  );
}

export function DebugMode({ context: tab }: { readonly context: PuzzleTab }): JSX.Element {
  const views = viewsOf(tab);
  const onBack = (): void => views.show('program');

  switch (views.current.value) {
    case 'program':
      return <ProgramView tab={tab} />;
    case 'manual':
      return (
        <ManualView context={tab} debug={views.context} test={views.manualTest} onBack={onBack} />
      );
    case 'report':
      return <ReportView context={tab} reporting={views.reporting} onBack={onBack} />;
    case 'class':
      return (
        <ClassView
          context={views.context}
          grading={views.grading}
          onBack={onBack}
          onEditCopy={(file) => views.editCopy(file)}
        />
      );
  }
}
