// The part of Share that hands a puzzle out to a class. The page behind it shows what they will get.
import type { JSX } from 'preact';
import type { WorkspaceProps } from '../state/workspace.ts';
import { CopyField, InstructionsBox } from './LinkParts.tsx';
import { useAddress } from './link.ts';

export function ShareAssignment({ workspace }: WorkspaceProps): JSX.Element {
  const { instructions } = workspace.program;
  const text = instructions.value ?? '';
  const address = useAddress(workspace, {
    withCase: false,
    withStep: false,
    withOutput: false,
    withSource: false,
    instructions: text,
  });

  const write = (edited: string): void => {
    instructions.value = edited || null;
  };
  return (
    <section>
      <h2>An assignment</h2>
      <InstructionsBox label="Your instructions" text={text} onEdit={write} />
      {address !== null && (
        <CopyField label="Assignment link" text={address ?? ''} notices={workspace.notices} />
      )}
      <p class="muted">
        It opens with the statement, your instructions and an empty editor. A page keeps no secrets:
        students can still open Watch, and the example program.
      </p>
    </section>
  );
}
