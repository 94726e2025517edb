// Drafts and unfinished games, as the list of saved work describes them.
import type { Draft } from '../../document/drafts.ts';
import type { DealtGame } from '../../modes/play/saved-games.ts';
import { describeScore } from '../../modes/play/wording.ts';
import { pluralised } from '../../wording.ts';

const PREVIEW_LENGTH = 36;

function previewOf(input: string): string {
  const text = input.trim();
  const start = text.slice(0, PREVIEW_LENGTH).replace(/\s*[\r\n]\s*/g, ' / ');
  return text.length > PREVIEW_LENGTH ? `${start}…` : start;
}

function dateOf(time: number): string {
  return new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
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
