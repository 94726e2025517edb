// The frame of every Watch view: a picture, the code with its running line, the call stack, one
// sentence and the controls, all in view together.
import { mdiScriptTextOutline } from '@mdi/js';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { Choices } from '../../controls/Choices.tsx';
import type { Size } from '../../controls/hooks.ts';
import { useWidth } from '../../controls/hooks.ts';
import { Figure } from '../../picture/Figure.tsx';
import { Stage } from '../../picture/Stage.tsx';
import { pluralised, withCommas } from '../../wording.ts';
import { NamedMistake } from '../NamedMistake.tsx';
import { Breakage, BreakIt, differenceSentence } from './BreakIt.tsx';
import { CodeAndStack } from './CodeAndStack.tsx';
import { type CodeTrace, type Frame, stackAfter } from './call-stack.ts';
import type { Method, WatchContext } from './context.ts';
import { type Flaw, withFlaw } from './flaw.ts';
import { Strides } from './Strides.tsx';
import './lesson.css';

/** Narrower than this, the names of the methods have no room for their counts. */
const WIDTH_FOR_COUNTS = 900;
const NO_TRACE = { steps: [], places: [], calls: [], total: 0, finished: true };

interface Trace<Step> extends CodeTrace {
  readonly steps: readonly Step[];
  readonly total: number;
  readonly finished: boolean;
}

interface LessonProps<Step extends { readonly event: string }> {
  readonly context: WatchContext;
  readonly trace: Trace<Step> | undefined;
  readonly methods: readonly [Method<Step['event']>, ...Array<Method<Step['event']>>];
  readonly flaws: readonly Flaw[];
  /** `frame` is the running call. */
  readonly narrate: (step: Step, frame: Frame, index: number) => string;
  /** `position` counts the steps that are done, with a fraction while one is under way. */
  readonly picture: (position: number, size: Size) => ComponentChildren;
  readonly tools?: ComponentChildren;
  /** Goes under the controls. */
  readonly children?: ComponentChildren;
}

function countSteps({ total, finished }: Pick<Trace<unknown>, 'total' | 'finished'>): string {
  return `${finished ? '' : 'over '}${pluralised(total, 'step')}`;
}

function CutShort({ trace }: { readonly trace: Trace<unknown> }): JSX.Element | null {
  const { steps, total, finished } = trace;
  if (finished && total === steps.length) {
    return null;
  }
  return (
    <p class="warning">
      Only the first {withCommas(steps.length)} steps can be watched.{' '}
      {total > steps.length
        ? `The whole run takes ${countSteps(trace)}.`
        : 'After that, the recursion goes too deep for a browser.'}
    </p>
  );
}

/** On a small screen the lesson fills the window, and so must be scrolled to. */
function bringIntoView(lesson: Element | null): void {
  const below =
    (lesson?.querySelector('.stage')?.getBoundingClientRect().bottom ?? 0) - innerHeight;
  if (below > 0 && !document.activeElement?.closest('.text-box')) {
    scrollBy(0, below + 4);
  }
}

export function Lesson<Step extends { readonly event: string }>(
  props: LessonProps<Step>,
): JSX.Element {
  const { context, methods, flaws, narrate, picture } = props;
  const { player, traces, breaking } = context;
  const trace: Trace<Step> = props.trace ?? NO_TRACE;
  const taught = methods[traces.method.value] ?? methods[0];
  const flaw = flaws.find(({ mistake }) => mistake === breaking.played.value);
  const method = useMemo(() => (flaw ? withFlaw(taught, flaw) : taught), [taught, flaw]);
  const exposed = breaking.current.value;
  const asPseudocode = traces.asPseudocode.value;

  const [lesson, width] = useWidth();
  const isWide = width >= WIDTH_FOR_COUNTS;
  useEffect(() => bringIntoView(lesson.current), [exposed]);

  // An animation draws each step many times.
  const stackAt = useMemo(() => {
    let last = { done: 0, stack: stackAfter(trace, 0) };
    return (done: number): readonly Frame[] => {
      last = last.done === done ? last : { done, stack: stackAfter(trace, done) };
      return last.stack;
    };
  }, [trace]);

  const caption = (done: number): ComponentChildren => {
    const step = trace.steps[done - 1];
    const [frame] = stackAt(done);
    return (
      step &&
      frame && (
        <span>
          {flaw?.says?.[step.event] ?? narrate(step, frame, done - 1)}
          {exposed && breaking.differsAt(done) && <mark> {differenceSentence(exposed, flaw)}</mark>}
        </span>
      )
    );
  };

  const choices = methods.map(({ name }, value) => {
    const run = traces.byMethod.value[value];
    return { value, label: run && isWide ? `${name}: ${countSteps(run)}` : name };
  });
  const tools = (
    <>
      {methods.length > 1 && (
        <Choices
          label="Algorithm"
          choices={choices}
          chosen={traces.method.value}
          onChoose={(value) => context.setMode('watch', value)}
        />
      )}
      {props.tools}
      <BreakIt context={context} flaws={flaws} />
      <span class="spacer" />
      {isWide && !asPseudocode && <code class="muted">{method.file}</code>}
      <Button
        label="Pseudocode"
        icon={mdiScriptTextOutline}
        text="wide"
        pressed={asPseudocode}
        onClick={() => traces.showPseudocode(!asPseudocode)}
      />
      {exposed && <Breakage context={context} exposed={exposed} />}
    </>
  );

  return (
    <div class="lesson" ref={lesson}>
      <Stage
        player={player}
        tools={tools}
        picture={(position) => (
          <>
            <Figure>{(size) => picture(position, size)}</Figure>
            <CodeAndStack
              method={method}
              steps={trace.steps}
              stack={stackAt(Math.round(position))}
              asPseudocode={asPseudocode}
              firstLine={trace.places[0]?.line ?? 1}
            />
          </>
        )}
        summary={method.opening}
        caption={caption}
        stepping={(direction) => <Strides player={player} trace={trace} direction={direction} />}
      />
      <div class="lesson-notes">
        <CutShort trace={trace} />
        {exposed && (
          <NamedMistake mistake={{ ...exposed.mistake, name: `${exposed.mistake.label}.` }} />
        )}
        {props.children}
      </div>
    </div>
  );
}
