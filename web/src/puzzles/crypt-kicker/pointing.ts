// Pointing at lines and letters of the picture, with a pointer or the arrow keys.

import { useState } from 'preact/hooks';
import type { SolveContext } from '../../modes/solve/context.ts';
import { clamp } from '../../numbers.ts';
import { letterOf } from './keys.ts';
import type { Line } from './line-layout.ts';

const MOVES: Record<string, { readonly lines: number; readonly columns: number }> = {
  ArrowUp: { lines: -1, columns: 0 },
  ArrowDown: { lines: 1, columns: 0 },
  ArrowLeft: { lines: 0, columns: -1 },
  ArrowRight: { lines: 0, columns: 1 },
};

interface PointedAt {
  readonly line?: number;
  readonly column?: number;
  /** A cipher letter. */
  readonly letter?: string;
  readonly byPointer?: boolean;
}

export interface Pointing extends PointedAt {
  readonly onPointer: (event: PointerEvent) => void;
  readonly onKey: (event: KeyboardEvent) => void;
  readonly onBlur: () => void;
  readonly clear: () => void;
}

export function usePointing(
  { selection }: SolveContext<'crypt-kicker'>,
  lineAt: (index: number) => Line,
  lineCount: number,
  firstInView: number,
  solved: boolean,
): Pointing {
  const [spot, setSpot] = useState<PointedAt>({});

  /** Without a solution, the answer has only one line. */
  const answerLine = (line?: number): number | null => {
    if (line === undefined) {
      return null;
    }
    return solved ? line : 0;
  };
  const point = (next: PointedAt): void => {
    selection.pointAt(answerLine(next.line));
    setSpot(next);
  };
  // A touch has no "leave" event, so its spot is ignored once another line is pointed at.
  const current = selection.pointedLine.value === answerLine(spot.line) ? spot : {};

  const onPointer = ({ target }: PointerEvent): void => {
    const read = (name: string): string | undefined =>
      (target as Element).closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
    const line = read('line') === undefined ? undefined : Number(read('line'));
    const letter = letterOf(read('cipher'));
    if (line !== current.line || letter !== current.letter) {
      point({ line, column: Number(read('column') ?? 0), letter, byPointer: true });
    }
  };

  const onKey = (event: KeyboardEvent): void => {
    const move = MOVES[event.key];
    if (move === undefined || event.altKey || event.metaKey) {
      return;
    }
    event.preventDefault();
    const { line: from, column: fromColumn } = current;
    const line = lineAt(
      from === undefined ? firstInView : clamp(from + move.lines, 0, lineCount - 1),
    );
    const column =
      fromColumn === undefined ? 0 : clamp(fromColumn + move.columns, 0, line.cipher.length - 1);
    point({ line: line.index, column, letter: letterOf(line.cipher[column]) });
  };

  const clear = (): void => point({});
  return { ...current, onPointer, onKey, clear, onBlur: () => current.byPointer || clear() };
}
