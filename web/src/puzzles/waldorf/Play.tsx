import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Cell, WaldorfClaim } from '../../engine/api.ts';
import { GameShell, useGame } from '../../modes/play/GameShell.tsx';
import { Board } from '../../picture/board/Board.tsx';
import type { Gesture } from '../../picture/board/board-props.ts';
import { nameOf } from '../../picture/board/rows.ts';
import { type Shape, sameCell } from '../../picture/board/scene.ts';
import { centreOf, circle, line } from '../../picture/board/shapes.ts';
import { Refused } from '../../session/editor.ts';
import type { GameState } from '../../session/game.ts';
import type { CaseProps } from '../../session/puzzle-page.ts';
import { pluralised } from '../../wording.ts';
import { capsulesOf } from './capsules.ts';
import { SearchMaker } from './SearchMaker.tsx';
import { searchScene } from './scene.ts';
import './play.css';

const MAX_WORDS = 100;

interface State extends GameState {
  readonly found: readonly WaldorfClaim[];
  readonly hint?: Cell;
}

export default function Play({ workspace, shown, evidence }: CaseProps<'waldorf'>): JSX.Element {
  const { letters, words } = shown;
  // A word that is not in the grid is no part of the game.
  const hidden = evidence.placements.flatMap((placement, word) =>
    placement ? [{ word, placement }] : [],
  );
  const unfound = ({ found }: Pick<State, 'found'>): WaldorfClaim[] =>
    hidden.filter(({ word }) => !found.some((claim) => claim.word === word));
  /** The first end of a word, for those who press its two ends instead of dragging. */
  const [anchor, setAnchor] = useState<Cell | null>(null);
  useEffect(() => setAnchor(null), [shown]);

  const game = useGame<'waldorf', State>(workspace, async () => {
    if (hidden.length === 0 || hidden.length > MAX_WORDS) {
      throw new Refused(`The game needs 1 to ${MAX_WORDS} words that are in the grid.`);
    }
    return {
      found: [],
      message: 'Drag across each word, or press its first letter and then its last.',
    };
  });

  const claim = (from: Cell, to: Cell): void =>
    game.move(async (state) => {
      const claims = await workspace.editor.act('claim', { search: shown, from, to });
      const fresh = claims.filter(({ word }) => !state.found.some((old) => old.word === word));
      if (fresh.length === 0) {
        throw new Refused('You have found that word already.');
      }
      const found = [...state.found, ...fresh];
      const left = unfound({ found }).length;
      return left === 0
        ? { found, message: 'You found every word.', ending: 'won' }
        : { found, message: `Found! ${pluralised(left, 'word')} to go.` };
    });

  const press = (cell: Cell): Gesture => ({
    carry: (point) => [
      line(centreOf(cell), point, { stroke: 'accent', width: 0.7, opacity: 0.25 }),
    ],
    release: (end) => {
      const tapped = sameCell(end, cell);
      const from = tapped ? anchor : cell;
      setAnchor(from === null ? cell : null);
      if (from !== null && end !== null) {
        claim(from, end);
      }
    },
  });

  const hint = (state: State): State => {
    const [next] = unfound(state);
    const start = next?.placement.start;
    return start
      ? {
          ...state,
          hint: start,
          message: `${words[next.word]?.toUpperCase()} starts on ${nameOf(start)}.`,
        }
      : state;
  };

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
      onHint={() => game.amend(hint)}
      reveal={(state) => ({
        found: [...state.found, ...unfound(state)],
        message: 'Here are all the words.',
      })}
    >
      <SearchMaker workspace={workspace} search={shown} answers={hidden} />
    </GameShell>
  );
}
