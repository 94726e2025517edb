// The lines and the key on the page: measured, pointed at, and turned a page at a time.

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { useWidth } from '../../controls/hooks.ts';
import { Pager } from '../../controls/Pager.tsx';
import type { SolveProps } from '../../modes/solve/context.ts';
import { indexes } from '../../numbers.ts';
import { CipherLines } from './CipherLines.tsx';
import { KeyTable } from './KeyTable.tsx';
import type { Line } from './line-layout.ts';
import { usePointing } from './pointing.ts';
import { keyView, lineAt } from './scene.ts';

const LINES_A_PAGE = 5;

/** Where a line must wrap anyway, its tiles may as well be easy to read and to touch. */
const PHONE_WIDTH = 500;
const PHONE_TILE = 21;

function pageStart(line: number): number {
  return line - (line % LINES_A_PAGE);
}

/** Unlike scrollIntoView, this never moves the page under the pointer. */
function reveal(scroller: HTMLElement, line: number): void {
  const box = scroller.querySelector(`[data-line="${line}"]`)?.getBoundingClientRect();
  const view = scroller.getBoundingClientRect();
  if (box && (box.top < view.top || box.bottom > view.bottom)) {
    scroller.scrollTop += box.top - view.top;
  }
}

export function Picture({ context, shown, evidence }: SolveProps<'crypt-kicker'>): JSX.Element {
  const [scroller, width] = useWidth<HTMLElement>();
  const count = shown.lines.length;
  const pointed = context.selection.pointedLine.value;
  const keyLine = evidence.pangramLine ?? evidence.clashes[0]?.line;

  // If an edit makes another line the key line, the picture turns to that line's page at once.
  const [turned, setTurned] = useState({ keyLine, line: keyLine ?? 0 });
  const wanted = turned.keyLine === keyLine ? turned.line : (keyLine ?? 0);
  const setWanted = (line: number): void => setTurned({ keyLine, line });
  const first = pageStart(Math.min(wanted, count - 1));
  const end = Math.min(count, first + LINES_A_PAGE);
  const line = (index: number): Line => lineAt(shown, evidence, index);
  const lines = indexes(first, end).map(line);
  const key = keyView(shown, evidence);

  const pointing = usePointing(context, line, count, first, evidence.pangramLine !== null);
  // "No solution." belongs to no line, so it highlights the one that came nearest.
  const highlightedLine = pointing.line ?? (pointed === null || evidence.key ? pointed : keyLine);
  const follows = pointing.byPointer ? undefined : highlightedLine;
  const measured = width > 0;
  useLayoutEffect(() => {
    if (follows !== undefined && follows !== null) {
      setWanted(follows);
    }
  }, [follows]);
  useLayoutEffect(() => {
    if (scroller.current && measured) {
      reveal(scroller.current, wanted);
    }
  }, [wanted, measured]);

  const meaning = pointing.letter && key.pairs.get(pointing.letter);

  return (
    <div
      class="crypt-picture"
      onPointerMove={pointing.onPointer}
      onPointerDown={pointing.onPointer}
      onPointerLeave={(event) => event.pointerType === 'mouse' && pointing.clear()}
    >
      {evidence.pangramLine !== null && (
        <p class="plain-text">{lines.map(({ plain }) => plain.join('')).join('\n')}</p>
      )}
      <section
        ref={scroller}
        class="crypt-lines"
        aria-label="Cipher over plain text. The arrow keys point at letters."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and takes the arrow keys.
        tabIndex={0}
        onKeyDown={pointing.onKey}
        onBlur={pointing.onBlur}
      >
        {measured && (
          <CipherLines
            width={width}
            lines={lines}
            narrowest={width < PHONE_WIDTH ? PHONE_TILE : undefined}
            highlightedLine={highlightedLine}
            highlightedLetter={pointing.letter}
          />
        )}
      </section>
      {count > LINES_A_PAGE && (
        <div class="toolbar">
          <Pager
            items="lines"
            first={first}
            end={end}
            count={count}
            onShow={(index) => setWanted(pageStart(index))}
          />
          <span class="spacer" />
          {keyLine !== undefined && (
            <Button
              label={evidence.key ? 'Find the pangram' : 'Find the clash'}
              onClick={() => setWanted(keyLine)}
            />
          )}
        </div>
      )}
      <div class="crypt-key-title">
        <h2>{key.title}</h2>
        <span class="muted" aria-live="polite">
          {meaning && `“${pointing.letter}” stands for “${meaning}”`}
        </span>
      </div>
      {measured && (
        <KeyTable
          width={width}
          pairs={key.pairs}
          marked={key.marked}
          highlighted={pointing.letter}
        />
      )}
    </div>
  );
}
