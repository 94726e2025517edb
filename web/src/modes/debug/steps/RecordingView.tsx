// A recorded run in Watch's frame: the code, the stack, the variables and the streams, and a player.
import { mdiAlertCircleOutline, mdiLinkVariant } from '@mdi/js';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { RecordedRun } from '../../../../../wasm/judge/steps/record.ts';
import type { Recording } from '../../../../../wasm/judge/steps/recording.ts';
import { Button } from '../../../controls/Button.tsx';
import { useShortcut } from '../../../controls/shortcuts.ts';
import { withPlainLineEnds } from '../../../lines.ts';
import { Stage } from '../../../picture/Stage.tsx';
import { withCommas } from '../../../wording.ts';
import { CodePane } from '../../watch/CodePane.tsx';
import { highlightedLines } from '../../watch/listing.ts';
import { StackPane } from '../../watch/StackPane.tsx';
import { Strides } from '../../watch/Strides.tsx';
import { GRAMMARS } from '../source-extensions.ts';
import { describeStep, describeTrouble } from './narration.ts';
import { stackAt } from './replay.ts';
import { StreamPanes } from './StreamPanes.tsx';
import type { Stepping, Subject } from './stepping.ts';
import { VariablesPane } from './VariablesPane.tsx';

const TAB = '    ';

const MIXED_PRINTING =
  'The program prints in two ways that have buffers of their own, so it is not known which step printed what.';

interface RecordingViewProps {
  readonly stepping: Stepping;
  readonly subject: Subject;
  readonly run: RecordedRun;
  readonly isOutdated: boolean;
  readonly onShare: () => void;
  /** These go at the two ends of the toolbar. */
  readonly title: ComponentChildren;
  readonly closeButton: ComponentChildren;
}

function Panes({
  stepping,
  subject,
  run,
  step,
}: RecordingViewProps & { readonly step: number }): JSX.Element {
  const { recording } = run;
  const { source, language } = subject.code;
  const lines = useMemo(
    () =>
      highlightedLines(
        withPlainLineEnds(source).replaceAll('\t', TAB),
        GRAMMARS[language]().language.parser,
      ),
    [source, language],
  );
  const notRun = useMemo(() => new Set(recording.linesNotRun), [recording]);
  const stack = useMemo(() => stackAt(recording, step), [recording, step]);

  // A caller stays chosen only until the next step.
  const [choice, setChoice] = useState({ stack, index: 0 });
  const chosen = choice.stack === stack ? choice.index : 0;
  const { place, recorded } = stack[chosen] ?? {};
  const onGoTo = (target: number): unknown => stepping.goTo(target);

  return (
    <>
      <CodePane
        label="The source of your program"
        kind="source-code"
        lines={lines}
        lit={place?.line}
        top={recorded?.head.line ?? 1}
        waiting={new Set(stack.slice(chosen + 1).map((caller) => caller.place.line))}
        dimmed={notRun}
      />
      <VariablesPane recording={recording} step={step} call={recorded} onGoTo={onGoTo} />
      <StackPane
        stack={stack}
        depth={stack[0]?.recorded.depth}
        chosen={chosen}
        onChoose={(index) => setChoice({ stack, index })}
      />
      <StreamPanes run={run} step={step} evidence={subject.evidence} onGoTo={onGoTo} />
    </>
  );
}

function KeptSteps(props: {
  readonly recording: Recording;
  readonly stepping: Stepping;
}): JSX.Element | null {
  const { steps, skipped, total } = props.recording;
  const last = skipped + steps.length;
  const hasLater = last < total;
  if (skipped === 0 && !hasLater) {
    return null;
  }
  return (
    <p class="kept-steps muted">
      A long run: steps {withCommas(skipped + 1)} to {withCommas(last)} of {withCommas(total)} are
      kept.
      {skipped > 0 && (
        <Button label="Earlier steps" onClick={() => props.stepping.goTo(skipped - 1)} />
      )}
      {skipped > 0 && <Button label="The first steps" onClick={() => props.stepping.goTo(1)} />}
      {hasLater && (
        <Button
          label="Later steps"
          onClick={() => props.stepping.goTo(Math.min(total, last + steps.length))}
        />
      )}
    </p>
  );
}

export function RecordingView(props: RecordingViewProps): JSX.Element {
  const { stepping, subject, run } = props;
  const { player } = stepping;
  const { recording, opening, difference } = run;
  const trace = useMemo(() => ({ places: recording.steps, calls: recording.calls }), [recording]);
  const hasGoneWrong = opening.reason !== 'end';
  useShortcut('w', () => stepping.goTo());

  // An animation draws each step many times.
  const panesAt = useMemo(() => {
    let last: { done: number; panes: JSX.Element } | undefined;
    return (done: number): JSX.Element => {
      last =
        last?.done === done
          ? last
          : { done, panes: <Panes {...props} step={recording.skipped + done} /> };
      return last.panes;
    };
  }, [run]);

  const caption = (done: number): ComponentChildren => {
    const step = recording.skipped + done;
    const sentence = describeStep(run, step);
    const trouble = describeTrouble(run, subject.evidence, step).join(' ');
    return (
      sentence && (
        <span>
          {sentence} {trouble && <mark>{trouble}</mark>}
        </span>
      )
    );
  };

  const otherNotes = recording.notes.filter(({ step }) => step !== opening.step).slice(0, 1);
  const tools = (
    <>
      {props.title}
      {hasGoneWrong && (
        <Button
          label="Where it went wrong"
          icon={mdiAlertCircleOutline}
          text="wide"
          onClick={() => stepping.goTo()}
        />
      )}
      {otherNotes.map(({ step }) => (
        <Button key={step} label="First unsafe step" onClick={() => stepping.goTo(step)} />
      ))}
      <Button label="Share this step" icon={mdiLinkVariant} text="wide" onClick={props.onShare} />
      {props.closeButton}
      {props.isOutdated && <p class="outdated">These steps are from before your last change.</p>}
      {difference && (
        <p class="warning">This run differs from the one that was judged. {difference}</p>
      )}
      {!recording.printed && <p class="warning">{MIXED_PRINTING}</p>}
      <KeptSteps recording={recording} stepping={stepping} />
    </>
  );

  return (
    <Stage
      player={player}
      tools={tools}
      picture={(position) => panesAt(Math.round(position))}
      summary={
        recording.skipped > 0 ? 'The steps before this were not kept.' : 'No line has run yet.'
      }
      caption={caption}
      stepping={(direction) => <Strides player={player} trace={trace} direction={direction} />}
    />
  );
}
