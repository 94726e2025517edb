// The Any problem tab's views: the boxes beside the result, a class, and a package's submissions.
import { mdiCheckAll, mdiFolderOpenOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { treeOf } from '../../controls/dropped-files.ts';
import type { TextBoxProps } from '../../controls/text/text-box-props.ts';
import { RUNTIMES_AVAILABLE } from '../../engine/sandbox/sandbox.ts';
import '../debug/debug.css';
import { cameWithTests } from '../../../../wasm/judge/problems/own-problem.ts';
import { ClassView } from '../class/ClassView.tsx';
import { ProgramPanel, SearchButtons } from '../debug/ProgramPanel.tsx';
import { ResultPanel } from '../debug/ResultPanel.tsx';
import { RunPanel } from '../debug/RunPanel.tsx';
import { LinkedStep, StepsPanel } from '../debug/steps/StepsPanel.tsx';
import type { AnyTab } from './any-tab.ts';
import { FormatPanel } from './FormatPanel.tsx';
import { HelperPanel } from './HelperPanel.tsx';
import { SampleInvitation, TestsInvitation } from './Invitations.tsx';
import { MoreParts } from './MoreParts.tsx';
import { ProblemBar } from './ProblemBar.tsx';
import { Leftovers, Narrowing, ProblemNotes } from './ResultNotes.tsx';
import { SamplesPanel } from './SamplesPanel.tsx';
import { VerifyView } from './VerifyView.tsx';
import './any.css';

interface AnyProps {
  readonly tab: AnyTab;
}

function ResultSide(
  props: AnyProps & { readonly onPickLine: (line: number) => void },
): JSX.Element {
  const { tab, onPickLine } = props;
  const { context, debugging } = tab.work.value;
  const canVerify = RUNTIMES_AVAILABLE && tab.packages.submissions.value.length > 0;

  const actions = (
    <>
      {canVerify && <Button label="Verify" icon={mdiCheckAll} onClick={() => tab.verify()} />}
      <Button label="Grade a class" icon={mdiFolderOpenOutline} onClick={() => tab.show('class')} />
    </>
  );
  const language = debugging.language.current.value;
  const invitation = cameWithTests(tab.problems.problem.value) ? (
    <TestsInvitation language={language} canVerify={canVerify} />
  ) : (
    <SampleInvitation language={language} />
  );

  return (
    <div class="result-side">
      <div class="toolbar program-actions">
        <SearchButtons debugging={debugging} isWaiting={tab.packages.isReading.value} />
      </div>
      <ResultPanel
        {...{ context, debugging, onPickLine, actions, invitation }}
        footer={
          <>
            <Narrowing tab={tab} />
            <ProblemNotes tab={tab} />
          </>
        }
      >
        <Leftovers tab={tab} />
      </ResultPanel>
      {debugging.canRun.value && <RunPanel {...{ context, debugging, onPickLine }} />}
    </div>
  );
}

function ProblemView({ tab }: AnyProps): JSX.Element {
  const [goTo, setGoTo] = useState<TextBoxProps['goTo']>(undefined);
  const openProgram = (files: File[]): unknown =>
    files.length === 1 && files[0]
      ? tab.openFile('program', files[0])
      : tab.gradeClass(files.map(treeOf));

  return (
    <>
      <ProblemBar tab={tab} />
      <LinkedStep debugging={tab.work.value.debugging} />
      <div class="debug problem-view">
        <div class="problem-side">
          <div class="problem-boxes">
            <div class="editor-place" data-part="program">
              <ProgramPanel
                debugging={tab.work.value.debugging}
                goTo={goTo}
                isNarrow
                onOpen={openProgram}
              />
            </div>
            <HelperPanel tab={tab} part="reference" />
            <SamplesPanel tab={tab} />
            <FormatPanel tab={tab} />
          </div>
          <MoreParts tab={tab} />
        </div>
        <ResultSide tab={tab} onPickLine={(line) => setGoTo({ line, column: 1 })} />
      </div>
      <StepsPanel debugging={tab.work.value.debugging} />
    </>
  );
}

export function AnyMode({ tab }: AnyProps): JSX.Element {
  const { context, grading, verifying } = tab.work.value;
  const view = tab.view.value;
  if (view === 'program') {
    return <ProblemView tab={tab} />;
  }

  const shared = { onBack: () => tab.show('program'), onEditCopy: tab.editCopy.bind(tab) };
  return (
    <>
      <div class="intro">
        <h1>{context.title}</h1>
      </div>
      {view === 'class' ? (
        <ClassView {...shared} context={context} grading={grading} />
      ) : (
        <VerifyView
          {...shared}
          verifying={verifying}
          submissions={tab.packages.submissions.value}
        />
      )}
    </>
  );
}
