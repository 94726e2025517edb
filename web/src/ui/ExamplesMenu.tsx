import { mdiDeleteOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Draft } from '../document/drafts.ts';
import type { Workspace } from '../session/workspace.ts';
import { Button } from './controls.tsx';

interface ItemProps {
  readonly name: string;
  readonly detail: string;
  readonly onClick: () => void;
}

function Item({ name, detail, onClick }: ItemProps): JSX.Element {
  return (
    <button type="button" class="menu-item" onClick={onClick}>
      <strong>{name}</strong>
      <span>{detail}</span>
    </button>
  );
}

interface ExamplesMenuProps {
  readonly workspace: Workspace;
  readonly example: string;
  readonly onDone: () => void;
}

function SavedWork({ workspace, onDone }: Omit<ExamplesMenuProps, 'example'>): JSX.Element | null {
  const { drafts, autosave } = workspace;
  const others = (): Draft[] => drafts.list().filter(({ id }) => id !== drafts.currentId);
  const [listed, setListed] = useState(others);
  if (listed.length === 0) {
    return null;
  }

  return (
    <>
      <h2>Your saved work</h2>
      {listed.map((draft) => (
        <div class="menu-row" key={draft.id}>
          <Item
            name={new Date(draft.savedAt).toLocaleString([], {
              dateStyle: 'medium',
              timeStyle: 'short',
            })}
            detail={draft.input.slice(0, 40)}
            onClick={() => {
              autosave.visit(draft);
              onDone();
            }}
          />
          <Button
            label="Delete this saved work"
            icon={mdiDeleteOutline}
            text="never"
            onClick={() => {
              drafts.remove(draft.id);
              setListed(others());
            }}
          />
        </div>
      ))}
    </>
  );
}

export function ExamplesMenu({ workspace, example, onDone }: ExamplesMenuProps): JSX.Element {
  const load = (input: string): void => {
    workspace.document.change({ input, output: '', caseIndex: 0 });
    onDone();
  };

  return (
    <>
      <SavedWork workspace={workspace} onDone={onDone} />
      <h2>Examples</h2>
      <Item
        name="Opening example"
        detail="The input that this tab starts with."
        onClick={() => load(example)}
      />
    </>
  );
}
