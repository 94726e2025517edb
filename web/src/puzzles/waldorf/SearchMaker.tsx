// For a teacher: a word search from a list of words, to print or to play.
import { mdiPlayOutline, mdiPrinterOutline } from '@mdi/js';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { useId } from '../../controls/hooks.ts';
import type { Origin } from '../../document/origin.ts';
import { LEVELS, type Level, randomSeed } from '../../engine/api.ts';
import { reasonOf } from '../../engine/refusal.ts';
import type { SolveContext } from '../../modes/solve/context.ts';
import type { CaseProps } from '../../session/analysis.ts';
import { pluralised } from '../../wording.ts';
import { printSheets } from './Sheets.tsx';
import { asWritten } from './spelling.ts';
import './maker.css';

const USUAL_TITLE = 'Word search';

const DIRECTIONS: Record<Level, string> = {
  easy: 'Easy: across and down',
  medium: 'Medium: diagonals too',
  hard: 'Hard: backwards too',
};

interface Order {
  readonly title: string;
  readonly words: string;
  readonly level: Level;
}

function titleOf(order: Order): string {
  return order.title.trim() || USUAL_TITLE;
}

function hasSameGrid(one: Order, other: Order): boolean {
  return one.words === other.words && one.level === other.level;
}

interface FieldsProps {
  readonly order: Order;
  readonly onOrder: (order: Order) => void;
}

function Fields({ order, onOrder }: FieldsProps): JSX.Element {
  const adviceId = useId();
  return (
    <div class="maker-fields">
      <label>
        Title
        <input
          type="text"
          data-own-undo
          maxLength={60}
          placeholder={USUAL_TITLE}
          value={order.title}
          onInput={({ currentTarget }) => onOrder({ ...order, title: currentTarget.value })}
        />
      </label>
      <label>
        Your words
        <textarea
          data-own-undo
          rows={5}
          aria-describedby={adviceId}
          placeholder="Ice cream, sundae, wafer"
          value={order.words}
          onInput={({ currentTarget }) => onOrder({ ...order, words: currentTarget.value })}
        />
      </label>
      <p id={adviceId} class="muted">
        One on each line, or with commas between them. For single words, spaces will do. A repeat is
        hidden once.
      </p>
      <label>
        Directions
        <select
          value={order.level}
          onChange={({ currentTarget }) =>
            onOrder({ ...order, level: currentTarget.value as Level })
          }
        >
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {DIRECTIONS[level]}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}

export interface SearchMakerProps extends CaseProps<'waldorf'> {
  readonly context: Pick<SolveContext<'waldorf'>, 'engine' | 'document' | 'setMode'>;
  readonly inGame?: boolean;
  readonly onClose: () => void;
}

/** The title is a line of the input, so it is saved and shared with it. The core skips that line. */
const TITLE_LINE = /^Title: (.*)\r?\n/;

function withTitle(input: string, title: string): string {
  const line = title.trim() === '' ? '' : `Title: ${title.trim()}\n`;
  return line + input.replace(TITLE_LINE, '');
}

// These outlive the dialog, which is closed to look at the grid or to play it.
const typed = signal<Order>({ title: '', words: '', level: 'medium' });
/** The work that the typed words describe. Its edits keep its origin. */
const made = signal<Origin | null>(null);

export function SearchMaker(props: SearchMakerProps): JSX.Element {
  const { context, shown, inGame } = props;
  const { document } = context;
  const input = document.input.value;
  const [message, setMessage] = useState('');
  const order = typed.value;
  const title = titleOf(order);
  const isMade = made.value === document.origin.value;
  const isWaiting = !isMade && order.words.trim() !== '';
  // Any other search on show can be printed too, unless its key would give a game away.
  const canPrint = isMade || (!isWaiting && !inGame);

  // Since it was made, the search may have been edited, or the page reloaded.
  useLayoutEffect(() => {
    const savedTitle = TITLE_LINE.exec(input)?.[1];
    if (isMade || (savedTitle !== undefined && !(isWaiting && made.value === null))) {
      const words = `${asWritten(shown.words, input).join('\n')}\n`;
      typed.value = { ...order, title: savedTitle ?? '', words };
      made.value = document.origin.value;
    }
  }, []);

  const change = (next: Order): void => {
    if (!hasSameGrid(next, order)) {
      made.value = null;
      setMessage('');
    } else if (isMade) {
      document.edit({ input: withTitle(input, next.title) }, 'title');
    }
    typed.value = next;
  };

  const make = async (): Promise<void> => {
    try {
      const request = { words: order.words, level: order.level, seed: randomSeed() };
      const built = await context.engine.act('build', request);
      // The fields can be typed in while the grid is being built.
      const now = typed.value;
      if (!hasSameGrid(now, order)) {
        return;
      }
      const { letters, words } = built;
      const content = { input: withTitle(built.input, now.title), output: '' };
      document.replace(content, 'puzzle maker', titleOf(now));
      made.value = document.origin.value;
      const grid = `grid of ${letters.length} × ${letters.length}`;
      setMessage(`${pluralised(words.length, 'word')} hidden in a ${grid}.`);
    } catch (error) {
      setMessage(reasonOf(error));
    }
  };

  const play = (close: () => void): void => {
    close();
    context.setMode('play');
  };

  return (
    <Dialog title="Make a word search" onClose={props.onClose}>
      {(close) => (
        <>
          <Fields order={order} onOrder={change} />
          <div class="toolbar">
            <Button label="Hide these words" primary={!isMade} onClick={make} />
            <p role="status">{message || (!canPrint && 'Hide your words first, to print them.')}</p>
          </div>
          <div class="toolbar">
            <Button
              label="Print with answer key"
              icon={mdiPrinterOutline}
              primary={isMade}
              disabled={!canPrint}
              onClick={() => printSheets({ ...props, title, input })}
            />
            {isMade && <Button label="Play it" icon={mdiPlayOutline} onClick={() => play(close)} />}
            <span class="spacer" />
            <Button label="Close" onClick={close} />
          </div>
        </>
      )}
    </Dialog>
  );
}
