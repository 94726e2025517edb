import { mdiChartLine } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import flaws from '../../../../core/puzzles/checkers/flaws.json' with { type: 'json' };
import { Button } from '../../controls/Button.tsx';
import type { Size } from '../../controls/hooks.ts';
import { useLoaded } from '../../controls/loading.ts';
import type { CheckersRace } from '../../engine/api.ts';
import type { WatchProps } from '../../modes/watch/context.ts';
import { Lesson } from '../../modes/watch/Lesson.tsx';
import { Board } from '../../picture/board/Board.tsx';
import type { CaseProps } from '../../session/analysis.ts';
import { LessonBoard } from './LessonBoard.tsx';
import { narrate, SEARCH, TRAIL } from './lesson-text.ts';
import { RacePlot } from './RacePlot.tsx';
import { SearchTree } from './SearchTree.tsx';
import { Route, routeScene } from './scene.ts';
import { treeOf } from './search-tree.ts';

export const METHODS = [SEARCH, TRAIL] as const;

/** The traps on which the two algorithms differ the most. */
const CONTRASTS = [
  { trap: 'through-its-own-square', label: 'Through its own square' },
  { trap: 'millions-of-steps', label: 'Millions of steps' },
];

/** The tree gets at least this share of the picture's width. */
const TREE_SHARE = 0.32;
const GAP = 8;

export function Question({ shown }: CaseProps<'checkers'>): JSX.Element {
  return <Board scene={routeScene(new Route(shown.squares, []), 0)} />;
}

export function View({ context, shown }: WatchProps<'checkers'>): JSX.Element {
  const { traces, examples, breaking, engine, player } = context;
  const isTrail = METHODS[traces.method.value] === TRAIL;
  const trace = traces.current.value;
  const steps = useMemo(() => trace?.steps ?? [], [trace]);
  const nodes = useMemo(() => treeOf(steps), [steps]);

  const [showsPlot, setShowsPlot] = useState(false);
  const races = useLoaded(async () => (showsPlot ? engine.act('races', null) : []), [showsPlot]);
  // The plot covers the board, so it is closed when the player moves.
  useEffect(() => player.movedTo.subscribe(() => setShowsPlot(false)), [player, trace]);

  const openRace = ({ board, checkers }: CheckersRace): void => {
    examples.open(`${board.squares.length}\n${board.squares.join('\n')}\n`, `${checkers} checkers`);
  };

  const picture = (position: number, size: Size): JSX.Element => {
    if (showsPlot) {
      return <RacePlot races={races ?? []} size={size} />;
    }
    const side = isTrail ? size.width : Math.min(size.height, (1 - TREE_SHARE) * size.width);
    return (
      <>
        <div style={{ flex: 'none', width: side }}>
          <LessonBoard
            context={context}
            squares={shown.squares}
            steps={steps}
            position={position}
            withGraph={isTrail}
            mistake={breaking.played.value}
          />
        </div>
        {!isTrail && (
          <SearchTree
            nodes={nodes}
            done={Math.round(position)}
            size={{ width: size.width - side - GAP, height: size.height }}
          />
        )}
      </>
    );
  };

  return (
    <Lesson
      context={context}
      trace={trace}
      methods={METHODS}
      flaws={flaws}
      narrate={(step, _frame, index) => narrate(steps, step, index)}
      picture={picture}
      tools={
        <Button
          label="Plot"
          icon={mdiChartLine}
          text="wide"
          pressed={showsPlot}
          onClick={() => setShowsPlot(!showsPlot)}
        />
      }
    >
      <div class="toolbar centred editing">
        <span class="muted">
          {showsPlot ? "Watch the plot's board of" : 'Boards to compare them on:'}
        </span>
        {showsPlot
          ? races?.map((race) => (
              <Button
                key={race.checkers}
                label={`${race.checkers} checkers`}
                onClick={() => openRace(race)}
              />
            ))
          : CONTRASTS.map(({ trap, label }) => (
              <Button key={trap} label={label} onClick={() => examples.openTrap(trap)} />
            ))}
      </div>
    </Lesson>
  );
}
