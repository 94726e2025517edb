// A word search on paper: the puzzle on one sheet, and its key on a second.
import { type JSX, render } from 'preact';
import { nameOf } from '../../picture/board/rows.ts';
import { SceneSvg } from '../../picture/board/SceneSvg.tsx';
import type { CaseProps } from '../../session/analysis.ts';
import { capsulesOf } from './capsules.ts';
import { searchScene } from './scene.ts';
import { asWritten } from './spelling.ts';
import './sheets.css';

/** Past this many words, the list is set smaller so that it still fits under the grid. */
const LONG_LIST = 30;

interface SheetsProps extends CaseProps<'waldorf'> {
  readonly title: string;
  readonly input: string;
}

function Sheets({ shown, evidence, title, input }: SheetsProps): JSX.Element {
  const { letters, words } = shown;
  const written = asWritten(words, input);
  const answers = evidence.placements.flatMap((placement, word) =>
    placement ? [{ word, placement }] : [],
  );
  const listClass = answers.length > LONG_LIST ? 'long' : undefined;

  return (
    <>
      <section>
        <h1>{title}</h1>
        <p>Name: ______________________________</p>
        <SceneSvg scene={{ ...searchScene(letters, [], { evenInk: true }), unlabelled: true }} />
        <ul class={listClass}>
          {answers.map(({ word }) => (
            <li key={word}>☐ {written[word]}</li>
          ))}
        </ul>
      </section>
      <section>
        <h1>{title}: answer key</h1>
        <p>Each word is listed with the row and column of its first letter.</p>
        <SceneSvg scene={searchScene(letters, capsulesOf(words, answers))} />
        <ul class={listClass}>
          {answers.map(({ word, placement }) => (
            <li key={word}>
              {word + 1}. {written[word]} ({nameOf(placement.start)})
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

/** The sheets are in the page only while they are printed, so the answers stay hidden. */
export function printSheets(props: SheetsProps): void {
  document.querySelector('.print-sheets')?.remove();
  const sheets = document.body.appendChild(document.createElement('div'));
  sheets.className = 'print-sheets';
  render(<Sheets {...props} />, sheets);
  addEventListener('afterprint', () => sheets.remove(), { once: true });
  print();
}
