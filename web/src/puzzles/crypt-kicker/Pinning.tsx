// Choosing a letter of the reading, and pinning it by pointer or by keys.

import { mdiClose, mdiPinOff } from '@mdi/js';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, IconButton } from '../../controls/Button.tsx';
import type { CrackLetterReading } from '../../engine/api.ts';
import { CrackTiles } from './CrackTiles.tsx';
import { withoutPin, withPin } from './cracking.ts';
import { LETTERS, letterOf, type Pairs } from './keys.ts';
import type { Character } from './reading.ts';

interface PinningProps {
  readonly cells: readonly Character[];
  /** Empty while the reading is hidden. */
  readonly letters: readonly CrackLetterReading[];
  readonly pins: Pairs;
  readonly onPins: (pins: Pairs) => void;
}

function describe(cipher: string, pinnedTo?: string, reading?: CrackLetterReading): string {
  if (pinnedTo !== undefined) {
    return `“${cipher}” is pinned to “${pinnedTo}”.`;
  }
  if (reading === undefined) {
    return `Pin “${cipher}” to:`;
  }
  const rivals = [...reading.rivals].map((rival) => `“${rival}”`).join(' or ');
  const doubt = rivals === '' ? '' : `, but may be ${rivals}`;
  return `“${cipher}” is read as “${reading.plain}”${doubt}. Pin it to:`;
}

export function Pinning({ cells, letters, pins, onPins }: PinningProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState<number | undefined>(undefined);
  const chosen = cells.find((cell) => cell.place === place && cell.standing !== 'no letter');
  const cipher = letterOf(chosen?.cipher) ?? '';
  const pinnedTo = pins.get(cipher);
  const reading = letters.find((letter) => letter.cipher === cipher);

  const pin = (plain: string): void => onPins(withPin(pins, cipher, plain));
  const unpin = (): void => onPins(withoutPin(pins, cipher));
  const close = (): void => {
    // The focus would otherwise go away with the pad.
    frame.current?.querySelector<HTMLElement>('.crack-tile[tabindex="0"]')?.focus();
    setPlace(undefined);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (chosen === undefined || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const typed = letterOf(event.key);
    if (typed !== undefined) {
      pin(typed);
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      unpin();
    } else if (event.key === 'Escape') {
      close();
    } else {
      return;
    }
    event.preventDefault();
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the buttons inside.
    <div ref={frame} onKeyDown={onKeyDown}>
      <CrackTiles cells={cells} chosen={chosen} onChoose={(cell) => setPlace(cell.place)} />
      {chosen && (
        <div class="pin-pad editing">
          <div class="pin-pad-head">
            <p aria-live="polite">{describe(chosen.cipher, pinnedTo, reading)}</p>
            <IconButton label="Close the letters" icon={mdiClose} onClick={close} />
          </div>
          <fieldset class="letter-pad" aria-label="Pin to">
            {[...LETTERS].map((plain) => (
              <Button
                key={plain}
                label={plain}
                pressed={plain === pinnedTo}
                onClick={plain === pinnedTo ? unpin : () => pin(plain)}
              />
            ))}
            <IconButton
              label="Unpin"
              icon={mdiPinOff}
              disabled={pinnedTo === undefined}
              onClick={unpin}
            />
          </fieldset>
        </div>
      )}
    </div>
  );
}
