import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import type { Cell, CheckersStanding } from '../../engine/api.ts';
import { GameShell, useGame } from '../../modes/play/GameShell.tsx';
import { Board } from '../../picture/board/Board.tsx';
import type { Gesture } from '../../picture/board/board-props.ts';
import { cellAt, indexOf, nameOf } from '../../picture/board/rows.ts';
import { type Scene, type Shape, sameCell } from '../../picture/board/scene.ts';
import { badge, centreOf, circle } from '../../picture/board/shapes.ts';
import { Refused } from '../../session/editor.ts';
import type { GameState } from '../../session/game.ts';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { pluralised } from '../../wording.ts';
import { Route, routeScene } from './scene.ts';

interface State extends GameState, CheckersStanding {
  readonly chain: readonly Cell[];
  readonly hinted?: boolean;
}

function messageFor(chain: readonly Cell[], { left, choices }: CheckersStanding): string {
  if (chain.length === 0) {
    return `Pick a king, and take ${pluralised(left, 'checker')} in one chain of jumps.`;
  }
  if (left === 0) {
    return `You took every checker in ${pluralised(chain.length - 1, 'jump')}.`;
  }
  if (choices.length === 0) {
    const wayOut = chain.length === 1 ? 'Pick another.' : 'Undo, and try another way.';
    return `This king has no jump left, and ${pluralised(left, 'checker')} to go. ${wayOut}`;
  }
  return `Press a ring to jump there. ${pluralised(left, 'checker')} to go.`;
}

function whyLost({ chain, lostAt }: State): string {
  const [from, to] = lostAt === null ? [] : [chain[lostAt - 1], chain[lostAt]];
  return from && to
    ? `jump ${lostAt}, from ${nameOf(from)} to ${nameOf(to)}, lost it. Undo back to before it.`
    : 'this king could never win. Try another.';
}

function outlook(state: State): string {
  return state.lostAt === null ? 'Yes: from here you can still win.' : `No: ${whyLost(state)}`;
}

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

export default function Play({ workspace, shown, evidence }: CaseProps<'checkers'>): JSX.Element {
  const { editor, player } = workspace;
  const { squares } = shown;

  const after = async (chain: readonly Cell[]): Promise<State> => {
    const standing = await editor.act('assess', { board: shown, chain });
    const won = chain.length > 0 && standing.left === 0;
    return {
      ...standing,
      chain,
      message: messageFor(chain, standing),
      ending: won ? 'won' : undefined,
    };
  };

  const game = useGame(workspace, async () => {
    if (evidence.obstacle !== null) {
      throw new Refused('No king can win on this board.');
    }
    return after([]);
  });
  const chain = game.state?.chain;
  const route = useMemo(
    () =>
      new Route(
        squares,
        (chain ?? []).map((cell) => indexOf(squares, cell)),
      ),
    [squares, chain],
  );

  const press = (cell: Cell): void =>
    game.move(async (state) => {
      // Until the first jump, another king may be picked instead.
      const picked =
        state.chain.length < 2 ? await after([cell]).catch(() => undefined) : undefined;
      const next = picked ?? (await after([...state.chain, cell]));
      const jumps = next.chain.length - 1;
      player.seek(null);
      if (jumps > 0) {
        player.step(jumps - 1, 1, jumps);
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
    const clock = player.position.value ?? 0;
    const position = clock % 1 > 0 ? Math.min(clock, route.jumps) : route.jumps;
    const scene = routeScene(route, position, { over: () => marks(state) });
    const isChoice = (cell: Cell): boolean =>
      state.choices.some((choice) => sameCell(choice, cell));
    const remark = state.chain.length === 0 ? ', can be picked' : ', legal landing';
    return { ...scene, describe: (cell) => scene.describe(cell) + (isChoice(cell) ? remark : '') };
  };

  const hint = (state: State): State => {
    const advice = state.chain.length === 0 ? 'Start with the king on' : 'Jump to';
    return {
      ...state,
      hinted: true,
      message: state.hint
        ? `${advice} ${nameOf(state.hint)}.`
        : `No hint can help: ${whyLost(state)}`,
    };
  };

  return (
    <GameShell
      workspace={workspace}
      game={game}
      picture={(state) => <Board scene={sceneFor(state)} onPress={pressOrDrag} />}
      onHint={() => game.amend(hint)}
      reveal={async () => {
        player.seek(null);
        const solved = await after(Array.from(evidence.chain, (index) => cellAt(squares, index)));
        return { ...solved, message: evidence.summary };
      }}
      actions={
        <Button
          label="Can I still win?"
          onClick={() => game.amend((state) => ({ ...state, message: outlook(state) }))}
        />
      }
    />
  );
}
