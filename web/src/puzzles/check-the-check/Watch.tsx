import type { JSX } from 'preact';
import flaws from '../../../../core/puzzles/check-the-check/flaws.json' with { type: 'json' };
import type { TraceOf } from '../../engine/api.ts';
import { stackAfter } from '../../modes/watch/call-stack.ts';
import type { WatchProps } from '../../modes/watch/context.ts';
import { Lesson } from '../../modes/watch/Lesson.tsx';
import { Board } from '../../picture/board/Board.tsx';
import type { CaseProps } from '../../session/analysis.ts';
import { checksLayer, heldLayer } from './layers.ts';
import { narrate, RECURSION } from './lesson-text.ts';
import { pathsLayer } from './paths.ts';
import { type Layer, positionScene } from './scene.ts';

export const METHODS = [RECURSION] as const;

function layersAfter(trace: TraceOf<'check-the-check'>, done: number): Layer[] {
  const taken = trace.steps.slice(0, done);
  const checks = taken
    .filter(({ event }) => event === 'check')
    .map(({ from, square }) => ({ from, king: square, blocker: null }));

  const open = stackAfter(trace, done)
    .flatMap(({ since }) => trace.steps[since] ?? [])
    .reverse();
  const piece = open.find(({ event }) => event === 'piece');
  if (piece === undefined) {
    return [checksLayer(checks)];
  }
  return [
    heldLayer(piece.from, 'being asked'),
    pathsLayer(piece.from, taken.slice(taken.indexOf(piece)), open),
    checksLayer(checks),
  ];
}

export function Question({ shown }: CaseProps<'check-the-check'>): JSX.Element {
  return <Board scene={positionScene(shown.squares)} />;
}

export function View({ context, shown }: WatchProps<'check-the-check'>): JSX.Element {
  const trace = context.traces.current.value;

  const picture = (position: number): JSX.Element => {
    const layers = trace ? layersAfter(trace, Math.round(position)) : [];
    return <Board scene={positionScene(shown.squares, layers)} />;
  };

  return (
    <Lesson
      context={context}
      trace={trace}
      methods={METHODS}
      flaws={flaws}
      narrate={(step, frame) => narrate(shown.squares, trace?.answer ?? '', step, frame)}
      picture={picture}
    />
  );
}
