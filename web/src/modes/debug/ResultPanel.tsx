import { mdiFolderOpenOutline, mdiPrinterOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { useChange } from '../../controls/hooks.ts';
import { useLoaded } from '../../controls/loading.ts';
import {
  downloadBytes,
  RUNTIMES_AVAILABLE,
  type RunnableLanguage,
} from '../../engine/sandbox/sandbox.ts';
import type { DebugView } from '../../session/program.ts';
import { LANGUAGE_NAMES } from '../../session/source-code.ts';
import { CommandLine } from './CommandLine.tsx';
import type { DebugContext } from './context.ts';
import type { Debugging } from './debugging.ts';
import { Headline } from './Headline.tsx';
import { TaskView } from './TaskView.tsx';
import type { Task } from './task.ts';
import { NO_JAVA } from './testing.ts';
import { megabytes, NO_RUNTIMES } from './wording.ts';

interface ResultProps {
  readonly context: DebugContext;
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

function Contents({ context, debugging, onPickLine }: ResultProps): JSX.Element {
  const { search } = debugging;
  const language = debugging.language.current.value;

  if (language === 'java' || !RUNTIMES_AVAILABLE) {
    const { program, judge } = context;
    return (
      <>
        <Headline tone="plain" title="Test it on the command line">
          {language === 'java' ? NO_JAVA : NO_RUNTIMES}
        </Headline>
        <CommandLine
          context={context}
          program={{ source: program.source.value, language, puzzle: judge.alias.value }}
        />
      </>
    );
  }
  if (search.result.value === null && !search.isBusy.value) {
    return <Invitation language={language} />;
  }
  return (
    <TaskView
      context={context}
      task={search}
      onPickLine={onPickLine}
      onTryAgain={() => debugging.findBug()}
    />
  );
}

/** One short sentence for a screen reader, which would drown in the progress and the evidence. */
function announcement(task: Task | null): string {
  const outcome = task?.result.value?.outcome;
  if (outcome === undefined) {
    return task?.isBusy.value ? 'Testing the program.' : '';
  }
  return `The test has ended: ${'evidence' in outcome ? outcome.evidence.verdict : outcome.kind}.`;
}

export function ResultPanel(props: ResultProps): JSX.Element {
  const { context, debugging, onShow } = props;
  const busy = debugging.search.isBusy.value;
  const { canRun, search } = debugging;
  const kind = search.isOutdated.value ? undefined : search.result.value?.outcome.kind;
  const mayBeOtherLanguage = !canRun.value || !(busy || kind === 'passed' || kind === 'failed');

  // On a phone the result lies below the editor, and after a Run it may lie above the window.
  const panel = useRef<HTMLElement>(null);
  useChange(busy, () => {
    const top = panel.current?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight / 3) {
      panel.current?.scrollIntoView({ block: busy ? 'nearest' : 'start' });
    }
  });

  return (
    <>
      <section ref={panel} class="card panel result-panel" aria-label="Result" aria-busy={busy}>
        <div class="panel-head">
          <h2>Result</h2>
          {RUNTIMES_AVAILABLE && (
            <Button
              label="Report"
              icon={mdiPrinterOutline}
              disabled={context.program.source.value.trim() === ''}
              onClick={() => onShow('report')}
            />
          )}
          <Button
            label="Grade a class"
            icon={mdiFolderOpenOutline}
            onClick={() => onShow('class')}
          />
        </div>
        {mayBeOtherLanguage && (
          <div class="other-route toolbar">
            To run it on your own computer:
            <Button label="Test my program" onClick={() => onShow('manual')} />
          </div>
        )}
        <div class="result">
          <Contents {...props} />
        </div>
      </section>
      <p class="text-never" role="status">
        {announcement(debugging.latest.value)}
      </p>
    </>
  );
}
