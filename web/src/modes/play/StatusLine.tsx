// The line over a game: which puzzle this is, what there is to beat, and the clock.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pluralised } from '../../wording.ts';
import type { PlayProps } from './context.ts';
import type { Game } from './game.ts';
import { asClock, describeScore } from './wording.ts';

const TICK_MS = 250;

function Clock({ game }: { readonly game: Game }): JSX.Element {
  const [, setSeconds] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setSeconds(game.score.seconds), TICK_MS);
    return () => clearInterval(ticking);
  }, [game]);

  const { seconds, hints } = game.score;
  return (
    <span class="clock" role="timer" aria-label="Time and hints">
      {hints > 0 && `${pluralised(hints, 'hint')} · `}
      {asClock(seconds)}
    </span>
  );
}

function headingOf({ context, games }: PlayProps): string {
  const { level, toBeat } = context.terms.current.value ?? {};
  if (toBeat) {
    return `Beat your friend: ${describeScore(toBeat)}`;
  }
  if (games.daily.isTodays(context.document.input.value)) {
    const date = new Date().toLocaleDateString('en', { month: 'long', day: 'numeric' });
    return `Puzzle of the day, ${date}`;
  }
  return level ? `Level: ${level}` : 'Your puzzle';
}

export function StatusLine(props: PlayProps): JSX.Element {
  return (
    <p class="status-line">
      <strong>
        {headingOf(props)}
        {props.game.sawAnswer.value && ' (answer seen)'}
      </strong>
      {props.games.canGoBack && (
        <button type="button" class="way-back" onClick={() => props.games.goBack()}>
          Back to your last game
        </button>
      )}
      {props.game.state && <Clock game={props.game} />}
    </p>
  );
}
