// A reading as the page draws it: the text's words, and what is known of each character.

import type { Cracked } from '../../engine/api.ts';
import { indexes } from '../../numbers.ts';
import { letterOf, type Pairs } from './keys.ts';

export type Standing = 'sure' | 'uncertain' | 'pinned' | 'hidden' | 'no letter';

export interface Character {
  /** Counts the text's characters from 0. */
  readonly place: number;
  readonly cipher: string;
  readonly plain: string;
  readonly standing: Standing;
}

/** The places of the characters that are in a heading or a clue, and so are not enciphered. */
function placesIn(captions: readonly string[], text: string): Set<number> {
  const places = new Set<number>();
  let end = 0;
  for (const caption of captions) {
    const start = text.indexOf(caption, end);
    if (start >= 0) {
      end = start + caption.length;
      const first = [...text.slice(0, start)].length;
      for (const place of indexes(first, first + [...caption].length)) {
        places.add(place);
      }
    }
  }
  return places;
}

/** `hidden` leaves out every letter but the pinned ones. */
export function cellsOf(
  text: string,
  { letters, captions }: Cracked,
  pins: Pairs,
  hidden: boolean,
): Character[] {
  const readings = new Map(letters.map((letter) => [letter.cipher, letter]));
  const inCaptions = placesIn(captions, text);

  return [...text].map((cipher, place) => {
    const reading = readings.get(letterOf(cipher) ?? '');
    if (reading === undefined || inCaptions.has(place)) {
      return { place, cipher, plain: cipher, standing: 'no letter' };
    }
    const plain = cipher === reading.cipher ? reading.plain : reading.plain.toUpperCase();
    if (pins.has(reading.cipher)) {
      return { place, cipher, plain, standing: 'pinned' };
    }
    if (hidden) {
      return { place, cipher, plain: '·', standing: 'hidden' };
    }
    return { place, cipher, plain, standing: reading.sure ? 'sure' : 'uncertain' };
  });
}

/** Splits the cells at white space. */
export function wordsOf(cells: readonly Character[]): Character[][] {
  const words: Character[][] = [[]];
  for (const cell of cells) {
    if (/\s/.test(cell.cipher)) {
      words.push([]);
    } else {
      words.at(-1)?.push(cell);
    }
  }
  return words.filter((word) => word.length > 0);
}

/** The plain text in stretches, of which every second one is uncertain. */
export function stretchesOf(cells: readonly Character[]): string[] {
  const stretches = [''];
  for (const { plain, standing } of cells) {
    const inUncertain = stretches.length % 2 === 0;
    const goesOn = inUncertain === (standing === 'uncertain');
    stretches.push(goesOn ? stretches.pop() + plain : plain);
  }
  return stretches;
}
