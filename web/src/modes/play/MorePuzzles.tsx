import { mdiCalendarCheck, mdiCalendarStar } from '@mdi/js';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { LEVELS, type Level } from '../../engine/api.ts';
import type { Games } from './games.ts';
import { describeStreak } from './wording.ts';

/** One timer set for midnight would be late after the computer has slept. */
const CALENDAR_CHECK_MS = 1000;

export function MorePuzzles({ games }: { readonly games: Games }): JSX.Element {
  const { isSolved, streak } = games.daily;
  useLayoutEffect(() => {
    games.daily.followCalendar();
    const checking = setInterval(() => games.daily.followCalendar(), CALENDAR_CHECK_MS);
    return () => clearInterval(checking);
  }, [games]);

  return (
    <div class="toolbar more-puzzles">
      <Button
        label="Today's puzzle"
        icon={isSolved ? mdiCalendarCheck : mdiCalendarStar}
        onClick={() => games.dealTodays()}
      />
      <Button label="New puzzle" onClick={() => games.dealNew()} />
      <select
        aria-label="Level"
        value={games.level.value}
        onChange={(event) => games.dealNew(event.currentTarget.value as Level)}
      >
        {LEVELS.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {streak > 0 && (
        <p class="muted">
          {describeStreak(streak)}.{' '}
          {isSolved ? 'A new puzzle comes at midnight.' : "Solve today's puzzle to keep it."}
        </p>
      )}
    </div>
  );
}
