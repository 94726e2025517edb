import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useEscape } from '../../controls/shortcuts.ts';
import type { Cell, WaldorfDrag } from '../../engine/api.ts';
import type { PlayProps } from '../../modes/play/context.ts';
import { GameShell } from '../../modes/play/GameShell.tsx';
import { gamesBy } from '../../modes/play/games.ts';
import { Board } from '../../picture/board/Board.tsx';
import type { Gesture } from '../../picture/board/board-props.ts';
import { type Shape, sameCell } from '../../picture/board/scene.ts';
import { centreOf, circle, line } from '../../picture/board/shapes.ts';
import { capsulesOf } from './capsules.ts';
import { rulesFor, type State } from './game.ts';
import { MakerButton } from './MakerButton.tsx';
import { searchScene } from './scene.ts';
import { asWritten } from './spelling.ts';
import './play.css';

export const newGames = gamesBy<'waldorf'>(rulesFor);

export function View(props: PlayProps<'waldorf', State, WaldorfDrag>): JSX.Element {
  const { context, shown, evidence, game } = props;
  const { letters, words } = shown;
  const written = useMemo(() => asWritten(words, context.document.input.peek()), [words]);
  // Only the words that are in the grid are listed.
  const hidden = evidence.placements.flatMap((placement, word) => (placement ? [word] : []));
  /** The first end of a word, for those who press its two ends instead of dragging. */
  const [anchor, setAnchor] = useState<Cell | null>(null);
  useEffect(() => setAnchor(null), [shown]);
  useEscape(() => setAnchor(null));

  const press = (cell: Cell): Gesture => ({
    carry: (point) => [
      line(centreOf(cell), point, { stroke: 'accent', width: 0.7, opacity: 0.25 }),
    ],
    release: (end) => {
      const tapped = sameCell(end, cell);
      const from = tapped ? anchor : cell;
      setAnchor(from === null ? cell : null);
      if (from !== null && end !== null) {
        game.move({ from, to: end });
      }
    },
  });

  const picture = (state: State): JSX.Element => {
    const marks: Shape[] = [
      ...(state.hint
        ? [circle(centreOf(state.hint), 0.42, { stroke: 'good', width: 0.08, dashed: true })]
        : []),
      ...(anchor
        ? [circle(centreOf(anchor), 0.38, { fill: 'accent-soft', stroke: 'accent', width: 0.12 })]
        : []),
    ];
    const isFound = (word: number): boolean => state.found.some((each) => each.word === word);
    const extras = { under: () => marks, evenInk: true };
    const scene = searchScene(letters, capsulesOf(words, state.found), extras);
    return (
      <div class="word-game">
        <Board scene={scene} drags="play" goTo={state.hint} onPress={press} />
        <ul class="words-to-find" aria-label="Words to find">
          {hidden.map((word) => (
            <li key={word}>{isFound(word) ? <s>{written[word]}</s> : written[word]}</li>
          ))}
        </ul>
      </div>
    );
  };

  return (
    <GameShell {...props} picture={picture}>
      <div class="toolbar centred">
        <MakerButton {...props} inGame />
      </div>
    </GameShell>
  );
}
