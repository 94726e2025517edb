// The frame of every Play view: new puzzles, a hint, giving up, and the celebration.
import { mdiFlagOutline, mdiLightbulbOnOutline } from '@mdi/js';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { Stage } from '../../picture/Stage.tsx';
import type { Game, GameState, Move } from '../../session/game.ts';
import type { Workspace } from '../../session/workspace.ts';
import { NewPuzzle } from './NewPuzzle.tsx';
import './game.css';

function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 24 }, (_, piece) => (
        <i key={piece} style={{ '--piece': piece, '--reach': 0.5 + ((piece * 7) % 5) / 8 }} />
      ))}
    </div>
  );
}

interface GameShellProps<State extends GameState> {
  readonly workspace: Workspace;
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

export function GameShell<State extends GameState>(props: GameShellProps<State>): JSX.Element {
  const { workspace, game } = props;
  const { state } = game;
  const refusal = game.refusal.value;
  const over = state === undefined || state.ending !== undefined;
  const giveUp = (): Promise<void> =>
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
        player={workspace.player}
        tools={workspace.engine.supplies('deal') && <NewPuzzle games={workspace.games} />}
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
