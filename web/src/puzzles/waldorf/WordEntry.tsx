// One word of the list: its number, its spelling and its answer.
import { mdiClose } from '@mdi/js';
import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { IconButton } from '../../controls/Button.tsx';
import { ReadOnly } from '../../controls/hooks.ts';
import { useOptimisticText, VERBATIM } from '../../controls/optimistic-text.ts';
import type { WaldorfPlacement } from '../../engine/api.ts';
import type { SolveContext } from '../../modes/solve/context.ts';
import { nameOf } from '../../picture/board/rows.ts';
import { colour } from '../../picture/board/SvgShapes.tsx';
import { paintOf } from './capsules.ts';
import type { Edits } from './edits.ts';

interface WordEntryProps {
  readonly context: SolveContext<'waldorf'>;
  readonly edits: Edits;
  readonly index: number;
  readonly word: string;
  readonly placement: WaldorfPlacement | null;
  readonly onRemove: () => void;
}

export function WordEntry(props: WordEntryProps): JSX.Element {
  const { context, edits, index, word, placement, onRemove } = props;
  const { selection } = context;
  const selected = selection.focus.value === index;
  // The input cannot hold an empty word, but the field must, on the way to a new spelling.
  const [emptied, setEmptied] = useState(false);

  const respell = async (text: string): Promise<void> => {
    // An edit carries only letters, and the field may have started with "Crème brûlée".
    const typed = text.normalize('NFD').replace(/[\p{M} '’.-]/gu, '');
    if (edits.accepts(typed)) {
      setEmptied(typed === '');
      if (typed !== '') {
        await edits.changeWord(index, typed);
      }
    }
  };
  const spelling = useOptimisticText(emptied ? '' : word, respell);
  const readOnly = useContext(ReadOnly);

  return (
    <li
      class={selection.pointedLine.value === index ? 'word pointed' : 'word'}
      style={{ '--paint': colour(paintOf(index)) }}
      onPointerEnter={() => selection.pointAt(index)}
      onPointerLeave={() => selection.pointAt(null)}
      onFocusOut={() => setEmptied(false)}
    >
      <button
        type="button"
        class={placement ? 'number' : 'number absent'}
        aria-label={`Select word ${index + 1}`}
        aria-pressed={selected}
        title="Show every place where it occurs"
        onClick={() => selection.focusOn(selected ? null : index)}
      >
        <span>{index + 1}</span>
      </button>
      <span class="spelling" onClickCapture={() => selection.focusOn(index)}>
        <input
          type="text"
          aria-label={`Word ${index + 1}`}
          readOnly={readOnly}
          {...VERBATIM}
          {...spelling}
        />
      </span>
      <span class={placement ? 'start' : 'start absent'}>
        {placement ? nameOf(placement.start) : 'not found'}
      </span>
      <span class="editing">
        <IconButton label={`Remove word ${index + 1}`} icon={mdiClose} onClick={onRemove} />
      </span>
    </li>
  );
}
