// Where a text came from. Edits keep the origin, and with it the draft. A whole new text has a new
// origin, so it is never saved over the one before.
import { withPlainLineEnds } from '../lines.ts';
import { diff } from './patch.ts';

/** A text that can be had again from its source is not saved until it is edited. */
const SOURCES = {
  'paste or file': { name: 'Pasted text', savedAtOnce: true },
  typing: { name: 'Typed text', savedAtOnce: true },
  'pasted program': { name: 'Pasted program', savedAtOnce: true },
  'typed program': { name: 'Typed program', savedAtOnce: true },
  'puzzle maker': { name: 'Your own puzzle', savedAtOnce: true },
  example: { name: 'Opening example', savedAtOnce: false, isReadyMade: true },
  link: { name: 'From a link', savedAtOnce: false },
  'dealt game': { name: 'From a game', savedAtOnce: false, isReadyMade: true },
  'saved work': { name: 'Earlier work', savedAtOnce: false },
} as const;

export type Source = keyof typeof SOURCES;

export interface Origin {
  /** What its draft is called in the list of saved work. */
  readonly name: string;
  readonly savedAtOnce: boolean;
  readonly isReadyMade?: boolean;
}

/** Always a new object, since two pastes are two pieces of work. */
export function originOf(source: Source, name: string = SOURCES[source].name): Origin {
  return { ...SOURCES[source], name };
}

/** This many can be one number, or a few presses of Backspace, and still most of a short text. */
const FEW_CHARACTERS = 4;
const SAMPLES = 16;

/** Evenly spread pieces of a text, which stand for all of it however large it is. */
function samplesOf(text: string): string[] {
  const length = text.length < SAMPLES ? 2 : 8;
  const stride = (text.length - length) / (SAMPLES - 1);
  const starts = Array.from({ length: SAMPLES }, (_, index) => Math.floor(index * stride));
  return starts.map((start) => text.slice(start, start + length));
}

/**
 * Whether a change starts another piece of work, rather than continuing `earlier`. Two boards can
 * be much alike, so a text box also says how many characters were `selected` and written over.
 */
export function replacesMost(earlier: string, later: string, selected = 0): boolean {
  // The first key in a box changes every line end.
  const before = withPlainLineEnds(earlier);
  const after = withPlainLineEnds(later);
  const half = before.trim().length / 2;
  if (selected > half) {
    return true;
  }
  if (diff(before, after).removed.length <= Math.max(half, FEW_CHARACTERS)) {
    return false;
  }
  // A new case changes both the count at the top and the end, and yet keeps all between them.
  const lost = samplesOf(before).filter((sample) => !after.includes(sample));
  return after.length < half || lost.length > SAMPLES / 2;
}
