import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiPageFirst,
  mdiPageLast,
  mdiPause,
  mdiPlay,
} from '@mdi/js';
import type { JSX } from 'preact';
import { IconButton } from '../controls/Button.tsx';
import { useShortcut } from '../controls/shortcuts.ts';
import type { Player } from '../session/player.ts';
import './player.css';

const SPEEDS = [0.5, 1, 2, 4, 16, 100, 1000];

export interface PlayerBarProps {
  readonly player: Player;
  /** Takes the place of the Back and Forward buttons. */
  readonly stepping?: (direction: 1 | -1) => JSX.Element;
}

export function PlayerBar({ player, stepping }: PlayerBarProps): JSX.Element {
  const position = player.position.value;
  const steps = player.steps.value;
  const step = Math.round(position);
  const skipped = player.timeline.value?.skipped ?? 0;
  const playing = player.playing.value;
  const speed = player.speed.value;
  const atStart = position === 0;
  const atEnd = position === steps;
  const toggle = (): void => (playing ? player.pause() : player.play());
  const back = (): void => player.step(-1);
  const forward = (): void => player.step(1);
  useShortcut('ArrowLeft', back);
  useShortcut('ArrowRight', forward);

  return (
    <div class="player">
      <div class="transport">
        <IconButton
          label="To the start"
          icon={mdiPageFirst}
          disabled={atStart}
          onClick={() => player.seek(0)}
        />
        {stepping?.(-1) ?? (
          <IconButton label="Back" icon={mdiChevronLeft} disabled={atStart} onClick={back} />
        )}
        <IconButton
          label={playing ? 'Pause' : 'Animate'}
          icon={playing ? mdiPause : mdiPlay}
          primary
          disabled={steps === 0}
          onClick={toggle}
        />
        {stepping?.(1) ?? (
          <IconButton label="Forward" icon={mdiChevronRight} disabled={atEnd} onClick={forward} />
        )}
        <IconButton
          label="To the end"
          icon={mdiPageLast}
          disabled={atEnd}
          onClick={() => player.seek(steps)}
        />
      </div>
      <div class="scrubber">
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${skipped + step} of ${skipped + steps}`}
          min={0}
          max={steps}
          value={step}
          disabled={steps === 0}
          onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
        />
        <span class="count" style={{ minWidth: `${2 * String(skipped + steps).length + 2}ch` }}>
          {skipped + step} / {skipped + steps}
        </span>
      </div>
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => player.setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.filter((each) => each <= Math.max(4, speed, steps / 4)).map((each) => (
          <option key={each} value={each}>
            {each}×
          </option>
        ))}
      </select>
    </div>
  );
}
