// A line as a row of keystrokes, each with what was struck and what was meant.

export interface Stroke {
  readonly struck: string;
  readonly meant: string;
}

const BOOKMARK_EVERY = 256;

function unitsAt(text: string, offset: number): number {
  return (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
}

/** Counts in characters, so an emoji is one stroke. Bookmarks avoid splitting a long line. */
export class Strokes {
  readonly length: number;
  readonly #bookmarks: number[] = [];

  constructor(
    private readonly struck: string,
    private readonly meant: string,
  ) {
    let count = 0;
    for (let offset = 0; offset < struck.length; offset += unitsAt(struck, offset)) {
      if (count % BOOKMARK_EVERY === 0) {
        this.#bookmarks.push(offset);
      }
      count += 1;
    }
    this.length = count;
  }

  /** Steps count from 1: step 0 is the moment before the first stroke. */
  at(step: number): Stroke | undefined {
    if (step < 1 || step > this.length) {
      return undefined;
    }
    let offset = this.#bookmarks[Math.floor((step - 1) / BOOKMARK_EVERY)] ?? 0;
    for (let left = (step - 1) % BOOKMARK_EVERY; left > 0; left--) {
      offset += unitsAt(this.struck, offset);
    }
    const end = offset + unitsAt(this.struck, offset);
    return { struck: this.struck.slice(offset, end), meant: this.meant.slice(offset, end) };
  }
}

export function withoutLastCharacter(line: string): string {
  return line.slice(0, -unitsAt(line, line.length - 2));
}

/** Only a to z have keys: "ß" must not become "SS". */
export function inCapitals(text: string): string {
  return text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

export function isInvisible(character: string): boolean {
  return /[\p{C}\p{Z}]/u.test(character);
}
