// The words to look for, a page at a time.

import { mdiPlus } from '@mdi/js';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { IconButton } from '../../controls/Button.tsx';
import { lazy } from '../../controls/lazy.tsx';
import { useModule } from '../../controls/loading.ts';
import { VERBATIM } from '../../controls/optimistic-text.ts';
import type { WaldorfEvidence } from '../../engine/api.ts';
import type { SolveContext } from '../../modes/solve/context.ts';
import { clamp, indexes } from '../../numbers.ts';
import type { Edits } from './edits.ts';
import { WordEntry } from './WordEntry.tsx';

const Pager = lazy(async () => (await import('../../controls/Pager.tsx')).Pager);
const loadSpelling = () => import('./spelling.ts');

/** Twice what the judge allows. Many more capsules than this would bury the letters. */
const PAGE_SIZE = 40;

export interface WordPage {
  readonly indices: readonly number[];
  /** Turns to the page that has this word. */
  readonly show: (index: number) => void;
}

/** The page follows the selection, so that a word that has just been added is on it. */
export function useWordPage(count: number, selected: number | null): WordPage {
  const [wanted, show] = useState(0);
  useLayoutEffect(() => {
    if (selected !== null) {
      show(selected);
    }
  }, [selected]);

  const within = clamp(wanted, 0, count - 1);
  const first = within - (within % PAGE_SIZE);
  return { indices: indexes(first, Math.min(count, first + PAGE_SIZE)), show };
}

interface WordListProps {
  readonly context: SolveContext<'waldorf'>;
  readonly edits: Edits;
  readonly words: readonly string[];
  readonly evidence: WaldorfEvidence;
  readonly page: WordPage;
}

export function WordList({ context, edits, words, evidence, page }: WordListProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [newWord, setNewWord] = useState('');
  const list = useRef<HTMLOListElement>(null);
  const [first = 0] = page.indices;
  const selected = context.selection.focus.value;
  const input = context.analysis.answer.value?.input ?? '';
  const listed = words.slice(first, first + PAGE_SIZE);
  const spelling = useModule(loadSpelling);
  const written = useMemo(
    () => spelling?.asWritten(listed, input) ?? listed,
    [spelling, listed.join(), input],
  );

  useLayoutEffect(() => {
    list.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [selected, first]);

  const add = (): void => {
    const typed = newWord.match(/[^\s,]+/g);
    if (typed === null) {
      context.notices.say('Type the word first: it needs at least one letter.');
    } else if (edits.accepts(typed.join(''))) {
      edits.addWords(typed);
      setNewWord('');
    }
    field.current?.focus();
  };

  const remove = (index: number): void => {
    edits.removeWord(index);
    // Only the last entry's button disappears, so only then must the focus be moved.
    if (index === words.length - 1) {
      field.current?.parentElement?.querySelector('button')?.focus();
    }
  };

  return (
    <section class="word-list" aria-label="Words">
      <h2>
        Words <span class="muted">and where they start</span>
      </h2>
      {words.length > PAGE_SIZE && (
        <Pager
          items="words"
          first={first}
          end={first + page.indices.length}
          count={words.length}
          onShow={page.show}
        />
      )}
      <ol ref={list}>
        {page.indices.map((index) => (
          <WordEntry
            key={index}
            context={context}
            edits={edits}
            index={index}
            word={written[index - first] ?? ''}
            placement={evidence.placements[index] ?? null}
            onRemove={() => remove(index)}
          />
        ))}
      </ol>
      <div class="new-word editing">
        <input
          ref={field}
          type="text"
          aria-label="New word"
          placeholder="New word"
          data-own-undo={newWord !== ''}
          value={newWord}
          {...VERBATIM}
          enterkeyhint="enter"
          onInput={({ currentTarget }) => setNewWord(currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && add()}
        />
        <IconButton label="Add word" icon={mdiPlus} onClick={add} />
      </div>
      {words.length > 0 && (
        <p class="muted editing">Press a word to change it, or to see everywhere it occurs.</p>
      )}
    </section>
  );
}
