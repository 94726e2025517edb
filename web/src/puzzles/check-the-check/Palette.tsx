// One side's spare pieces. Each is dragged onto the board, or pressed to become the tool.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { cellAtPoint } from '../../picture/board/CellGrid.tsx';
import { HOLD_MS, type Intent, intentAfter } from '../../picture/board/intent.ts';
import { SvgShapes } from '../../picture/board/SvgShapes.tsx';
import type { Point } from '../../picture/board/scene.ts';
import { drawPiece, type Piece, piecesOf, type Side } from './pieces.ts';
import { MOVE, type Tools } from './tools.ts';

/** One pointer, from going down on a spare piece to coming up. */
interface Contact {
  readonly down: PointerEvent;
  intent: Intent;
}

function PieceArt({ piece }: { readonly piece: Piece }): JSX.Element {
  return (
    <svg viewBox="0 0 1 1" aria-hidden="true">
      <SvgShapes shapes={[drawPiece(piece, { x: 0.5, y: 0.5 })]} />
    </svg>
  );
}

function Spare({ piece, tools }: { readonly piece: Piece; readonly tools: Tools }): JSX.Element {
  const contact = useRef<Contact | null>(null);
  const dragged = useRef(false);
  const [carried, setCarried] = useState<Point | null>(null);
  const chosen = tools.tool === piece.letter;

  const onPointerDown = (down: PointerEvent): void => {
    if (down.button !== 0) {
      return;
    }
    const current: Contact = { down, intent: 'tap' };
    contact.current = current;
    dragged.current = false;
    (down.currentTarget as Element).setPointerCapture(down.pointerId);

    // As on the board, a finger that rests takes hold, and may then drag up or down.
    setTimeout(() => {
      if (contact.current === current && current.intent === 'tap') {
        current.intent = 'drag';
        setCarried({ x: down.clientX, y: down.clientY });
      }
    }, HOLD_MS);
  };

  const onPointerMove = (event: PointerEvent): void => {
    const current = contact.current;
    if (current === null) {
      return;
    }
    // A mouse scrolls nothing, so it drags in any direction, as a finger does in a game.
    const meant = intentAfter(current.down, event, event.pointerType === 'mouse' ? 'play' : 'edit');
    dragged.current ||= meant !== 'tap';
    if (current.intent === 'tap') {
      current.intent = meant;
    }
    if (current.intent === 'drag') {
      setCarried({ x: event.clientX, y: event.clientY });
    }
  };

  const letGo = (): void => {
    contact.current = null;
    setCarried(null);
  };

  const onPointerUp = ({ clientX, clientY }: PointerEvent): void => {
    const place = contact.current?.intent === 'drag' && cellAtPoint(clientX, clientY);
    letGo();
    if (place) {
      tools.choose(MOVE);
      tools.place(place, piece.letter);
    }
  };

  // The browser scrolls with any finger that the piece does not claim.
  const onTouchMove = (event: TouchEvent): void => {
    if (contact.current?.intent === 'drag' && event.cancelable) {
      event.preventDefault();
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
        onTouchMove={onTouchMove}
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
