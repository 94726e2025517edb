// Which of the stored classes is on show.
import { mdiDeleteOutline, mdiPencilOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../controls/Button.tsx';
import { ConfirmDialog } from '../../controls/ConfirmDialog.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { dateOf } from '../../wording.ts';
import type { DebugContext } from '../debug/context.ts';
import type { ClassHeading } from './class-format.ts';
import type { Grading } from './grading.ts';

interface ClassChoiceProps {
  readonly context: DebugContext;
  readonly grading: Grading;
}

interface QuestionProps {
  readonly grading: Grading;
  readonly name: string;
  readonly onClose: () => void;
}

function describeClass(heading: ClassHeading, context: DebugContext): string {
  const { name, createdAt, judge } = heading;
  return [name, dateOf(createdAt), context.describeRules(judge)].filter(Boolean).join(' · ');
}

function RenameDialog({ grading, name, onClose }: QuestionProps): JSX.Element {
  const [typed, setTyped] = useState(name);
  return (
    <Dialog title="Rename this class" onClose={onClose}>
      {(close) => (
        <form
          class="class-name"
          onSubmit={(event) => {
            event.preventDefault();
            close();
            grading.rename(typed.trim());
          }}
        >
          <input
            type="text"
            aria-label="Name"
            value={typed}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <div class="toolbar">
            <button type="submit" class="button primary" disabled={typed.trim() === ''}>
              Rename
            </button>
            <Button label="Cancel" onClick={close} />
          </div>
        </form>
      )}
    </Dialog>
  );
}

function DeleteDialog({ grading, name, onClose }: QuestionProps): JSX.Element {
  return (
    <ConfirmDialog
      title="Delete this class?"
      cancel="Keep it"
      confirm="Delete it"
      onConfirm={() => grading.delete()}
      onClose={onClose}
    >
      The programs and grades of “{name}” will be deleted from this browser. That cannot be undone.
    </ConfirmDialog>
  );
}

export function ClassChoice({ context, grading }: ClassChoiceProps): JSX.Element | null {
  const [asking, setAsking] = useState<'rename' | 'delete' | null>(null);
  const shown = grading.heading.value;
  if (shown === null) {
    return null;
  }

  const saved = grading.saved.all.value.map((each) => (each.id === shown.id ? shown : each));
  const classes = saved.includes(shown) ? saved : [shown, ...saved];
  const question = { grading, name: shown.name, onClose: () => setAsking(null) };
  return (
    <div class="class-choice">
      <label>
        {grading.isUnsaved.value ? 'Class' : 'Saved class'}
        <select value={shown.id} onChange={(event) => grading.showSaved(event.currentTarget.value)}>
          {classes.map((heading) => (
            <option key={heading.id} value={heading.id}>
              {describeClass(heading, context)}
            </option>
          ))}
        </select>
      </label>
      <IconButton
        label="Rename this class"
        icon={mdiPencilOutline}
        onClick={() => setAsking('rename')}
      />
      <IconButton
        label="Delete this class"
        icon={mdiDeleteOutline}
        onClick={() => setAsking('delete')}
      />
      {asking === 'rename' && <RenameDialog {...question} />}
      {asking === 'delete' && <DeleteDialog {...question} />}
    </div>
  );
}
