import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { MenuItem } from '../../controls/MenuItem.tsx';
import { KINDS, type Kind, type TrapInput, toText } from '../../engine/api.ts';
import type { TabProps } from '../state/session.ts';
import { SavedWork } from './SavedWork.tsx';

const KIND_LABELS: Record<Kind, string> = {
  small: 'Small',
  random: 'Random',
  tricky: 'Tricky',
  max: 'Largest',
};

interface ExamplesMenuProps extends TabProps {
  readonly onDone: () => void;
}

export function ExamplesMenu({ session, workspace, onDone }: ExamplesMenuProps): JSX.Element {
  const { engine, examples, notices, page } = workspace;
  const traps = examples.traps.value?.traps.filter(({ id }) => !id.startsWith('generated-')) ?? [];
  const { debug } = workspace.modes.modules.value;

  const open = (input: string, name?: string): void => {
    examples.open(input, name);
    onDone();
  };

  const openTrap = ({ input, name, lesson }: TrapInput): void => {
    open(toText(input), name);
    notices.say(lesson);
  };

  const generate = async (kind: Kind): Promise<void> => {
    if (await examples.generate(kind)) {
      onDone();
    }
  };

  if (debug !== undefined) {
    return (
      <>
        <SavedWork session={session} workspace={workspace} onDone={onDone} />
        <h2>Examples</h2>
        <MenuItem
          name="Example program"
          detail="A short program with one typical mistake."
          onClick={() => {
            workspace.program.open(debug.EXAMPLE_PROGRAM, 'example');
            onDone();
          }}
        />
      </>
    );
  }

  return (
    <>
      <SavedWork session={session} workspace={workspace} onDone={onDone} />
      {engine.supplies('generate') && (
        <>
          <h2>Generate an input</h2>
          <div class="toolbar menu-tools">
            {KINDS.map((kind) => (
              <Button key={kind} label={KIND_LABELS[kind]} onClick={() => generate(kind)} />
            ))}
          </div>
        </>
      )}
      <h2>{engine.supplies('traps') ? 'Examples and traps' : 'Examples'}</h2>
      <MenuItem
        name="Opening example"
        detail="The input that this tab starts with."
        onClick={() => open(page.example)}
      />
      {traps.map((trap) => (
        <MenuItem
          key={trap.id}
          name={trap.name}
          detail={trap.lesson}
          onClick={() => openTrap(trap)}
        />
      ))}
    </>
  );
}
