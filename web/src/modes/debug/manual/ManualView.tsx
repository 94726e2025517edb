// Test my program: the route for a language that the page cannot run.
import { mdiFolderOpenOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../controls/Button.tsx';
import { chooseFile } from '../../../controls/files.ts';
import { Listing } from '../../../controls/Listing.tsx';
import { TextBox } from '../../../controls/text/TextBox.tsx';
import { toText } from '../../../engine/api.ts';
import { pluralised } from '../../../wording.ts';
import { JudgeChoice } from '../../JudgeChoice.tsx';
import { NamedMistake } from '../../NamedMistake.tsx';
import { CaseDrawing } from '../../solve/CaseDrawing.tsx';
import { Comparison } from '../../solve/Comparison.tsx';
import type { DebugContext } from '../context.ts';
import { InputActions } from '../EvidenceView.tsx';
import { Headline } from '../Headline.tsx';
import type { PuzzleTab } from '../puzzle-context.tsx';
import { ViewBar } from '../ViewBar.tsx';
import type { ManualTest, TrapReport } from './manual-test.ts';
import { TrapSteps } from './TrapSteps.tsx';
import './manual.css';

interface ReportProps {
  readonly context: PuzzleTab;
  readonly debug: DebugContext;
  readonly report: TrapReport;
}

/** A trap's title is left out: many other mistakes than its own can fail on it. */
function Failures({ context, debug, report }: ReportProps): JSX.Element {
  const { inputCount, failedCount, missingCount, failures, mistake } = report;
  const [chosen, choose] = useState(0);
  const shown = failures.find(({ number }) => number === chosen) ?? failures[0];

  if (shown === undefined) {
    return (
      <Headline tone="good" title="No mistake found">
        Your program passed all {inputCount} inputs. That is no proof that it is right.
      </Headline>
    );
  }

  const { trap, fault, input, output, caseIndex } = shown;
  const trapText = toText(trap.input);
  return (
    <>
      <Headline tone="bad" title={`Your program failed on ${failedCount} of ${inputCount} inputs`}>
        {missingCount > 0 &&
          `The output has no answer for ${missingCount} of them. Did the program stop early, or get another file?`}
      </Headline>
      {mistake && <NamedMistake mistake={mistake} />}
      {failures.length > 1 && (
        <div class="toolbar">
          {failures.map((each) => (
            <Button
              key={each.number}
              label={each.place}
              pressed={each === shown}
              onClick={() => choose(each.number)}
            />
          ))}
        </div>
      )}
      <Listing
        title={`${shown.place}: its input has ${pluralised(trap.input.length, 'byte')}`}
        text={trapText}
      />
      {fault && <Comparison fault={fault} />}
      <InputActions context={debug} run={{ input, output, caseIndex }} toCopy={trapText} />
      <CaseDrawing
        engine={context.engine}
        page={context.page}
        input={input}
        caseIndex={caseIndex}
      />
    </>
  );
}

interface ManualViewProps {
  readonly context: PuzzleTab;
  readonly debug: DebugContext;
  readonly test: ManualTest;
  readonly onBack: () => void;
}

export function ManualView({ context, debug, test, onBack }: ManualViewProps): JSX.Element {
  const traps = context.examples.traps.value;
  const report = test.report.value;
  const objection = test.objection.value;

  // On a phone the result lies below the steps, out of sight.
  const result = useRef<HTMLDivElement>(null);
  const hasResult = report !== null || objection !== null;
  useEffect(() => {
    result.current?.querySelector('.headline')?.scrollIntoView({ block: 'nearest' });
  }, [hasResult]);

  return (
    <div class="debug manual-view">
      <ViewBar title="Test my program" back="My program" onBack={onBack} />
      <div class="card panel">
        {traps && <TrapSteps traps={traps} notices={context.notices} />}
        <div class="panel-head">
          <h2>What your program printed</h2>
          <Button
            label="Open an output file"
            icon={mdiFolderOpenOutline}
            text="never"
            onClick={() => chooseFile((file) => test.openOutput(file))}
          />
        </div>
        {/* In Debug, the page's Undo acts on the program. */}
        <div data-own-undo>
          <TextBox
            label="What your program printed"
            text={test.output.value ?? ''}
            placeholder="Paste traps.out here."
            onEdit={(text) => test.takeOutput(text)}
            ready
          />
        </div>
        <JudgeChoice judge={context.judge} />
      </div>
      <section class="card panel" aria-label="Result">
        <div class="panel-head">
          <h2>Result</h2>
        </div>
        <div ref={result} class="result" aria-live="polite">
          {report && <Failures context={context} debug={debug} report={report} />}
          {objection && (
            <Headline tone="warn" title="Nothing was judged">
              {objection}
            </Headline>
          )}
          {!hasResult && (
            <p class="muted">
              This works for a program in any language. Jumpboard checks what it printed, and shows
              the smallest inputs that it got wrong.
            </p>
          )}
        </div>
      </section>
    </div>
  );
}
