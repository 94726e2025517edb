import { mdiFolderOpenOutline, mdiPrinterOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { useLoaded } from '../../controls/loading.ts';
import {
  downloadBytes,
  RUNTIMES_AVAILABLE,
  type RunnableLanguage,
} from '../../engine/sandbox/sandbox.ts';
import type { DebugView } from '../../session/debug-views.ts';
import type { Debugging } from '../../session/debugging.ts';
import { LANGUAGE_NAMES } from '../../session/source-code.ts';
import { NO_JAVA } from '../../session/trial.ts';
import type { Workspace } from '../../shell/state/workspace.ts';
import { CommandLine } from './CommandLine.tsx';
import { Headline } from './Headline.tsx';
import { OutcomeView } from './OutcomeView.tsx';
import { Progress } from './Progress.tsx';
import { megabytes, NO_RUNTIMES } from './wording.ts';

interface ResultProps {
  readonly workspace: Workspace;
  readonly debugging: Debugging;
  readonly onPickLine: (line: number) => void;
  readonly onShow: (view: DebugView) => void;
}

function Invitation({ language }: { readonly language: RunnableLanguage }): JSX.Element {
  const bytes = useLoaded(() => downloadBytes(language), [language]) ?? 0;
  return (
    <div class="invitation">
      <h3>See the input that breaks your program</h3>
      <ol>
        <li>
          Paste your C, C++, Python or JavaScript over the program here, or try this one first.
        </li>
        <li>
          Press <strong>Find my bug</strong>. The program is run on inputs that catch common
          mistakes, and then on random ones.
        </li>
        <li>An input that fails is cut down until you can follow it by hand.</li>
      </ol>
      <p class="muted">
        Your program stays in this browser.
        {bytes > 0 && ` ${LANGUAGE_NAMES[language]} takes a download of ${megabytes(bytes)}, once.`}
      </p>
    </div>
  );
}

function Contents({ workspace, debugging, onPickLine }: ResultProps): JSX.Element {
  const activity = debugging.activity.value;
  const report = debugging.report.value;
  const language = debugging.language.value;

  if (activity !== null && report === null) {
    return <Progress activity={activity} language={language} />;
  }
  if (language === 'java' || !RUNTIMES_AVAILABLE) {
    const { program, judge } = workspace;
    const subject = { source: program.source.value, language, puzzle: judge.alias.value };
    return (
      <>
        <Headline tone="plain" title="Test it on the command line">
          {language === 'java' ? NO_JAVA : NO_RUNTIMES}
        </Headline>
        <CommandLine workspace={workspace} subject={subject} />
      </>
    );
  }
  if (report === null) {
    return <Invitation language={language} />;
  }
  return (
    <>
      {debugging.isOutdated.value && (
        <p class="outdated">
          This result is from before your last change. Test again to see if it holds.
        </p>
      )}
      <OutcomeView
        workspace={workspace}
        subject={report}
        outcome={report.outcome}
        isDiagnosing={activity !== null}
        onPickLine={onPickLine}
        onTryAgain={() => debugging.tryAgain()}
      />
    </>
  );
}

/** One short sentence for a screen reader, which would drown in the progress and the evidence. */
function announcement({ activity, report }: Debugging): string {
  const outcome = report.value?.outcome;
  if (outcome === undefined) {
    return activity.value === null ? '' : 'Testing the program.';
  }
  return `The test has ended: ${'evidence' in outcome ? outcome.evidence.verdict : outcome.kind}.`;
}

export function ResultPanel(props: ResultProps): JSX.Element {
  const { workspace, debugging, onShow } = props;
  const busy = debugging.activity.value !== null;

  // On a phone the result lies below the editor, out of sight.
  const panel = useRef<HTMLElement>(null);
  const wasBusy = useRef(busy);
  useEffect(() => {
    const top = panel.current?.getBoundingClientRect().top ?? 0;
    if (busy !== wasBusy.current && top > innerHeight / 3) {
      panel.current?.scrollIntoView({ block: busy ? 'nearest' : 'start' });
    }
    wasBusy.current = busy;
  }, [busy]);

  return (
    <>
      <section ref={panel} class="card panel result-panel" aria-label="Result" aria-busy={busy}>
        <div class="panel-head">
          <h2>Result</h2>
          {RUNTIMES_AVAILABLE && (
            <Button
              label="Report"
              icon={mdiPrinterOutline}
              disabled={workspace.program.source.value.trim() === ''}
              onClick={() => onShow('report')}
            />
          )}
          <Button
            label="Grade a class"
            icon={mdiFolderOpenOutline}
            onClick={() => onShow('class')}
          />
        </div>
        <div class="result">
          <Contents {...props} />
        </div>
      </section>
      <p class="text-never" role="status">
        {announcement(debugging)}
      </p>
    </>
  );
}
