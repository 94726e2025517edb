import type { JSX } from 'preact';
import flaws from '../../../../core/puzzles/jolly-jumpers/flaws.json' with { type: 'json' };
import type { Size } from '../../controls/hooks.ts';
import type { QuestionProps, WatchProps } from '../../modes/watch/context.ts';
import { Lesson } from '../../modes/watch/Lesson.tsx';
import { TileRows } from '../../picture/TileRows.tsx';
import { flagsRows, listRow, listsRows } from './lesson-rows.ts';
import { FLAGS, LISTS, narrate } from './lesson-text.ts';

export const METHODS = [LISTS, FLAGS] as const;

export function Question({ shown, size }: QuestionProps<'jolly-jumpers'>): JSX.Element {
  return <TileRows rows={listRow(shown.values)} size={size} />;
}

export function View({ context, shown }: WatchProps<'jolly-jumpers'>): JSX.Element {
  const { values } = shown;
  const trace = context.traces.current.value;
  const rowsOf = METHODS[context.traces.method.value] === FLAGS ? flagsRows : listsRows;

  const picture = (position: number, size: Size): JSX.Element => {
    const begun = trace?.steps.slice(0, Math.ceil(position)) ?? [];
    return <TileRows rows={rowsOf({ values, begun, share: position % 1 || 1 })} size={size} />;
  };

  return (
    <Lesson
      context={context}
      trace={trace}
      methods={METHODS}
      flaws={flaws}
      narrate={(step, frame) => narrate(values, step, frame)}
      picture={picture}
    />
  );
}
