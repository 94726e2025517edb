// For a teacher: a word search from a list of words, and a sheet to print.
import { mdiPrinterOutline } from '@mdi/js';
import { type JSX, render } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { randomSeed, type WaldorfClaim, type WaldorfWordSearch } from '../../engine/api.ts';
import { nameOf } from '../../picture/board/rows.ts';
import { SceneSvg } from '../../picture/board/SceneSvg.tsx';
import type { Workspace } from '../../session/workspace.ts';
import { capsulesOf } from './capsules.ts';
import { searchScene } from './scene.ts';

interface SheetProps {
  readonly search: WaldorfWordSearch;
  readonly answers: readonly WaldorfClaim[];
}

function Sheet({ search: { letters, words }, answers }: SheetProps): JSX.Element {
  return (
    <>
      <section>
        <h1>Word search</h1>
        <p>Name: ______________________________</p>
        <SceneSvg scene={searchScene(letters, [], { evenInk: true })} />
        <ul>
          {answers.map(({ word }) => (
            <li key={word}>☐ {words[word]}</li>
          ))}
        </ul>
      </section>
      <section>
        <h1>Answer key</h1>
        <p>Each word is listed with the row and column of its first letter.</p>
        <SceneSvg scene={searchScene(letters, capsulesOf(words, answers))} />
        <ul>
          {answers.map(({ word, placement }) => (
            <li key={word}>
              {word + 1}. {words[word]} ({nameOf(placement.start)})
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

/** The sheet is in the page only while it is printed, so the answers stay hidden. */
function printSheet(props: SheetProps): void {
  document.querySelector('.print-sheet')?.remove();
  const sheet = document.body.appendChild(document.createElement('div'));
  sheet.className = 'print-sheet';
  render(<Sheet {...props} />, sheet);
  addEventListener('afterprint', () => sheet.remove(), { once: true });
  print();
}

export function SearchMaker({
  workspace,
  ...sheet
}: SheetProps & { readonly workspace: Workspace<'waldorf'> }): JSX.Element {
  const { engine, editor, games } = workspace;
  const [words, setWords] = useState('');
  const hintId = useId();
  const build = (): void => {
    const request = { words, seed: randomSeed(), level: games.level.value };
    editor.startFrom(() => engine.act('build', request));
  };

  return (
    <div class="search-maker">
      <details>
        <summary>Make a word search from your own words</summary>
        <textarea
          aria-label="Your words"
          data-own-undo
          rows={4}
          aria-describedby={hintId}
          placeholder="apple banana cherry"
          value={words}
          onInput={(event) => setWords(event.currentTarget.value)}
        />
        <p id={hintId} class="muted">
          Put spaces, commas or line breaks between the words. Easy words run right or down. Medium
          adds diagonals, and hard all eight directions.
        </p>
        <Button label="Hide these words" primary onClick={build} />
      </details>
      <Button
        label="Print with answer key"
        icon={mdiPrinterOutline}
        onClick={() => printSheet(sheet)}
      />
    </div>
  );
}
