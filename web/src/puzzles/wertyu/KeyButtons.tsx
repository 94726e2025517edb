// Clear buttons over the drawn keys. Together they are one tab stop, and arrows move among them.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BACKSPACE, type Key, placeOver, SPACE } from './layout.ts';

const FIRST_FOCUSED = 'W';

function nearestInRow(keys: readonly Key[], row: number, from: Key): Key | undefined {
  const distance = (key: Key): number =>
    Math.abs(key.x + key.width / 2 - (from.x + from.width / 2));
  const candidates = keys.filter((key) => key.row === row);
  return candidates.sort((one, other) => distance(one) - distance(other))[0];
}

function movesFrom(keys: readonly Key[], from: Key): Record<string, Key | undefined> {
  const index = keys.indexOf(from);
  const row = keys.filter((key) => key.row === from.row);
  return {
    ArrowLeft: keys[index - 1],
    ArrowRight: keys[index + 1],
    ArrowUp: nearestInRow(keys, from.row - 1, from),
    ArrowDown: nearestInRow(keys, from.row + 1, from),
    Home: row[0],
    End: row.at(-1),
  };
}

interface KeyButtonsProps {
  readonly keys: readonly Key[];
  /** Gets a character, or BACKSPACE. */
  readonly onStrike: (value: string) => void;
}

export function KeyButtons({ keys, onStrike }: KeyButtonsProps): JSX.Element {
  const [focused, setFocused] = useState(FIRST_FOCUSED);

  const onKeyDown = (event: JSX.TargetedKeyboardEvent<HTMLElement>, from: Key): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const moves = movesFrom(keys, from);
    if (event.key in moves) {
      event.preventDefault();
      const buttons = event.currentTarget.parentElement?.querySelectorAll('button');
      buttons?.[keys.indexOf(moves[event.key] ?? from)]?.focus();
    } else if (event.key.length === 1 || event.key === BACKSPACE) {
      // The real keys work too. That includes the space bar, which leaves Enter to press a button.
      event.preventDefault();
      onStrike(event.key);
    }
  };

  return (
    <div class="editing" role="toolbar" aria-label="Keys: type, or use the arrows and Enter">
      {keys.map((key) => (
        <button
          key={key.value}
          type="button"
          class="wertyu-key"
          aria-label={key.value === SPACE ? 'Space' : key.value}
          tabIndex={key.value === focused ? 0 : -1}
          style={placeOver(key)}
          onFocus={() => setFocused(key.value)}
          onKeyDown={(event) => onKeyDown(event, key)}
          onClick={() => onStrike(key.value)}
        />
      ))}
    </div>
  );
}
