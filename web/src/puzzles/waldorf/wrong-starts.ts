// Where the user's output says that words start, when that is not where they do.
import type { Fault, WaldorfEvidence } from '../../engine/api.ts';
import { type Shape, sameCell } from '../../picture/board/scene.ts';
import { badge, centreOf, square } from '../../picture/board/shapes.ts';

export function wrongStarts(
  fault: Fault | null | undefined,
  { placements }: WaldorfEvidence,
): Shape[] {
  return (fault?.squares ?? []).flatMap((cell, index) => {
    if (cell === null || sameCell(cell, placements[index]?.start)) {
      return [];
    }
    const tag = { x: centreOf(cell).x, y: cell.row + 0.92 };
    return [
      square(cell, { stroke: 'bad', width: 0.06 }, 0.06),
      ...badge(tag, `your word ${index + 1}`, { fill: 'bad' }, { fill: 'surface' }, 0.75),
    ];
  });
}
