// The frame of every Play view: new puzzles, a hint, giving up, and the celebration.
import { mdiDiceMultipleOutline, mdiFlagOutline, mdiLightbulbOnOutline } from '@mdi/js';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { LEVELS, type Level, type PuzzleId, randomSeed, toText } from '../../engine/api.ts';
import { Stage } from '../../picture/Stage.tsx';
import { Game, type GameState, type Move } from '../../session/game.ts';
import type { Workspace } from '../../session/workspace.ts';
import './game.css';

/** By answer and case, so that a game outlives a look at another tab or case. */
const games = new WeakMap<object, Game<GameState>[]>();

export function useGame<Id extends PuzzleId, State extends GameState>(
  workspace: Workspace<Id>,
  start: () => Promise<State>,
): Game<State> {
  const answer = workspace.analysis.answer.value ?? {};
  const index = workspace.analysis.shown.value?.index ?? 0;
  const byCase = games.get(answer) ?? [];
  const game = byCase[index] ?? new Game<GameState>(start);
  byCase[index] = game;
  games.set(answer, byCase);
  useLayoutEffect(() => {
    workspace.game.value = game;
    return () => {
      workspace.game.value = null;
    };
  }, [workspace, game]);
  return game as unknown as Game<State>;
}

function NewPuzzle<Id extends PuzzleId>({
  workspace,
}: {
  readonly workspace: Workspace<Id>;
}): JSX.Element {
  const { puzzle, engine, level, autosave, notices } = workspace;
  const deal = async (): Promise<void> => {
    const request = { puzzle, seed: randomSeed(), kind: 'random', level: level.value } as const;
    const generated = await engine.call('generate', request);
    if (generated.ok) {
      // As with a link, the user's own work stays as it is.
      autosave.visit({ input: toText(generated.input), output: '' });
    } else {
      notices.say(generated.error.message);
    }
  };

  return (
    <>
      <Button label="New puzzle" icon={mdiDiceMultipleOutline} onClick={deal} />
      <span class="muted" aria-hidden="true">
        at level
      </span>
      <select
        aria-label="Level"
        value={level.value}
        onChange={(event) => {
          level.value = event.currentTarget.value as Level;
          deal();
        }}
      >
        {LEVELS.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </>
  );
}

function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 24 }, (_, piece) => (
        <i key={piece} style={{ '--piece': piece, '--reach': 0.5 + ((piece * 7) % 5) / 8 }} />
      ))}
    </div>
  );
}

interface GameShellProps<Id extends PuzzleId, State extends GameState> {
  readonly workspace: Workspace<Id>;
  readonly game: Game<State>;
  readonly picture: (state: State) => ComponentChildren;
  /** Gives away one step, and no more. */
  readonly onHint: () => void;
  /** The position with the answer shown. */
  readonly reveal: Move<State>;
  /** The game's own buttons. */
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function GameShell<Id extends PuzzleId, State extends GameState>(
  props: GameShellProps<Id, State>,
): JSX.Element {
  const { workspace, game } = props;
  const { state } = game;
  const refusal = game.refusal.value;
  const over = state === undefined || state.ending !== undefined;
  const giveUp = (): void =>
    game.move(async (now) => ({ ...(await props.reveal(now)), ending: 'gave up' }));

  const summary = (
    <span>
      {state?.ending === 'won' && <strong class="solved">Solved! </strong>}
      {state && (refusal ?? state.message)}
    </span>
  );

  return (
    <div class="game">
      <Stage
        workspace={workspace}
        tools={<NewPuzzle workspace={workspace} />}
        picture={() =>
          state ? (
            props.picture(state)
          ) : (
            <div class="placeholder">{refusal && <p>{refusal} Try a new puzzle.</p>}</div>
          )
        }
        summary={summary}
      >
        <div class="toolbar centred">
          {!over && props.actions}
          <Button
            label="Hint"
            icon={mdiLightbulbOnOutline}
            disabled={over}
            onClick={props.onHint}
          />
          <Button label="Give up" icon={mdiFlagOutline} disabled={over} onClick={giveUp} />
        </div>
        {props.children}
      </Stage>
      {state?.ending === 'won' && <Confetti />}
    </div>
  );
}
