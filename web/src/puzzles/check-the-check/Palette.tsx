// One side's spare pieces. Each is dragged onto the board, or pressed to become the tool.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { cellAtPoint } from '../../picture/board/CellGrid.tsx';
import { SvgShapes } from '../../picture/board/SvgShapes.tsx';
import type { Point } from '../../picture/board/scene.ts';
import { drawPiece, type Piece, piecesOf, type Side } from './pieces.ts';
import { MOVE, type Tools } from './tools.ts';

/** A press that wanders less than this is still a press. */
const DRAG_PX = 8;

function PieceArt({ piece }: { readonly piece: Piece }): JSX.Element {
  return (
    <svg viewBox="0 0 1 1" aria-hidden="true">
      <SvgShapes shapes={[drawPiece(piece, { x: 0.5, y: 0.5 })]} />
    </svg>
  );
}

function Spare({ piece, tools }: { readonly piece: Piece; readonly tools: Tools }): JSX.Element {
  const start = useRef<Point | null>(null);
  const dragged = useRef(false);
  const [carried, setCarried] = useState<Point | null>(null);
  const chosen = tools.tool === piece.letter;

  const onPointerDown = (event: PointerEvent): void => {
    if (event.button === 0) {
      start.current = { x: event.clientX, y: event.clientY };
      dragged.current = false;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    }
  };

  const onPointerMove = ({ clientX: x, clientY: y }: PointerEvent): void => {
    if (start.current !== null) {
      dragged.current ||= Math.hypot(x - start.current.x, y - start.current.y) > DRAG_PX;
      setCarried(dragged.current ? { x, y } : null);
    }
  };

  const letGo = (): void => {
    start.current = null;
    setCarried(null);
  };

  const onPointerUp = ({ clientX, clientY }: PointerEvent): void => {
    const place = start.current && cellAtPoint(clientX, clientY);
    letGo();
    if (place) {
      tools.choose(MOVE);
      tools.place(place, piece.letter);
    }
  };

  const onClick = (event: MouseEvent): void => {
    // A mouse ends its drag with a click, which must not choose the piece.
    const byKeyboard = event.detail === 0;
    if (byKeyboard || !dragged.current) {
      tools.choose(chosen ? MOVE : piece.letter);
    }
  };

  return (
    <>
      <button
        type="button"
        class="button"
        aria-label={piece.name}
        aria-pressed={chosen}
        title={`${piece.name} (${piece.letter})`}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerCancel={letGo}
        onClick={onClick}
      >
        <PieceArt piece={piece} />
      </button>
      {carried && (
        <div class="carried-piece" style={{ left: `${carried.x}px`, top: `${carried.y}px` }}>
          <PieceArt piece={piece} />
        </div>
      )}
    </>
  );
}

interface PaletteProps {
  readonly side: Side;
  readonly tools: Tools;
}

export function Palette({ side, tools }: PaletteProps): JSX.Element {
  return (
    <fieldset class="chess-palette editing" aria-label={`Spare ${side} pieces`}>
      {piecesOf(side).map((piece) => (
        <Spare key={piece.letter} piece={piece} tools={tools} />
      ))}
    </fieldset>
  );
}
