// The frame of every Play view: the clock, a hint, the ending, and the way to more puzzles.
import { mdiFlagOutline, mdiLightbulbOnOutline, mdiRestart } from '@mdi/js';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { Stage } from '../../picture/Stage.tsx';
import { AskFirst } from './AskFirst.tsx';
import type { PlayProps } from './context.ts';
import { describeWin, Ending } from './Ending.tsx';
import type { Game } from './game.ts';
import { MorePuzzles } from './MorePuzzles.tsx';
import type { GameState } from './rules.ts';
import { StatusLine } from './StatusLine.tsx';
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

/** A page is also hidden just before a reload, which is when the clock gets saved. */
function useInView(game: Game): void {
  useEffect(() => {
    const follow = (): void => game.setInView(!document.hidden);
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      game.setInView(false);
    };
  }, [game]);
}

interface GameShellProps<State extends GameState> extends PlayProps {
  readonly game: Game<State>;
  readonly picture: (state: State) => ComponentChildren;
  /** The game's own buttons. */
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

function Summary(props: PlayProps): JSX.Element {
  const { state, refusal } = props.game;
  if (state?.ending !== 'won') {
    return <span>{state && (refusal.value ?? state.message)}</span>;
  }
  return (
    <>
      <span>
        <strong class="solved">Solved! </strong>
        {state.message}
      </span>{' '}
      <strong>{describeWin(props)}</strong>
    </>
  );
}

export function GameShell<State extends GameState>(props: GameShellProps<State>): JSX.Element {
  const { context, games, game } = props;
  const { state } = game;
  const refusal = game.refusal.value;
  const [isAsking, setAsking] = useState(false);
  useInView(game);

  // Beside a game's own button, a phone has room only for icons.
  const text = props.actions ? 'wide' : 'always';
  const whileRunning = (
    <>
      {props.actions}
      <Button label="Hint" icon={mdiLightbulbOnOutline} onClick={() => game.hint()} />
      <Button
        label="Restart"
        icon={mdiRestart}
        text={text}
        disabled={!game.canUndo}
        onClick={() => game.restart()}
      />
      <Button
        label="Give up"
        icon={mdiFlagOutline}
        text={text}
        onClick={() => (game.sawAnswer.value ? game.giveUp() : setAsking(true))}
      />
    </>
  );

  return (
    <div class="game">
      <Stage
        player={context.player}
        tools={<StatusLine {...props} />}
        picture={() =>
          state ? (
            props.picture(state)
          ) : (
            <div class="placeholder">{refusal && <p>{refusal} Try a new puzzle.</p>}</div>
          )
        }
        summary={<Summary {...props} />}
      >
        <div class="game-buttons">
          <div class="toolbar">
            {game.isRunning && whileRunning}
            {state?.ending && <Ending {...props} />}
          </div>
          {context.engine.supplies('deal') && <MorePuzzles games={games} />}
        </div>
        {props.children}
      </Stage>
      {isAsking && (
        <AskFirst
          pressed="Give up"
          onConfirm={() => game.giveUp()}
          onClose={() => setAsking(false)}
        />
      )}
      {state?.ending === 'won' && <Confetti />}
    </div>
  );
}
