import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useWidth } from '../../controls/hooks.ts';
import type { PlayProps } from '../../modes/play/context.ts';
import { GameShell } from '../../modes/play/GameShell.tsx';
import { gamesBy } from '../../modes/play/games.ts';
import { GarbledLine } from './GarbledLine.tsx';
import { rulesFor, type State, struckAt } from './game.ts';
import { KeyButtons } from './KeyButtons.tsx';
import { Keyboard } from './Keyboard.tsx';
import { layOut, SPACE } from './layout.ts';
import type { Stroke } from './strokes.ts';
import './wertyu.css';
import './play.css';

export const newGames = gamesBy<'wertyu'>(rulesFor);

/** Room for an arrow over the top row, in pixels. */
const HEADROOM = 14;

/** The real keys work wherever the focus is, and come before the page's own shortcuts. */
function useRealKeys(keys: string, onStrike: (key: string) => void): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      const isElsewhere = (event.target as Element).closest('input, select, dialog, [popover]');
      const isKey = event.key.length === 1 && keys.includes(event.key.toUpperCase());
      if (isKey && !modified && !isElsewhere && !event.defaultPrevented) {
        event.preventDefault();
        onStrike(event.key);
      }
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [keys, onStrike]);
}

interface KeysProps {
  readonly keyboard: readonly string[];
  readonly stroke: Stroke | undefined;
  readonly onStrike: (key: string) => void;
}

/** A phone's own keyboard would cover this one, and has its punctuation in other places. */
function Keys({ keyboard, stroke, onStrike }: KeysProps): JSX.Element {
  const [frame, width] = useWidth();
  const placed = layOut(keyboard, width).keys.filter(({ row }) => row < keyboard.length);
  const top = (placed[0]?.y ?? 0) - HEADROOM;
  const keys = placed.map((key) => ({ ...key, y: key.y - top }));
  const height = Math.max(...keys.map((key) => key.y + key.height));

  return (
    <div class="wertyu-picture" ref={frame}>
      <svg aria-hidden="true" width={width} height={height}>
        {width > 0 && <Keyboard keys={keys} stroke={stroke} progress={1} />}
      </svg>
      <KeyButtons keys={keys} onStrike={onStrike} />
    </div>
  );
}

export function View(props: PlayProps<'wertyu', State, string>): JSX.Element {
  const { shown, evidence, game } = props;
  const strike = (key: string): void => {
    // A typist's spaces are let through, though the game fills them in by itself.
    if (key.length === 1 && key !== SPACE) {
      game.move(key);
    }
  };
  useRealKeys(game.isRunning ? evidence.keyboard.join(SPACE) : '', strike);

  const strokeFor = (state: State): Stroke | undefined =>
    state.showsKey && state.next
      ? { struck: struckAt(shown.line, state), meant: state.next }
      : undefined;

  return (
    <GameShell
      {...props}
      picture={(state) => (
        <>
          <GarbledLine line={shown.line} state={state} />
          <Keys keyboard={evidence.keyboard} stroke={strokeFor(state)} onStrike={strike} />
        </>
      )}
    />
  );
}
