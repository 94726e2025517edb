// The switches that make a known mistake, and what that mistake does to the answer.
import { mdiClose, mdiHammer, mdiSourceFork } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { useLoaded } from '../../controls/loading.ts';
import { Popover } from '../../controls/Popover.tsx';
import type { Exposed, KnownMistake } from '../../engine/api.ts';
import type { WatchContext } from './context.ts';
import type { Flaw } from './flaw.ts';

interface BreakItProps {
  readonly context: WatchContext;
}

interface SwitchesProps extends BreakItProps {
  readonly flaws: readonly Flaw[];
}

function Switches({
  context,
  flaws,
  onDone,
}: SwitchesProps & { readonly onDone: () => void }): JSX.Element | null {
  const { engine, breaking } = context;
  const reply = useLoaded((abort) => engine.call('mistakes', {}, abort), [engine]);
  if (!reply?.ok) {
    return reply ? <p class="warning">{reply.error.message}</p> : null;
  }

  const toggle = ({ id, label }: KnownMistake): JSX.Element => {
    const isOn = breaking.current.value?.mistake.id === id;
    const flip = (): void => {
      onDone();
      if (isOn) {
        breaking.mend();
      } else {
        breaking.make(id);
      }
    };
    return (
      <button
        key={id}
        type="button"
        class="switch"
        role="switch"
        aria-checked={isOn}
        onClick={flip}
      >
        {label}
      </button>
    );
  };
  return (
    <>
      <p class="muted">
        A switch changes the program, and plays it on a small input that it gets wrong.
      </p>
      {reply.mistakes.filter(({ id }) => flaws.some(({ mistake }) => mistake === id)).map(toggle)}
    </>
  );
}

export function BreakIt(props: SwitchesProps): JSX.Element {
  return (
    <Popover label="Break it" icon={mdiHammer} text="always">
      {(close) => <Switches {...props} onDone={close} />}
    </Popover>
  );
}

/** On one line, with its spacing made visible. */
function Output({ name, text }: { readonly name: string; readonly text: string }): JSX.Element {
  const visible = text.replace(/ (?= |\n|$)|^ /gm, '·').replaceAll('\n', '↵ ');
  return (
    <div>
      <dt>{name}</dt>
      <dd>{visible === '' ? <i>nothing</i> : visible}</dd>
    </div>
  );
}

export function Breakage({
  context,
  exposed,
}: BreakItProps & { readonly exposed: Exposed }): JSX.Element {
  const { breaking, presentation } = context;
  return (
    <section class="breakage" aria-label="The mistake">
      <strong>{exposed.mistake.label}</strong>
      {!presentation.answerHidden.value && (
        <dl>
          <Output name="Right" text={exposed.rightOutput} />
          <Output name="Wrong" text={exposed.wrongOutput} />
        </dl>
      )}
      {breaking.played.value === undefined && <span>These are the right program's steps.</span>}
      {exposed.wrongStep !== null && (
        <Button
          label="Where it goes wrong"
          icon={mdiSourceFork}
          text="wide"
          onClick={() => breaking.goToDifference()}
        />
      )}
      <Button label="Fix it" icon={mdiClose} text="wide" onClick={() => breaking.mend()} />
    </section>
  );
}

/** `flaw` is undefined if the steps are the right program's. */
export function differenceSentence(exposed: Exposed, flaw: Flaw | undefined): string {
  const instead = flaw?.instead ?? exposed.instead;
  return instead === null
    ? 'This mistake is in none of these steps, but in what is read or printed.'
    : `With this mistake, ${instead}`;
}
