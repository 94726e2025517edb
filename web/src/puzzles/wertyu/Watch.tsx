import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import flaws from '../../../../core/puzzles/wertyu/flaws.json' with { type: 'json' };
import type { Size } from '../../controls/hooks.ts';
import type { WertyuStep as Step } from '../../engine/api.ts';
import { charactersIn } from '../../engine/api.ts';
import type { QuestionProps, WatchProps } from '../../modes/watch/context.ts';
import { Lesson } from '../../modes/watch/Lesson.tsx';
import { Fitted } from '../../picture/Figure.tsx';
import { Keyboard } from './Keyboard.tsx';
import { BACKSPACE, layOut, SPACE } from './layout.ts';
import { entryOf, narrate, TABLE } from './lesson-text.ts';
import { Strip } from './Strip.tsx';
import { Strokes } from './strokes.ts';

export const METHODS = [TABLE] as const;

/** The narrow keyboard has taller keys. */
const WIDTHS = { narrow: 420, wide: 560 };

function charactersDone(line: string, taken: readonly Step[]): number {
  const last = taken.findLast(({ event }) => event === 'shifted' || event === 'unchanged');
  return last ? charactersIn(line, last.offset + 1) : 0;
}

interface TablePictureProps extends QuestionProps<'wertyu'> {
  readonly taken: readonly Step[];
}

/** Each key shows its entry in the table, once it has one. */
function TablePicture({ shown, evidence, size, taken }: TablePictureProps): JSX.Element {
  const { keyboard, meant } = evidence;
  const strokes = useMemo(() => new Strokes(shown.line, meant), [shown.line, meant]);
  const layout = layOut(keyboard, size.width < WIDTHS.narrow ? WIDTHS.narrow : WIDTHS.wide);
  const keys = layout.keys.filter(({ value }) => value !== SPACE && value !== BACKSPACE);
  const height = Math.max(...keys.map((key) => key.y + key.height));

  const done = charactersDone(shown.line, taken);
  const entries = taken
    .filter(({ event }) => event === 'stored')
    .map((step) => entryOf(step, keyboard));
  const stroke = taken.at(-1)?.event === 'stored' ? entries.at(-1) : strokes.at(done);
  const notes = new Map(entries.map((entry) => [entry.struck, entry.meant]));

  return (
    <Fitted width={layout.width} height={height} label="The line, and the keys with their entries">
      <g font-family="var(--sans)">
        <Strip layout={layout} strokes={strokes} step={done} highlighted={false} unsolved />
        <Keyboard keys={keys} stroke={stroke} progress={1} notes={notes} />
      </g>
    </Fitted>
  );
}

export function Question(props: QuestionProps<'wertyu'>): JSX.Element {
  return <TablePicture {...props} taken={[]} />;
}

export function View(props: WatchProps<'wertyu'>): JSX.Element {
  const { context, shown, evidence } = props;
  const trace = context.traces.current.value;
  const steps = trace?.steps ?? [];
  // A wrong program reads the line in its own way.
  const meant = context.breaking.played.value && trace ? trace.answer : evidence.meant;
  const strokes = useMemo(() => new Strokes(shown.line, meant), [shown, meant]);

  const picture = (position: number, size: Size): JSX.Element => (
    <TablePicture
      {...props}
      evidence={{ ...evidence, meant }}
      size={size}
      taken={steps.slice(0, Math.round(position))}
    />
  );
  const tell = (step: Step): string =>
    narrate(step, strokes.at(charactersDone(shown.line, [step])), evidence.keyboard);

  return (
    <Lesson
      context={context}
      trace={trace}
      methods={METHODS}
      flaws={flaws}
      narrate={tell}
      picture={picture}
    />
  );
}
