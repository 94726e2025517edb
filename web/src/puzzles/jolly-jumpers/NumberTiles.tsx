// A row of numbers to reorder and, if edits are given, to change. A long one comes in pages.

import { mdiArrowLeftRight, mdiClose, mdiPlus } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button, Icon } from '../../controls/Button.tsx';
import { useWidth } from '../../controls/hooks.ts';
import { Stepper } from '../../controls/Stepper.tsx';
import { clamp, indexes } from '../../numbers.ts';
import { withCommas } from '../../wording.ts';
import type { NumberEdits } from './edits.ts';
import { NumberField } from './NumberField.tsx';
import { useReordering } from './reordering.ts';
import './jolly.css';

const GAP = 4;
/** In pixels. A game's tile has no field or button to make room for. */
const TILE = { usual: 52, narrowest: 36, inGame: 64 };
const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface NumberTilesProps {
  readonly values: BigInt64Array;
  /** The number that the player has reached. Its page is brought into view. */
  readonly current?: number;
  readonly onMove: (from: number, to: number) => void;
  readonly edits?: NumberEdits;
}

/** Tiles shrink if that puts them all on one page. */
function widthFor(values: BigInt64Array, freeWidth: number, isGame: boolean): number {
  const longest = values.reduce((most, value) => Math.max(most, `${value}`.length), 0);
  const share = Math.floor(freeWidth / values.length) - GAP;
  const widest = isGame ? TILE.inGame : TILE.usual;
  const wanted = isGame || share >= TILE.narrowest ? Math.min(widest, share) : widest;
  return Math.max(wanted, 10 * longest + 12);
}

export function NumberTiles({ values, current, onMove, edits }: NumberTilesProps): JSX.Element {
  const [frame, freeWidth] = useWidth();
  const list = useRef<HTMLOListElement>(null);
  const isGame = edits === undefined;
  const tileWidth = useMemo(() => widthFor(values, freeWidth, isGame), [values, freeWidth, isGame]);
  const aRow = Math.max(1, Math.floor(freeWidth / (tileWidth + GAP)));
  // A tile cannot be dragged to another page, and dragging is all that a game has.
  const pageSize = edits ? aRow : Math.max(aRow, values.length);
  const pages = Math.ceil(values.length / pageSize);

  const [inView, setInView] = useState(0);
  useEffect(() => setInView((before) => current ?? before), [current]);
  const page = clamp(Math.floor(inView / pageSize), 0, pages - 1);
  const first = page * pageSize;
  const { drag, gripEvents } = useReordering(list, first, onMove);

  // The tile that is to get the focus may be on another page, or not drawn yet.
  const [wanted, setWanted] = useState<string | null>(null);
  const focusOn = (index: number, name: string): void => {
    setWanted(`[aria-label="${name} ${index + 1}"]`);
    setInView(index);
  };
  useLayoutEffect(() => {
    const element = wanted && list.current?.querySelector<HTMLElement>(wanted);
    if (element) {
      setWanted(null);
      element.focus();
    }
  });

  const moveByKey = (event: KeyboardEvent, from: number): void => {
    const to = clamp(from + (MOVES[event.key] ?? 0), 0, values.length - 1);
    if (event.key in MOVES) {
      event.preventDefault();
    }
    if (to !== from) {
      onMove(from, to);
      focusOn(to, 'Move number');
    }
  };

  const add = (): void => {
    focusOn(values.length, 'Number');
    edits?.add();
  };

  const remove = (index: number): void => {
    if (index > 0 && index === values.length - 1) {
      focusOn(index - 1, 'Remove number');
    }
    edits?.remove(index);
  };

  const tile = (index: number): JSX.Element => {
    const value = values[index] ?? 0n;
    const carried = drag?.from === index;
    const offset = carried && `${drag.latest.x - drag.start.x}px ${drag.latest.y - drag.start.y}px`;
    return (
      <li key={index} class={drag?.to === index ? 'target' : undefined}>
        <div
          class={carried ? 'jolly-tile carried' : 'jolly-tile'}
          aria-current={index === current}
          style={{ width: `${tileWidth}px`, translate: offset || 'none' }}
          {...(isGame ? gripEvents(index) : {})}
        >
          {edits ? <NumberField index={index} value={value} edits={edits} /> : <b>{`${value}`}</b>}
          <button
            type="button"
            class="grip"
            aria-label={`Move number ${index + 1}`}
            title="Drag to reorder, or press the left and right arrows"
            onKeyDown={(event) => moveByKey(event, index)}
            {...(isGame ? {} : gripEvents(index))}
          >
            <Icon path={mdiArrowLeftRight} />
          </button>
          {edits && (
            <button
              type="button"
              aria-label={`Remove number ${index + 1}`}
              title="Remove"
              onClick={() => remove(index)}
            >
              <Icon path={mdiClose} />
            </button>
          )}
        </div>
      </li>
    );
  };

  return (
    <div ref={frame} class={isGame ? 'jolly-tiles movable' : 'jolly-tiles'}>
      <ol ref={list} aria-label="Numbers" style={{ gap: `${GAP}px` }}>
        {indexes(first, Math.min(first + pageSize, values.length)).map(tile)}
      </ol>
      {pages > 1 && (
        <Stepper
          label="Page"
          value={page + 1}
          min={1}
          max={pages}
          onChange={(number) => setInView((number - 1) * pageSize)}
        >
          of {withCommas(pages)}
        </Stepper>
      )}
      {edits && <Button label="Add number" icon={mdiPlus} onClick={add} />}
    </div>
  );
}
