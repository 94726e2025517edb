// What a finished game leads on to.
import { mdiArrowRight, mdiRestart, mdiShareVariantOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { shareOrCopy } from '../../controls/clipboard.ts';
import { useLoaded } from '../../controls/loading.ts';
import type { PlayProps } from './context.ts';
import { compareScores, describeScore, describeStreak } from './wording.ts';

/** The sentences that follow "Solved!". */
export function describeWin({ context, games, game }: PlayProps): string {
  const score = describeScore(game.score);
  if (game.sawAnswer.value) {
    return `${score}, after seeing the answer.`;
  }

  const toBeat = context.terms.current.value?.toBeat;
  const isTodays = games.daily.isTodays(context.document.input.value);
  return [
    `${score}.`,
    ...(toBeat ? [compareScores(game.score, toBeat)] : []),
    ...(isTodays ? [`${describeStreak(games.daily.streak)}.`] : []),
  ].join(' ');
}

function ChallengeButton({ context, game }: PlayProps): JSX.Element | null {
  const { engine, document, terms, notices } = context;
  const { score } = game;
  const caseIndex = document.caseIndex.value;
  const link = {
    puzzle: engine.puzzle,
    input: document.input.value,
    case: caseIndex > 0 ? caseIndex + 1 : undefined,
    mode: 'play',
    level: terms.current.value?.level,
    ...score,
  } as const;
  // A share sheet opens only during the press itself, so the link is made beforehand.
  const fragment = useLoaded((abort) => engine.client.fragmentOf(link, abort), [game]);
  if (fragment === null) {
    return null;
  }

  const address = new URL(location.pathname + fragment, location.href);
  const boast = `I solved this ${engine.facts.title} puzzle in ${describeScore(score)}.`;
  return (
    <Button
      label="Challenge a friend"
      icon={mdiShareVariantOutline}
      disabled={fragment === undefined}
      onClick={() => shareOrCopy(`${boast} Can you beat that? ${address}`, notices)}
    />
  );
}

export function Ending(props: PlayProps): JSX.Element {
  const { games, game } = props;
  const hasScore = game.state?.ending === 'won' && !game.sawAnswer.value;
  return (
    <>
      <Button label="Next" icon={mdiArrowRight} primary onClick={() => games.dealNew()} />
      {hasScore ? (
        <ChallengeButton {...props} />
      ) : (
        <Button label="Restart" icon={mdiRestart} onClick={() => game.restart()} />
      )}
    </>
  );
}
