import { mdiDiceMultipleOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { LEVELS, type Level, type PuzzleId } from '../../engine/api.ts';
import type { Games } from '../../session/games.ts';

export function NewPuzzle({ games }: { readonly games: Games<PuzzleId> }): JSX.Element {
  return (
    <>
      <Button label="New puzzle" icon={mdiDiceMultipleOutline} onClick={() => games.deal()} />
      <span class="muted" aria-hidden="true">
        at level
      </span>
      <select
        aria-label="Level"
        value={games.level.value}
        onChange={(event) => games.deal(event.currentTarget.value as Level)}
      >
        {LEVELS.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </>
  );
}
