import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useEscape } from '../../controls/shortcuts.ts';
import type { Cell } from '../../engine/api.ts';
import { GameShell } from '../../modes/play/GameShell.tsx';
import { Board } from '../../picture/board/Board.tsx';
import type { Gesture } from '../../picture/board/board-props.ts';
import { type Shape, sameCell } from '../../picture/board/scene.ts';
import { centreOf, circle, line } from '../../picture/board/shapes.ts';
import type { PlayProps } from '../../session/puzzle-page.ts';
import { capsulesOf } from './capsules.ts';
import { claim, reveal, type State, withHint } from './game.ts';
import { SearchMaker } from './SearchMaker.tsx';
import { searchScene } from './scene.ts';
import './play.css';

export { start } from './game.ts';

export function View(props: PlayProps<'waldorf', State>): JSX.Element {
  const { workspace, shown, evidence, game } = props;
  const { letters, words } = shown;
  // Only the words that are in the grid are listed.
  const hidden = evidence.placements.flatMap((placement, word) =>
    placement ? [{ word, placement }] : [],
  );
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
        game.move((state) => claim(props, state, from, end));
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
    return (
      <>
        <Board
          scene={searchScene(letters, capsulesOf(words, state.found), {
            under: () => marks,
            evenInk: true,
          })}
          drags="play"
          onPress={press}
        />
        <ul class="words-to-find" aria-label="Words to find">
          {hidden.map(({ word }) => (
            <li key={word}>{isFound(word) ? <s>✓ {words[word]}</s> : words[word]}</li>
          ))}
        </ul>
      </>
    );
  };

  return (
    <GameShell
      workspace={workspace}
      game={game}
      picture={picture}
      onHint={() => game.amend((state) => withHint(props, state))}
      reveal={reveal}
    >
      <SearchMaker workspace={workspace} search={shown} answers={hidden} />
    </GameShell>
  );
}
