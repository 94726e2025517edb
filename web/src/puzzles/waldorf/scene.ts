// The picture of a grid of letters with capsules around its words. It knows nothing of editing.
import type { Cell } from '../../engine/api.ts';
import { at, indexOf, nameOf, type Rows } from '../../picture/board/rows.ts';
import {
  type Area,
  cellsIn,
  type Paint,
  type Scene,
  type Shape,
  sameCell,
} from '../../picture/board/scene.ts';
import { centreOf, label } from '../../picture/board/shapes.ts';
import { type Capsule, capsuleBody, capsuleNumber, cellsOf, isNear, paintOf } from './capsules.ts';

export interface SearchScene extends Scene {
  /** The capsules over a square, those that start on it first. */
  readonly capsulesOn: (cell: Cell) => readonly Capsule[];
}

/** What a view adds to the plain picture. */
export interface Extras {
  readonly under?: (area: Area) => readonly Shape[];
  readonly over?: (area: Area) => readonly Shape[];
  readonly spotlight?: Cell;
  /** Draws all letters alike, for a game. Otherwise those outside the words are paler. */
  readonly evenInk?: boolean;
}

function indexBySquare(letters: Rows, capsules: readonly Capsule[]): Map<number, Capsule[]> {
  const covering = new Map<number, Capsule[]>();
  for (const capsule of capsules) {
    for (const cell of cellsOf(capsule)) {
      const square = indexOf(letters, cell);
      const here = covering.get(square) ?? [];
      covering.set(square, sameCell(cell, capsule.start) ? [capsule, ...here] : [...here, capsule]);
    }
  }
  return covering;
}

function describePart({ start, word, look }: Capsule, cell: Cell): string {
  const part = sameCell(cell, start) ? 'starts' : 'in';
  return look === 'other' ? `${part} another ${word}` : `${part} ${word}`;
}

export function searchScene(
  letters: Rows,
  capsules: readonly Capsule[],
  extras: Extras = {},
): SearchScene {
  const covering = indexBySquare(letters, capsules);
  const capsulesOn = (cell: Cell): readonly Capsule[] => covering.get(indexOf(letters, cell)) ?? [];
  const highlighted = capsules.filter(({ look }) => look === 'highlighted');
  const bottomFirst = [...capsules.filter(({ look }) => look !== 'highlighted'), ...highlighted];
  const columns = letters[0]?.length ?? 0;
  // Small squares need all of their room for the letter.
  const letterSize = extras.evenInk || Math.max(letters.length, columns) > 20 ? 0.62 : 0.48;

  // Case makes no difference to the search, and capitals are the easier to scan.
  const letterOn = (cell: Cell): string => at(letters, cell).toUpperCase();

  const drawLetter = (cell: Cell): Shape => {
    const fill = extras.evenInk || capsulesOn(cell).length > 0 ? 'ink' : 'muted';
    return label(centreOf(cell), letterOn(cell), letterSize, { fill });
  };

  const shapes = (area: Area): Shape[] => {
    const inView = bottomFirst.filter((capsule) => isNear(capsule, area));
    return [
      ...(extras.under?.(area) ?? []),
      ...inView.flatMap(capsuleBody),
      ...Array.from(cellsIn(area), drawLetter),
      ...inView.flatMap(capsuleNumber),
      ...(extras.over?.(area) ?? []),
    ];
  };

  const tint = (row: number, column: number): Paint => {
    const [capsule] = capsulesOn({ row, column });
    if (capsule === undefined) {
      return (row + column) % 2 === 0 ? 'surface' : 'sunken';
    }
    return capsule.look === 'other' ? 'line' : paintOf(capsule.index);
  };

  const describe = (cell: Cell): string => {
    const parts = new Set(capsulesOn(cell).map((capsule) => describePart(capsule, cell)));
    return [nameOf(cell), letterOn(cell), ...parts].join(', ');
  };

  return {
    rows: letters.length,
    columns,
    background: () => 'surface',
    tint,
    shapes,
    describe,
    spotlight: extras.spotlight && centreOf(extras.spotlight),
    capsulesOn,
  };
}
