// A board too large to see at once: a canvas that pans and zooms.
import {
  mdiCrosshairsGps,
  mdiFitToScreenOutline,
  mdiHandBackRightOutline,
  mdiMagnifyMinusOutline,
  mdiMagnifyPlusOutline,
} from '@mdi/js';
import { select } from 'd3-selection';
import { zoom, zoomIdentity } from 'd3-zoom';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, IconButton } from '../../controls/Button.tsx';
import { useSize } from '../../controls/hooks.ts';
import { isDark } from '../../controls/theme.ts';
import type { Cell } from '../../engine/api.ts';
import type { BoardProps } from './board-props.ts';
import { CellGrid, clampTo } from './CellGrid.tsx';
import { TAP_PX } from './intent.ts';
import { CanvasPainter, DETAIL_PX, type Viewport } from './paint-canvas.ts';
import { usePointer } from './pointer.ts';
import { Rulers } from './Rulers.tsx';
import type { Point, Shape } from './scene.ts';
import { centreOf, circle } from './shapes.ts';

const CLOSEST_PX = 80;
const FOLLOWING_PX = 44;

function useCanvas(paint: (painter: CanvasPainter) => void): { current: HTMLCanvasElement | null } {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<CanvasPainter | null>(null);
  const [, repaint] = useState({});

  useLayoutEffect(() => {
    painter.current ??= new CanvasPainter(canvas.current as HTMLCanvasElement);
    paint(painter.current);
  });
  useEffect(
    () =>
      isDark.subscribe(() => {
        painter.current?.forgetColours();
        repaint({});
      }),
    [],
  );
  return canvas;
}

export function LargeBoard(props: BoardProps): JSX.Element {
  const { scene } = props;
  const { rows, columns, spotlight } = scene;
  const [frame, { width, height }] = useSize();
  const [panned, setPanned] = useState<Viewport>({ x: 0, y: 0, k: 1 });
  const [following, setFollowing] = useState(false);
  // A game has no tools to choose from, so there the board has its own Pan button.
  const [panChosen, setPanChosen] = useState(true);
  const [wantedCursor, setCursor] = useState<Cell>({ row: 0, column: 0 });
  const cursor = clampTo(scene, wantedCursor);

  const centredOn = ({ x, y }: Point, k: number): Viewport => ({
    x: width / 2 - x * k,
    y: height / 2 - y * k,
    k,
  });
  const view = following && spotlight ? centredOn(spotlight, panned.k) : panned;
  const detailed = view.k >= DETAIL_PX;

  const locate = ({ clientX, clientY }: PointerEvent): Point => {
    const box = frame.current?.getBoundingClientRect() ?? new DOMRect();
    return { x: (clientX - box.left - view.x) / view.k, y: (clientY - box.top - view.y) / view.k };
  };
  // Squares too small to aim at take no edits.
  const drags = !detailed || (props.drags === 'play' && panChosen) ? undefined : props.drags;
  const pointer = usePointer(detailed ? { ...props, drags } : { scene }, locate, setCursor);

  const zoomer = useMemo(() => zoom<HTMLDivElement, unknown>(), []);
  const surface = () => select(frame.current as HTMLDivElement);
  const moveTo = ({ x, y, k }: Viewport): void =>
    zoomer.transform(surface(), zoomIdentity.translate(x, y).scale(k));
  const fitting = Math.min(width / columns, height / rows);
  const fit = (): void => moveTo(centredOn({ x: columns / 2, y: rows / 2 }, fitting));
  const stopFollowing = (): void => {
    if (following) {
      setFollowing(false);
      moveTo(view);
    }
  };

  const pannable = drags === undefined && view.k > fitting;
  const movesView = (event: Event): boolean => {
    if ('touches' in event) {
      return pannable || (event as TouchEvent).touches.length > 1;
    }
    return event.type === 'wheel' || !pointer.isDragging();
  };

  zoomer
    .clickDistance(TAP_PX)
    .scaleExtent([fitting, CLOSEST_PX])
    .translateExtent([
      [0, 0],
      [columns, rows],
    ])
    .filter(movesView)
    .on('zoom', ({ transform }: { transform: Viewport }) => setPanned(transform));

  useLayoutEffect(() => {
    if (width > 0) {
      surface().call(zoomer).on('dblclick.zoom', null);
      fit();
    }
  }, [width > 0, rows, columns]);

  // A turned phone, or its keyboard, changes the frame. That must not undo the user's zoom.
  const before = useRef({ width, height, fitting });
  useLayoutEffect(() => {
    const last = before.current;
    before.current = { width, height, fitting };
    if (width > 0 && (last.width === 0 || panned.k <= Math.max(last.fitting, fitting))) {
      fit();
    } else if (width > 0) {
      const { x, y, k } = panned;
      moveTo({ x: x + (width - last.width) / 2, y: y + (height - last.height) / 2, k });
    }
  }, [width, height]);

  const ring: Shape[] =
    spotlight && !detailed
      ? [circle(spotlight, 9 / view.k, { stroke: 'accent', width: 3 / view.k })]
      : [];
  const canvas = useCanvas((painter) => painter.paint(scene, view, [...ring, ...pointer.carried]));

  const moveCursor = (cell: Cell): void => {
    setCursor(cell);
    props.onPoint?.(cell);
    setFollowing(false);
    moveTo(centredOn(centreOf(cell), Math.max(view.k, FOLLOWING_PX)));
  };
  useEffect(() => {
    if (props.goTo && width > 0) {
      moveCursor(props.goTo);
    }
  }, [props.goTo, width]);

  const follow = (): void => {
    moveTo(centredOn(spotlight ?? centreOf(cursor), Math.max(view.k, FOLLOWING_PX)));
    setFollowing(true);
  };
  const canFollow = props.follows && spotlight !== undefined && width > 0;
  useEffect(() => {
    if (canFollow && !detailed) {
      follow();
    }
  }, [canFollow]);

  return (
    <div class="large-board">
      <div
        ref={frame}
        class={pannable ? 'viewport pannable' : 'viewport'}
        {...pointer.handlers}
        onPointerDownCapture={stopFollowing}
      >
        <canvas ref={canvas} />
        <CellGrid
          {...props}
          area={{
            top: cursor.row,
            left: cursor.column,
            bottom: cursor.row + 1,
            right: cursor.column + 1,
          }}
          cursor={cursor}
          onCursor={moveCursor}
          style={{
            left: `${view.x + cursor.column * view.k}px`,
            top: `${view.y + cursor.row * view.k}px`,
            width: `${view.k}px`,
            height: `${view.k}px`,
          }}
        />
      </div>
      <Rulers rows={rows} columns={columns} view={view} width={width} height={height} />
      <div class="toolbar">
        <span class="muted">
          {detailed
            ? `Square ${scene.describe(cursor)}`
            : `${rows} × ${columns}. Zoom in for detail.`}
        </span>
        <span class="spacer" />
        {props.drags === 'play' && (
          <Button
            label="Pan"
            icon={mdiHandBackRightOutline}
            text="wide"
            pressed={panChosen}
            onClick={() => setPanChosen(!panChosen)}
          />
        )}
        {spotlight && (
          <Button
            label="Follow"
            icon={mdiCrosshairsGps}
            text="wide"
            pressed={following}
            onClick={following ? stopFollowing : follow}
          />
        )}
        <IconButton
          label="Zoom out"
          icon={mdiMagnifyMinusOutline}
          onClick={() => zoomer.scaleBy(surface(), 0.5)}
        />
        <IconButton
          label="Zoom in"
          icon={mdiMagnifyPlusOutline}
          onClick={() => zoomer.scaleBy(surface(), 2)}
        />
        <IconButton
          label="Fit"
          icon={mdiFitToScreenOutline}
          onClick={() => {
            setFollowing(false);
            fit();
          }}
        />
      </div>
    </div>
  );
}
