import { mdiDeleteOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { MenuItem } from '../../controls/MenuItem.tsx';
import type { Draft } from '../../document/drafts.ts';
import { KINDS, type Kind, randomSeed, type TrapInput, toText } from '../../engine/api.ts';
import type { Workspace } from '../../session/workspace.ts';

interface ExamplesMenuProps {
  readonly workspace: Workspace;
  readonly example: string;
  readonly onDone: () => void;
}

function SavedWork({ workspace, onDone }: Omit<ExamplesMenuProps, 'example'>): JSX.Element | null {
  const { drafts, autosave, notices } = workspace;
  const others = (): Draft[] => drafts.list().filter(({ id }) => id !== drafts.currentId);
  const [listed, setListed] = useState(others);
  const remove = (draft: Draft): void => {
    // The pressed button is about to go, and the keyboard must not lose its place.
    const panel = document.activeElement?.closest('.popover');
    panel?.querySelector<HTMLElement>('.menu-tools button')?.focus();
    drafts.remove(draft.id);
    setListed(others());
    const action = { label: 'Restore it', run: () => drafts.restore(draft) };
    notices.show({ message: 'That saved work is deleted.', action });
  };
  if (listed.length === 0) {
    return null;
  }

  return (
    <>
      <h2>Your saved work</h2>
      {listed.map((draft) => (
        <div class="menu-row" key={draft.id}>
          <MenuItem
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
            onClick={() => remove(draft)}
          />
        </div>
      ))}
    </>
  );
}

const KIND_LABELS: Record<Kind, string> = {
  small: 'Small',
  random: 'Random',
  tricky: 'Tricky',
  max: 'Largest',
};

export function ExamplesMenu({ workspace, example, onDone }: ExamplesMenuProps): JSX.Element {
  const { puzzle, engine, checking, notices } = workspace;
  const [traps, setTraps] = useState<readonly TrapInput[]>([]);
  useEffect(() => {
    checking.traps().then((loaded) => setTraps(loaded?.traps ?? []));
  }, [checking]);

  const load = (input: string, remark?: string): void => {
    workspace.load(input);
    if (remark !== undefined) {
      notices.say(remark);
    }
    onDone();
  };

  const generate = async (kind: Kind): Promise<void> => {
    const seed = randomSeed();
    const generated = await engine.call('generate', { puzzle, seed, kind, level: null });
    if (generated.ok) {
      load(toText(generated.input), `Generated a ${kind} input from seed ${seed}.`);
    } else {
      notices.say(generated.error.message);
    }
  };

  return (
    <>
      <SavedWork workspace={workspace} onDone={onDone} />
      <h2>Generate an input</h2>
      <div class="toolbar menu-tools">
        {KINDS.map((kind) => (
          <Button key={kind} label={KIND_LABELS[kind]} onClick={() => generate(kind)} />
        ))}
      </div>
      <h2>Examples and traps</h2>
      <MenuItem
        name="Opening example"
        detail="The input that this tab starts with."
        onClick={() => load(example)}
      />
      {traps.map(({ name, lesson, input }) => (
        <MenuItem
          key={name}
          name={name}
          detail={lesson}
          onClick={() => load(toText(input), lesson)}
        />
      ))}
    </>
  );
}
