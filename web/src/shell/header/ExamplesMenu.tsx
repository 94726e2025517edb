import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { useLoaded } from '../../controls/loading.ts';
import { MenuItem } from '../../controls/MenuItem.tsx';
import { KINDS, type Kind, type TrapInput, toText } from '../../engine/api.ts';
import type { WorkspaceProps } from '../state/workspace.ts';

const KIND_LABELS: Record<Kind, string> = {
  small: 'Small',
  random: 'Random',
  tricky: 'Tricky',
  max: 'Largest',
};

interface ExamplesMenuProps extends WorkspaceProps {
  readonly onDone: () => void;
}

export function ExamplesMenu({ workspace, onDone }: ExamplesMenuProps): JSX.Element {
  const { engine, examples, notices, page } = workspace;
  const traps = examples.traps.value?.traps.filter(({ id }) => !id.startsWith('generated-')) ?? [];
  const { debug } = workspace.modes.modules.value;
  const statement = useLoaded(async () => page.statement?.().catch(() => undefined), [page]);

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
      {statement && (
        <MenuItem
          name="The judge's sample"
          detail="The sample input from the problem's statement."
          onClick={() => open(statement.STATEMENT.sample ?? page.example, "The judge's sample")}
        />
      )}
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
