// The one board behind every grid. It knows no rules: it is handed a scene and reports squares.
import type { JSX } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { ReadOnly } from '../../controls/hooks.ts';
import { useModule } from '../../controls/loading.ts';
import type { Cell } from '../../engine/api.ts';
import type { BoardProps } from './board-props.ts';
import { CellGrid, clampTo } from './CellGrid.tsx';
import { usePointer } from './pointer.ts';
import { marginOf, SceneSvg, wholeOf } from './SceneSvg.tsx';
import type { Point } from './scene.ts';
import './board.css';

/** Past this many squares a side, a board is drawn on a canvas that pans and zooms. */
const LARGEST_SVG_BOARD = 30;
const LARGEST_SQUARE_PX = 96;

const loadLargeBoard = (): Promise<typeof import('./LargeBoard.tsx')> => import('./LargeBoard.tsx');

function SmallBoard(props: BoardProps): JSX.Element {
  const { scene } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<Cell>({ row: 0, column: 0 });
  const margin = marginOf(scene);
  const width = scene.columns + margin;
  const height = scene.rows + margin;

  const locate = ({ clientX, clientY }: PointerEvent): Point => {
    const box = frame.current?.getBoundingClientRect() ?? new DOMRect();
    return {
      x: ((clientX - box.left) / box.width) * width - margin,
      y: ((clientY - box.top) / box.height) * height - margin,
    };
  };
  const { carried, handlers } = usePointer(props, locate, setCursor);

  return (
    <div
      ref={frame}
      class={props.onPress ? 'board editable' : 'board'}
      style={{
        aspectRatio: `${width} / ${height}`,
        width: `min(100%, ${width * LARGEST_SQUARE_PX}px, var(--picture-height) * ${width / height})`,
      }}
      {...handlers}
    >
      <SceneSvg scene={scene} extra={carried} />
      <CellGrid
        {...props}
        area={wholeOf(scene)}
        cursor={clampTo(scene, cursor)}
        onCursor={(cell) => {
          setCursor(cell);
          props.onPoint?.(cell);
        }}
        style={{ inset: `${(100 * margin) / height}% 0 0 ${(100 * margin) / width}%` }}
      />
    </div>
  );
}

function LazyLargeBoard(props: BoardProps): JSX.Element {
  const module = useModule(loadLargeBoard);
  if (module) {
    return <module.LargeBoard {...props} />;
  }
  return (
    <div class="large-board">
      {module === null && <p class="toolbar">The board could not be loaded.</p>}
    </div>
  );
}

export function isLarge(rows: number, columns: number): boolean {
  return Math.max(rows, columns) > LARGEST_SVG_BOARD;
}

export function Board(props: BoardProps): JSX.Element {
  const { rows, columns } = props.scene;
  const allowed = useContext(ReadOnly) ? { scene: props.scene, onPoint: props.onPoint } : props;
  return isLarge(rows, columns) ? <LazyLargeBoard {...allowed} /> : <SmallBoard {...allowed} />;
}
