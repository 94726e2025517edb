// The picture of a board with a chain of jumps played part of the way.
import type { Cell } from '../../engine/api.ts';
import { at, cellAt, indexOf, nameOf, type Rows } from '../../picture/board/rows.ts';
import {
  type Area,
  cellsIn,
  type Paint,
  type Point,
  type Scene,
  type Shape,
  sameCell,
} from '../../picture/board/scene.ts';
import { centreOf, circle } from '../../picture/board/shapes.ts';
import { alongArc, arc, CHECKER, checkerAt, EMPTY, KING, kingAt, UNUSED } from './pieces.ts';

const CONTENTS: Record<string, string> = {
  [UNUSED]: 'unused',
  [EMPTY]: 'empty',
  [KING]: 'king',
  [CHECKER]: 'checker',
};

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

export function jumpsIn(chain: ArrayLike<number>): number {
  return Math.max(0, chain.length - 1);
}

/** A board with its chain, indexed by square so that drawing costs only what is in view. */
export class Route {
  /** For each checker's square, the number of the jump that takes it, from 1. */
  readonly #jumpOver: Int32Array;

  constructor(
    readonly squares: Rows,
    readonly chain: ArrayLike<number>,
  ) {
    this.#jumpOver = new Int32Array(squares.length ** 2);
    for (let jump = 1; jump < chain.length; jump++) {
      this.#jumpOver[((chain[jump - 1] ?? 0) + (chain[jump] ?? 0)) / 2] = jump;
    }
  }

  get jumps(): number {
    return jumpsIn(this.chain);
  }

  /** Where the king stands after so many jumps. */
  stop(jumps: number): Cell | undefined {
    const index = this.chain[jumps];
    return index === undefined ? undefined : cellAt(this.squares, index);
  }

  jumpOver(row: number, column: number): number {
    return this.#jumpOver[row * this.squares.length + column] ?? 0;
  }

  /** The step that a square belongs to: the jump over it, or the first landing on it. */
  stepAt(cell: Cell): number | null {
    const jump = this.jumpOver(cell.row, cell.column);
    const step =
      jump > 0 ? jump : Array.prototype.indexOf.call(this.chain, indexOf(this.squares, cell));
    return step < 0 ? null : step;
  }

  kingAt(position: number): Point | undefined {
    const from = this.stop(Math.floor(position));
    const to = this.stop(Math.ceil(position));
    if (from === undefined || to === undefined) {
      return undefined;
    }
    return sameCell(from, to) ? centreOf(from) : alongArc(from, to, ease(position % 1));
  }

  /** What a square holds after so many jumps. */
  contentOf(cell: Cell, step: number): string {
    if (sameCell(cell, this.stop(step))) {
      return KING;
    }
    const jump = this.jumpOver(cell.row, cell.column);
    const vacated = sameCell(cell, this.stop(0)) || (jump > 0 && jump <= step);
    return vacated ? EMPTY : at(this.squares, cell);
  }
}

/** What a view adds to the plain picture. */
export interface Extras {
  readonly under?: (area: Area) => readonly Shape[];
  readonly over?: (area: Area) => readonly Shape[];
  /** Squares to colour when the board is zoomed far out, by number. */
  readonly marked?: ReadonlySet<number>;
  readonly spotlight?: Point;
}

/** An arc reaches one square past its checker, so the ring of squares just out of view counts. */
function widened({ top, left, bottom, right }: Area, size: number): Area {
  return {
    top: Math.max(0, top - 1),
    left: Math.max(0, left - 1),
    bottom: Math.min(size, bottom + 1),
    right: Math.min(size, right + 1),
  };
}

function piecesAndArcs(route: Route, position: number, area: Area): Shape[] {
  const start = route.stop(0);
  const pieces: Shape[] = [];
  const arcs: Shape[] = [];

  for (const cell of cellsIn(widened(area, route.squares.length))) {
    const content = at(route.squares, cell);
    const jump = route.jumpOver(cell.row, cell.column);
    if (sameCell(cell, start)) {
      pieces.push(circle(centreOf(cell), 0.3, { stroke: 'accent', width: 0.04, dashed: true }));
    } else if (content === KING) {
      pieces.push(...kingAt(centreOf(cell), 0.9, start ? 0.55 : 1));
    } else if (content === CHECKER) {
      // A checker falls during the second half of the jump over it.
      const fallen = jump === 0 ? 0 : Math.max(0, 2 * (position - jump) + 1);
      pieces.push(...checkerAt(centreOf(cell), fallen));
    }

    const [from, to] = jump > 0 ? [route.stop(jump - 1), route.stop(jump)] : [];
    const made = position > jump - 0.5;
    if (from && to) {
      arcs.push(...arc(from, to, { paint: 'accent', made, number: jump }));
    }
  }
  return [...pieces, ...arcs];
}

export function routeScene(route: Route, position: number, extras: Extras = {}): Scene {
  const { squares } = route;
  const king = route.kingAt(position);
  const hop = 1 + 0.25 * Math.sin(Math.PI * (position % 1));

  const background = (row: number, column: number): Paint =>
    squares[row]?.[column] === UNUSED ? 'square-light' : 'square-dark';

  const tint = (row: number, column: number): Paint => {
    const content = squares[row]?.[column];
    if (extras.marked?.has(row * squares.length + column)) {
      return 'bad';
    }
    if (content === CHECKER) {
      const jump = route.jumpOver(row, column);
      return jump > 0 && jump <= position ? 'accent' : 'checker';
    }
    return content === KING ? 'accent' : background(row, column);
  };

  return {
    rows: squares.length,
    columns: squares.length,
    background,
    tint,
    shapes: (area) => [
      ...(extras.under?.(area) ?? []),
      ...piecesAndArcs(route, position, area),
      ...(king ? kingAt(king, hop) : []),
      ...(extras.over?.(area) ?? []),
    ],
    describe: (cell) => `${nameOf(cell)}, ${CONTENTS[route.contentOf(cell, Math.round(position))]}`,
    spotlight: king ?? extras.spotlight,
  };
}
