import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LANGUAGE_NAMES } from '../../../../wasm/api/languages.ts';
import { useChange } from '../../controls/hooks.ts';
import { useLoaded } from '../../controls/loading.ts';
import type { Language } from '../../engine/api.ts';
import { downloadBytes, RUNTIMES_AVAILABLE } from '../../engine/sandbox/sandbox.ts';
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
  /** Buttons for the panel's head. */
  readonly actions: ComponentChildren;
  readonly invitation: JSX.Element;
  /** These go above the result, and under it. */
  readonly children?: ComponentChildren;
  readonly footer?: ComponentChildren;
}

/** Stands in for a result until there is one. Its children are the steps to take. */
export function Invitation(props: {
  readonly language: Language;
  readonly children: ComponentChildren;
  /** What else can be done, beneath the steps. */
  readonly aside?: ComponentChildren;
}): JSX.Element {
  const { language, children, aside } = props;
  const bytes =
    useLoaded(async () => (language === 'java' ? 0 : downloadBytes(language)), [language]) ?? 0;
  return (
    <div class="invitation">
      <h3>See the input that breaks your program</h3>
      <ol>
        {children}
        <li>An input that fails is cut down until you can follow it by hand.</li>
      </ol>
      {aside && <p>{aside}</p>}
      <p class="muted">
        Your program stays in this browser.
        {bytes > 0 && ` ${LANGUAGE_NAMES[language]} takes a download of ${megabytes(bytes)}, once.`}
      </p>
    </div>
  );
}

function Contents({ context, debugging, onPickLine, invitation }: ResultProps): JSX.Element {
  const { search } = debugging;
  const language = debugging.language.current.value;

  if (language === 'java' || !RUNTIMES_AVAILABLE) {
    const { program, rules } = context;
    return (
      <>
        <Headline tone="plain" title="Test it on the command line">
          {language === 'java' ? NO_JAVA : NO_RUNTIMES}
        </Headline>
        <CommandLine
          context={context}
          program={{ source: program.source.value, language, rules: rules.value }}
        />
      </>
    );
  }
  if (search.result.value === null && !search.isBusy.value) {
    return invitation;
  }
  return (
    <TaskView
      context={context}
      task={search}
      isUndrawn={debugging.openSteps.value !== undefined}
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
  const { debugging, actions, children, footer } = props;
  const busy = debugging.search.isBusy.value;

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
          {actions}
        </div>
        {children}
        <div class="result">
          <Contents {...props} />
          {footer}
        </div>
      </section>
      <p class="text-never" role="status">
        {announcement(debugging.latest.value)}
      </p>
    </>
  );
}
