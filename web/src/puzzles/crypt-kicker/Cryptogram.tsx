// The message to break, with a pad of letters to guess with.
import { mdiBackspaceOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button, IconButton } from '../../controls/Button.tsx';
import { useWidth } from '../../controls/hooks.ts';
import { pluralised } from '../../wording.ts';
import { CipherLines } from './CipherLines.tsx';
import { ARROW_STEPS, LETTERS, letterOf } from './keys.ts';
import type { Line } from './line-layout.ts';
import { charactersOf } from './scene.ts';
import './crypt.css';
import { guessFor, type State, UNKNOWN } from './game.ts';

function lineOf(text: string, index: number, { key, clashing }: State): Line {
  const cipher = charactersOf(text);
  const letters = cipher.map(letterOf);
  return {
    index,
    cipher,
    plain: letters.map((letter, column) => (letter ? guessFor(key, letter) : cipher[column])),
    marked: letters.flatMap((letter, column) =>
      letter && clashing.includes(letter) ? [column] : [],
    ),
  };
}

interface CryptogramProps {
  readonly lines: readonly string[];
  readonly state: State;
  readonly onAssign: (cipher: string, plain: string) => void;
}

export function Cryptogram({ lines, state, onAssign }: CryptogramProps): JSX.Element {
  const [frame, width] = useWidth<HTMLElement>();
  const inOrder = [...new Set(lines.join('').toLowerCase().match(/[a-z]/g))];
  const [picked, setPicked] = useState<string | undefined>(undefined);
  const cipher = inOrder.find((letter) => letter === picked) ?? inOrder[0] ?? 'a';
  useLayoutEffect(() => {
    if (state.hinted) {
      setPicked(state.hinted);
      const tile = frame.current?.querySelector(`[data-cipher="${state.hinted}" i]`);
      tile?.scrollIntoView({ block: 'nearest' });
    }
  }, [state.hinted]);

  const [scrolls, setScrolls] = useState(false);
  useLayoutEffect(() => {
    const { scrollHeight = 0, clientHeight = 0 } = frame.current ?? {};
    setScrolls(scrollHeight > clientHeight);
  });

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const step = ARROW_STEPS[event.key];
    const erases = event.key === 'Backspace' || event.key === 'Delete';
    const plain = erases ? UNKNOWN : letterOf(event.key);
    if (plain !== undefined) {
      event.preventDefault();
      onAssign(cipher, plain);
    } else if (step !== undefined) {
      event.preventDefault();
      setPicked(inOrder.at((inOrder.indexOf(cipher) + step) % inOrder.length));
    }
  };

  const pick = ({ target }: PointerEvent): void => {
    const pressed = (target as Element).closest('[data-cipher]')?.getAttribute('data-cipher');
    setPicked(letterOf(pressed ?? undefined) ?? cipher);
  };

  return (
    <div class="crypt-picture">
      <section
        ref={frame}
        class={state.ending ? 'crypt-lines ended' : 'crypt-lines playing'}
        aria-label="The message. The arrow keys pick a letter, and typing gives its meaning."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and takes the keys.
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerUp={pick}
      >
        {width > 0 && (
          <CipherLines
            width={width}
            lines={lines.map((text, index) => lineOf(text, index, state))}
            highlightedLetter={state.ending ? undefined : cipher}
          />
        )}
      </section>
      {scrolls && (
        <p class="muted editing">
          ↕ Scroll the message: it has {pluralised(lines.length, 'line')}.
        </p>
      )}
      <fieldset
        class="letter-pad editing"
        disabled={state.ending !== undefined}
        onKeyDown={onKeyDown}
      >
        <legend aria-live="polite">“{cipher}” stands for</legend>
        {[...LETTERS].map((plain) => (
          <Button
            key={plain}
            label={plain}
            pressed={guessFor(state.key, cipher) === plain}
            onClick={() => onAssign(cipher, plain)}
          />
        ))}
        <IconButton
          label="Not known"
          icon={mdiBackspaceOutline}
          onClick={() => onAssign(cipher, UNKNOWN)}
        />
      </fieldset>
    </div>
  );
}
