// Typing into the grid: straight onto the board, or through a field that raises a phone's keyboard.

import { useState } from 'preact/hooks';
import { HELP_KEY } from '../../controls/shortcuts.ts';
import type { Cell, Direction, WaldorfPlacement } from '../../engine/api.ts';
import { CLEARING_KEYS } from '../../picture/board/CellGrid.tsx';
import { at, cellAt, indexOf, type Rows } from '../../picture/board/rows.ts';
import { sameCell } from '../../picture/board/scene.ts';
import { cellAlong } from './capsules.ts';
import type { Edits, Letter } from './edits.ts';

export const RIGHT: Direction = { down: 0, right: 1 };

/** What has been typed since a square was chosen, and where in the grid that text lies. */
interface TypedRun extends WaldorfPlacement {
  readonly text: string;
}

export interface Typing {
  /** The square that takes the field's next letter. */
  readonly square: Cell;
  readonly text: string;
  readonly startAt: (cell: Cell) => void;
  readonly turn: (direction: Direction) => void;
  readonly onText: (text: string) => void;
  readonly onKey: (cell: Cell, key: string) => boolean | Cell;
}

/** Typing to the right carries on in the next row, so that a whole grid can be typed in one go. */
function squareOf(letters: Rows, run: WaldorfPlacement, letter: number): Cell | undefined {
  const wraps = run.direction.down === 0 && run.direction.right === 1;
  const cell = wraps
    ? cellAt(letters, indexOf(letters, run.start) + letter)
    : cellAlong(run, letter);
  return at(letters, cell) === '' ? undefined : cell;
}

/** Phone keyboards rewrite whole words, so two texts are compared rather than keys followed. */
function changedLetters(letters: Rows, run: TypedRun, text: string, filler: string): Letter[] {
  const changed: Letter[] = [];
  for (let place = 0; place < Math.max(text.length, run.text.length); place++) {
    const cell = squareOf(letters, run, place);
    if (cell !== undefined && text[place] !== run.text[place]) {
      changed.push({ cell, letter: text[place] ?? filler });
    }
  }
  return changed;
}

export function useTyping(letters: Rows, edits: Edits, say: (message: string) => void): Typing {
  const home: TypedRun = { start: { row: 0, column: 0 }, direction: RIGHT, text: '' };
  const [kept, setRun] = useState(home);
  // The grid may have shrunk from under the run.
  const run = at(letters, kept.start) === '' ? { ...home, direction: kept.direction } : kept;
  const { direction, text } = run;
  const square =
    squareOf(letters, run, text.length) ?? squareOf(letters, run, text.length - 1) ?? run.start;

  const startAt = (start: Cell): void => setRun({ start, direction, text: '' });

  const onText = (typed: string): void => {
    const fits = typed === '' || squareOf(letters, run, typed.length - 1) !== undefined;
    if (!fits) {
      say('The grid ends there. Press another square, or make the grid larger.');
    }
    const accepted = fits && edits.accepts(typed);
    if (accepted) {
      edits.write(changedLetters(letters, run, typed, edits.filler));
    }
    setRun({ ...run, text: accepted ? typed : text });
  };

  const onKey = (cell: Cell, key: string): boolean | Cell => {
    // The arrows may have taken the cursor away from what was typed.
    const typed = sameCell(cell, square) ? text : '';
    const last = typed === '' ? undefined : squareOf(letters, run, typed.length - 1);

    if (key === 'Backspace' && last !== undefined) {
      onText(typed.slice(0, -1));
      return last;
    }
    if (CLEARING_KEYS.includes(key)) {
      edits.write([{ cell, letter: edits.filler }]);
      return true;
    }
    if (key === HELP_KEY) {
      return false;
    }
    if (!edits.accepts(key)) {
      return true;
    }

    // At the edge of the grid the cursor stays on the last letter, which is then typed over.
    const kept = sameCell(last, cell) ? typed.slice(0, -1) : typed;
    const longer = { start: typed === '' ? cell : run.start, direction, text: kept + key };
    edits.write([{ cell, letter: key }]);
    setRun(longer);
    return squareOf(letters, longer, longer.text.length) ?? cell;
  };

  return {
    square,
    text,
    startAt,
    turn: (turned) => setRun({ start: square, direction: turned, text: '' }),
    onText,
    onKey,
  };
}
