import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiContentDuplicate,
  mdiDeleteOutline,
  mdiPlusBoxOutline,
} from '@mdi/js';
import type { JSX } from 'preact';
import { Button, IconButton } from '../controls/Button.tsx';
import { useWidth } from '../controls/hooks.ts';
import { Stepper } from '../controls/Stepper.tsx';
import type { Mark } from '../engine/api.ts';
import { indexes } from '../numbers.ts';
import { withCommas } from '../wording.ts';
import type { WorkspaceProps } from './state/workspace.ts';
import './cases.css';

const CHIP_WIDTH = 140;

/** How the user's own answer to a case fares. */
const REMARKS: Partial<Record<Mark, string>> = {
  right: '✓',
  spacing: '␣ your spacing',
  wrong: '✗ yours is wrong',
  missing: '✗ yours is missing',
};

function CaseButtons({ workspace: { editor, analysis } }: WorkspaceProps): JSX.Element {
  const count = analysis.answer.value?.caseCount ?? 0;
  return (
    <>
      <Button
        label="Add case"
        icon={mdiPlusBoxOutline}
        text="wide"
        onClick={() => editor.addCase()}
      />
      <IconButton
        label="Duplicate case"
        icon={mdiContentDuplicate}
        onClick={() => editor.duplicateCase()}
      />
      {count > 1 && (
        <IconButton
          label="Delete case"
          icon={mdiDeleteOutline}
          onClick={() => editor.deleteCase()}
        />
      )}
    </>
  );
}

interface CaseListProps extends WorkspaceProps {
  /** Where the verdicts would give the answers away, and for a compact view. */
  readonly pickerOnly: boolean;
}

/** Draws only the page of cases around the current one, so a file of any length costs the same. */
export function CaseList({ workspace, pickerOnly }: CaseListProps): JSX.Element | null {
  const { engine, document, analysis, checking, modes } = workspace;
  const [list, width] = useWidth();
  const pageSize = 2 * Math.max(2, Math.floor(width / CHIP_WIDTH));

  const outline = analysis.answer.value?.outline;
  const count = analysis.answer.value?.caseCount ?? 0;
  const current = analysis.shown.value?.index ?? 0;
  const firstOutlined = outline?.firstCase ?? 0;
  const first = current - ((current - firstOutlined) % pageSize);

  const chip = (index: number): JSX.Element => {
    const place = index - firstOutlined;
    const outcome = outline?.outcomes[outline.outcomeOf[place] ?? 0];
    const mark = checking.markOf(index);
    // The mark is by the chosen judge, whose limits may be other than the first one's.
    const judged = mark === undefined ? outline?.judged[place] === 1 : mark !== 'not judged';
    return (
      <li key={index}>
        <button
          type="button"
          class={`chip ${mark ?? ''}`}
          aria-current={index === current}
          onClick={() => document.showCase(index)}
        >
          <span class="text-never">Case </span>
          <b>{index + 1}</b> {outcome?.label}
          {judged ? mark && <strong> {REMARKS[mark]}</strong> : <small> not judged</small>}
        </button>
      </li>
    );
  };

  const picker = (
    <Stepper
      label="Case"
      value={current + 1}
      min={1}
      max={count}
      onChange={(number) => document.showCase(number - 1)}
    >
      of {withCommas(count)}
    </Stepper>
  );
  if (pickerOnly) {
    return count > 1 ? <div class="cases">{picker}</div> : null;
  }

  const canEdit = engine.supplies('edit') && modes.current.value === 'solve';
  if (count === 1 && !canEdit) {
    return null;
  }
  const end = Math.min(firstOutlined + (outline?.judged.length ?? 0), first + pageSize);
  const nextFault = checking.faultAfter(current);
  const goTo = (label: string, icon: string, index: number): JSX.Element => (
    <li>
      <IconButton label={label} icon={icon} onClick={() => document.showCase(index)} />
    </li>
  );

  return (
    <div class="cases" ref={list}>
      <div class="toolbar">
        {count > pageSize && picker}
        {count > pageSize && nextFault !== undefined && (
          <Button label="Next wrong case" onClick={() => document.showCase(nextFault)} />
        )}
        {count > 1 && (
          <ol class={count > pageSize ? 'chips paged' : 'chips'} aria-label="Cases">
            {first > 0 && goTo('Earlier cases', mdiChevronLeft, first - 1)}
            {indexes(first, end).map(chip)}
            {end < count && goTo('Later cases', mdiChevronRight, end)}
          </ol>
        )}
        <span class="spacer" />
        {canEdit && <CaseButtons workspace={workspace} />}
      </div>
    </div>
  );
}
