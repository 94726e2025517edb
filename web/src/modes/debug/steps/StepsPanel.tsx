// The place where a run's steps are shown, under Debug's other panels.
import { mdiClose, mdiDebugStepInto } from '@mdi/js';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, IconButton } from '../../../controls/Button.tsx';
import { copy, wholeAddress } from '../../../controls/clipboard.ts';
import { withCommas } from '../../../wording.ts';
import '../../watch/lesson.css';
import type { DebugContext } from '../context.ts';
import type { Debugging } from '../debugging.ts';
import { RecordingView } from './RecordingView.tsx';
import { STEP_THROUGH } from './StepButton.tsx';
import type { Stepping, Subject } from './stepping.ts';
import './steps.css';

const NO_LINK = 'A link cannot hold all of this program, its input and its problem.';

async function share(context: DebugContext, stepping: Stepping, subject: Subject): Promise<void> {
  stepping.player.pause();
  const { code, rules, evidence } = subject;
  const making = context.linkToStep(
    { ...code, rules },
    { input: evidence.input, step: stepping.step },
  );
  const address = making.then((fragment) => fragment && wholeAddress(fragment));
  await copy(address, context.notices, `Link copied. It holds ${context.stepLinkHolds}.`);
  if ((await address) === null) {
    context.notices.say(NO_LINK);
  }
}

function OpenSteps(props: {
  readonly context: DebugContext;
  readonly stepping: Stepping;
  readonly subject: Subject;
}): JSX.Element {
  const { context, stepping, subject } = props;
  const recorded = stepping.recorded.value;
  const panel = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    return () => opener?.isConnected && !stepping.isOpen.peek() && opener.focus();
  }, []);
  useLayoutEffect(() => {
    panel.current?.querySelector<HTMLElement>('[type="range"]')?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'nearest' });
  }, [recorded, stepping.presses.value]);

  const title = <h2>Your program, step by step</h2>;
  const closeButton = (
    <IconButton label="Close the steps" icon={mdiClose} onClick={() => stepping.close()} />
  );
  return (
    <section
      ref={panel}
      class="card lesson steps-panel"
      aria-label="Your program, step by step"
      onKeyDown={({ key }) => key === 'Escape' && stepping.close()}
    >
      {recorded?.phase === 'ready' ? (
        <RecordingView
          {...{ stepping, subject, title, closeButton }}
          run={recorded.run}
          isOutdated={subject.code.source !== context.program.source.value}
          onShare={() => share(context, stepping, subject)}
        />
      ) : (
        <div class="stage">
          <div class="toolbar">
            {title}
            {closeButton}
          </div>
          {recorded?.phase === 'failed' ? (
            <p class="warning">The run could not be recorded. {recorded.reason}</p>
          ) : (
            <div class="debug-progress">
              <h3>Recording the run…</h3>
              <progress aria-label="Recording the run" />
            </div>
          )}
        </div>
      )}
    </section>
  );
}

interface StepsProps {
  readonly debugging: Debugging;
}

export function StepsPanel({ debugging }: StepsProps): JSX.Element | null {
  const stepping = debugging.openSteps.value;
  const subject = stepping?.subject.value;
  return stepping && subject ? (
    <OpenSteps key={stepping} context={debugging.context} stepping={stepping} subject={subject} />
  ) : null;
}

/** A program from a link runs nothing before a press. */
export function LinkedStep({ debugging }: StepsProps): JSX.Element | null {
  const linked = debugging.linkedStep.value;
  return (
    linked && (
      <div class="card linked-step">
        <p>This link opens at step {withCommas(linked.step)} of this program's run.</p>
        <Button
          label={STEP_THROUGH}
          icon={mdiDebugStepInto}
          primary
          onClick={() => debugging.goToLinkedStep()}
        />
      </div>
    )
  );
}
