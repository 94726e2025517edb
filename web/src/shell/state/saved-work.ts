// Drafts and unfinished games, as the list of saved work describes them.
import type { Draft } from '../../document/drafts.ts';
import { QuietStore } from '../../document/store.ts';
import { PUZZLES, type PuzzleId } from '../../engine/api.ts';
import { problemDrafts } from '../../modes/any/problem-drafts.ts';
import { type DealtGame, SavedGames, SolvedDays } from '../../modes/play/saved-games.ts';
import { describeScore } from '../../modes/play/wording.ts';
import { dateOf, pluralised } from '../../wording.ts';
import type { Session } from './session.ts';

const PREVIEW_LENGTH = 36;

function previewOf(input: string): string {
  const text = input.trim();
  const start = text.slice(0, PREVIEW_LENGTH).replace(/\s*[\r\n]\s*/g, ' / ');
  return text.length > PREVIEW_LENGTH ? `${start}…` : start;
}

/** When it was saved and how large it is, and on a second line how it starts. */
export function describeDraft({ input, output, pins, savedAt }: Draft): string {
  const facts = [
    dateOf(savedAt),
    input === '' ? 'empty' : pluralised(input.trimEnd().split('\n').length, 'line'),
    ...(output === '' ? [] : ['with output']),
    ...(pins ? ['with pins'] : []),
  ];
  return `${facts.join(' · ')}\n${previewOf(input)}`;
}

export function describeGame(game: DealtGame): string {
  return `${dateOf(game.savedAt)} · ${describeScore(game)}`;
}

/** What Play keeps for a puzzle. Its tab need not have been opened. */
export function playedIn(
  session: Session,
  puzzle: PuzzleId,
): { games: SavedGames; days: SolvedDays } {
  const store = new QuietStore(session.store);
  return { games: new SavedGames(puzzle, store), days: new SolvedDays(puzzle, store) };
}

export function hasSavedWork(session: Session): boolean {
  return (
    problemDrafts(session.store).list().length > 0 ||
    PUZZLES.some(({ id }) => {
      const { games, days } = playedIn(session, id);
      const lists = [session.savedWork(id), session.savedPrograms(id), games.begun, days.list()];
      return lists.some((list) => list.length > 0);
    })
  );
}
