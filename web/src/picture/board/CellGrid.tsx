// The board for the keyboard and for screen readers: an ARIA grid that lies over the picture.
// The grid alone takes the focus and names its active cell, which the linter cannot see.
import type { JSX } from 'preact';
import { useId } from '../../controls/hooks.ts';
import type { Cell } from '../../engine/api.ts';
import { clamp, indexes } from '../../numbers.ts';
import type { BoardProps } from './board-props.ts';
import { type Area, type Scene, sameCell } from './scene.ts';

export const CLEARING_KEYS = ['Delete', 'Backspace'];

/** Where a key takes the cursor, which may be off the board. */
function destination(event: KeyboardEvent, { row, column }: Cell, scene: Scene): Cell | undefined {
  const moves: Record<string, Cell> = {
    ArrowUp: { row: row - 1, column },
    ArrowDown: { row: row + 1, column },
    ArrowLeft: { row, column: column - 1 },
    ArrowRight: { row, column: column + 1 },
    PageUp: { row: row - 10, column },
    PageDown: { row: row + 10, column },
    Home: { row: event.ctrlKey ? 0 : row, column: 0 },
    End: { row: event.ctrlKey ? scene.rows : row, column: scene.columns },
  };
  return moves[event.key];
}

export function clampTo({ rows, columns }: Scene, { row, column }: Cell): Cell {
  return {
    row: clamp(row, 0, rows - 1),
    column: clamp(column, 0, columns - 1),
  };
}

interface CellGridProps extends BoardProps {
  /** The squares that get an element. A large board gives only the cursor's. */
  readonly area: Area;
  readonly cursor: Cell;
  readonly onCursor: (cell: Cell) => void;
  readonly style: JSX.CSSProperties;
}

export function CellGrid({
  scene,
  area,
  cursor,
  onCursor,
  onPress,
  onKey,
  onPoint,
  style,
}: CellGridProps): JSX.Element {
  const id = useId();
  const idOf = ({ row, column }: Cell): string => `${id}-${row}-${column}`;

  const handleKey = (event: KeyboardEvent): boolean | Cell => {
    if (event.altKey || event.metaKey) {
      return false;
    }
    const moved = destination(event, cursor, scene);
    if (moved !== undefined || event.ctrlKey) {
      return moved ?? false;
    }
    if (event.key === 'Enter' || event.key === ' ') {
      onPress?.(cursor)?.release?.(cursor);
      return true;
    }
    const { key } = event;
    return (key.length === 1 || CLEARING_KEYS.includes(key)) && (onKey?.(cursor, key) ?? false);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const result = handleKey(event);
    if (result !== false) {
      event.preventDefault();
    }
    if (typeof result === 'object') {
      onCursor(clampTo(scene, result));
    }
  };

  const cellAt = (cell: Cell): JSX.Element => (
    <td
      key={cell.column}
      id={idOf(cell)}
      role="gridcell"
      class={sameCell(cell, cursor) ? 'cursor' : undefined}
      aria-colindex={cell.column + 1}
      aria-label={scene.describe(cell)}
    />
  );

  return (
    <table
      class="cell-grid"
      role="grid"
      aria-label="Board"
      aria-rowcount={scene.rows}
      aria-colcount={scene.columns}
      aria-activedescendant={idOf(cursor)}
      tabIndex={0}
      style={style}
      onKeyDown={onKeyDown}
      onBlur={() => onPoint?.(null)}
    >
      <tbody>
        {indexes(area.top, area.bottom).map((row) => (
          <tr key={row} aria-rowindex={row + 1}>
            {indexes(area.left, area.right).map((column) => cellAt({ row, column }))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The square under a point of the window, for dragging something onto a small board. */
export function cellAtPoint(x: number, y: number): Cell | null {
  const element = document.elementFromPoint(x, y)?.closest('.cell-grid td');
  const row = Number(element?.parentElement?.getAttribute('aria-rowindex'));
  return element
    ? { row: row - 1, column: Number(element.getAttribute('aria-colindex')) - 1 }
    : null;
}
