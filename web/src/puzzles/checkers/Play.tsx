import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import type { Cell } from '../../engine/api.ts';
import type { PlayProps } from '../../modes/play/context.ts';
import { GameShell } from '../../modes/play/GameShell.tsx';
import { gamesBy } from '../../modes/play/games.ts';
import { Board } from '../../picture/board/Board.tsx';
import type { Gesture } from '../../picture/board/board-props.ts';
import { at, indexOf, type Rows } from '../../picture/board/rows.ts';
import { type Scene, type Shape, sameCell } from '../../picture/board/scene.ts';
import { badge, centreOf, circle } from '../../picture/board/shapes.ts';
import { outlook, rulesFor, type State } from './game.ts';
import { UNUSED } from './pieces.ts';
import { Route, routeScene } from './scene.ts';

export const newGames = gamesBy<'checkers'>(rulesFor);

function marks({ chain, choices, hinted, ending }: State): Shape[] {
  const radius = chain.length === 0 ? 0.45 : 0.3;
  const rings = choices.map((cell) =>
    circle(centreOf(cell), radius, { stroke: 'good', width: 0.08 }),
  );
  const above = hinted && { x: hinted.column + 0.5, y: hinted.row + 0.1 };
  const tag = above ? badge(above, 'hint', { fill: 'good' }, { fill: 'surface' }, 1.4) : [];
  return ending ? [] : [...rings, ...tag];
}

/** A finger is wider than a square, so an unused square stands for the one choice beside it. */
function aimedAt(squares: Rows, cell: Cell, choices: readonly Cell[]): Cell {
  const [only, another] = choices.filter(
    ({ row, column }) => Math.abs(row - cell.row) + Math.abs(column - cell.column) === 1,
  );
  return at(squares, cell) === UNUSED && only && !another ? only : cell;
}

export function View(props: PlayProps<'checkers', State, Cell>): JSX.Element {
  const { context, shown, game } = props;
  const { player } = context;
  const { squares } = shown;
  const chain = game.state?.chain;
  const route = useMemo(() => {
    const stops = (chain ?? []).map((cell) => indexOf(squares, cell));
    return new Route(squares, stops);
  }, [squares, chain]);

  const press = async (cell: Cell): Promise<void> => {
    let before: State | undefined;
    await game.moveBy((state) => {
      before = state;
      const isOnKing = sameCell(cell, state.chain.at(-1));
      return isOnKing ? undefined : aimedAt(squares, cell, state.choices);
    });
    const jumps = (game.state?.chain.length ?? 0) - 1;
    if (before && game.state !== before && jumps > 0) {
      player.glide(jumps - 1, jumps);
    }
  };

  /** A king may be dragged to its landing, too. */
  const pressOrDrag = (cell: Cell): Gesture => {
    press(cell);
    return { release: (end) => end && !sameCell(end, cell) && press(end) };
  };

  const sceneFor = (state: State): Scene => {
    // The player runs only during the latest jump.
    const clock = player.movedTo.value ?? 0;
    const position = Math.ceil(clock) === route.jumps ? clock : route.jumps;
    const scene = routeScene(route, position, { over: () => marks(state) });
    const isChoice = (cell: Cell): boolean =>
      state.choices.some((choice) => sameCell(choice, cell));
    const remark = state.chain.length === 0 ? ', can be picked' : ', legal landing';
    return {
      ...scene,
      describe: (cell) => scene.describe(cell) + (isChoice(cell) ? remark : ''),
    };
  };

  return (
    <GameShell
      {...props}
      picture={(state) => (
        <Board scene={sceneFor(state)} drags="play" goTo={state.hinted} onPress={pressOrDrag} />
      )}
      actions={<Button label="Can I still win?" onClick={() => game.hint(outlook)} />}
    />
  );
}
