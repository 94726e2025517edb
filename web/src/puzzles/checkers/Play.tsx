import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import type { Cell } from '../../engine/api.ts';
import { GameShell } from '../../modes/play/GameShell.tsx';
import { Board } from '../../picture/board/Board.tsx';
import type { Gesture } from '../../picture/board/board-props.ts';
import { indexOf } from '../../picture/board/rows.ts';
import { type Scene, type Shape, sameCell } from '../../picture/board/scene.ts';
import { badge, centreOf, circle } from '../../picture/board/shapes.ts';
import type { PlayProps } from '../../session/puzzle-page.ts';
import { advance, reveal, type State, withHint, withOutlook } from './game.ts';
import { Route, routeScene } from './scene.ts';

export { start } from './game.ts';

function marks({ chain, choices, hint, hinted, ending }: State): Shape[] {
  const radius = chain.length === 0 ? 0.45 : 0.24;
  const rings = choices.map((cell) =>
    circle(centreOf(cell), radius, { stroke: 'good', width: 0.08 }),
  );
  const tag =
    hinted && hint
      ? badge(
          { x: hint.column + 0.5, y: hint.row + 0.1 },
          'hint',
          { fill: 'good' },
          { fill: 'surface' },
        )
      : [];
  return ending ? [] : [...rings, ...tag];
}

export function View(props: PlayProps<'checkers', State>): JSX.Element {
  const { workspace, shown, game } = props;
  const { player } = workspace;
  const { squares } = shown;
  const chain = game.state?.chain;
  const route = useMemo(() => {
    const stops = (chain ?? []).map((cell) => indexOf(squares, cell));
    return new Route(squares, stops);
  }, [squares, chain]);

  const press = (cell: Cell): Promise<void> =>
    game.move(async (state) => {
      const next = await advance(props, state, cell);
      const jumps = next.chain.length - 1;
      player.seek(null);
      if (jumps > 0) {
        player.glide(jumps - 1, jumps);
      }
      return next;
    });

  /** A king may be dragged to its landing, too. */
  const pressOrDrag = (cell: Cell): Gesture => {
    if (!sameCell(cell, game.state?.chain.at(-1))) {
      press(cell);
    }
    return { release: (end) => end && !sameCell(end, cell) && press(end) };
  };

  const sceneFor = (state: State): Scene => {
    // The player runs only during the latest jump.
    const clock = player.movedTo.value ?? 0;
    const position = clock % 1 > 0 ? Math.min(clock, route.jumps) : route.jumps;
    const scene = routeScene(route, position, { over: () => marks(state) });
    const isChoice = (cell: Cell): boolean =>
      state.choices.some((choice) => sameCell(choice, cell));
    const remark = state.chain.length === 0 ? ', can be picked' : ', legal landing';
    return { ...scene, describe: (cell) => scene.describe(cell) + (isChoice(cell) ? remark : '') };
  };

  return (
    <GameShell
      workspace={workspace}
      game={game}
      picture={(state) => <Board scene={sceneFor(state)} drags="play" onPress={pressOrDrag} />}
      onHint={() => game.amend(withHint)}
      reveal={() => {
        player.seek(null);
        return reveal(props);
      }}
      actions={<Button label="Can I still win?" onClick={() => game.amend(withOutlook)} />}
    />
  );
}
