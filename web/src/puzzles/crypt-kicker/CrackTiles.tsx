// The cipher over its reading, with a button for each letter.
import { mdiPin } from '@mdi/js';
import type { JSX } from 'preact';
import { Icon } from '../../controls/Button.tsx';
import { ARROW_STEPS, letterOf } from './keys.ts';
import { type Character, wordsOf } from './reading.ts';

interface CrackTilesProps {
  readonly cells: readonly Character[];
  readonly chosen: Character | undefined;
  readonly onChoose: (cell: Character) => void;
}

function nameOf({ cipher, plain, standing }: Character): string {
  if (standing === 'hidden') {
    return `${cipher} is not known`;
  }
  return standing === 'sure' ? `${cipher} is ${plain}` : `${cipher} is ${plain}, ${standing}`;
}

function Faces({ cipher, plain, standing }: Character): JSX.Element {
  return (
    <>
      <span class="cipher">{cipher}</span>
      <span class="plain">{plain}</span>
      <span class="sign">
        {standing === 'uncertain' && '?'}
        {standing === 'pinned' && <Icon path={mdiPin} />}
      </span>
    </>
  );
}

/** The letters are one stop of the Tab key, and the arrow keys move among them. */
function moveFocus(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
  const step = ARROW_STEPS[event.key];
  if (step === undefined || event.altKey || event.metaKey) {
    return;
  }
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  buttons.at((from + step) % buttons.length)?.focus();
}

export function CrackTiles({ cells, chosen, onChoose }: CrackTilesProps): JSX.Element {
  const tabStop = chosen ?? cells.find(({ standing }) => standing !== 'no letter');
  const chosenLetter = letterOf(chosen?.cipher);

  const tileOf = (cell: Character): JSX.Element => {
    if (cell.standing === 'no letter') {
      return (
        <span key={cell.place} class="crack-tile punctuation">
          <Faces {...cell} />
        </span>
      );
    }
    return (
      <button
        key={cell.place}
        type="button"
        class="crack-tile"
        aria-label={nameOf(cell)}
        aria-pressed={letterOf(cell.cipher) === chosenLetter}
        data-standing={cell.standing}
        tabIndex={cell === tabStop ? 0 : -1}
        onFocus={() => onChoose(cell)}
        // Safari gives a button no focus when it is clicked.
        onClick={({ currentTarget }) => {
          currentTarget.focus();
          onChoose(cell);
        }}
      >
        <Faces {...cell} />
      </button>
    );
  };

  return (
    <div
      class="crack-tiles"
      role="toolbar"
      aria-label="The letters. Type a letter to pin the chosen one, or Delete to unpin it."
      onKeyDown={moveFocus}
    >
      {wordsOf(cells).map((word) => (
        <span key={word[0]?.place} class="crack-word">
          {word.map(tileOf)}
        </span>
      ))}
    </div>
  );
}
