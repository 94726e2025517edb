import type { JSX } from 'preact';
import { Choices } from '../controls/Choices.tsx';
import type { Mode } from '../session/modes.ts';
import type { Workspace } from '../session/workspace.ts';

const LABELS: Record<Mode, string> = {
  solve: 'Solve',
  watch: 'Watch',
  debug: 'Debug',
  play: 'Play',
};

export function ModeSwitch({ workspace }: { readonly workspace: Workspace }): JSX.Element | null {
  const { available, current } = workspace.modes;
  if (available.length === 1) {
    return null;
  }
  return (
    <Choices
      label="Mode"
      choices={available.map((mode) => ({ value: mode, label: LABELS[mode] }))}
      chosen={current.value}
      onChoose={(mode) => workspace.setMode(mode)}
    />
  );
}
