// Which of the stored classes is on show, and what storage has refused.
import { mdiDeleteOutline, mdiRefresh } from '@mdi/js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import type { DebugContext } from '../debug/context.ts';
import { Headline } from '../debug/Headline.tsx';
import type { ClassHeading } from './class-format.ts';
import type { Grading } from './grading.ts';

interface ClassChoiceProps {
  readonly context: DebugContext;
  readonly grading: Grading;
}

function describeClass(heading: ClassHeading, context: DebugContext): string {
  const created = new Date(heading.createdAt);
  const date = created.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return [heading.name, date, context.describeRules(heading.judge)].filter(Boolean).join(' · ');
}

export function ClassChoice({ context, grading }: ClassChoiceProps): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  const shown = grading.heading.value;
  if (shown === null) {
    return null;
  }

  const saved = grading.saved.all.value;
  const classes = saved.some(({ id }) => id === shown.id) ? saved : [shown, ...saved];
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
        label="Delete this class"
        icon={mdiDeleteOutline}
        onClick={() => setAsking(true)}
      />
      {isAsking && (
        <Dialog title="Delete this class?" onClose={() => setAsking(false)}>
          {(close) => (
            <>
              <p>
                The programs and grades of “{shown.name}” will be deleted from this browser. That
                cannot be undone.
              </p>
              <div class="toolbar">
                <Button label="Keep it" primary onClick={close} />
                <Button
                  label="Delete it"
                  onClick={() => {
                    close();
                    grading.delete();
                  }}
                />
              </div>
            </>
          )}
        </Dialog>
      )}
    </div>
  );
}

export function StorageWarning({ grading }: { readonly grading: Grading }): JSX.Element | null {
  const trouble = grading.saved.trouble.value;
  if (grading.isUnsaved.value) {
    return (
      <div class="whole-width" role="alert">
        <Headline tone="warn" title="This class is not saved">
          Storage is blocked or full, or the class was deleted in another tab. Save the CSV before
          you open another class or close the page.
        </Headline>
        <Button label="Try saving again" icon={mdiRefresh} onClick={() => grading.save()} />
      </div>
    );
  }
  return (
    trouble && (
      <div class="whole-width" role="alert">
        <Headline tone="warn" title={`Saved classes could not be ${trouble}`}>
          The browser has refused this page its storage.
        </Headline>
      </div>
    )
  );
}
