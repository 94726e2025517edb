import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choices } from '../controls/Choices.tsx';
import { lazy } from '../controls/lazy.tsx';
import type { Mode } from '../session/modes.ts';
import type { WorkspaceProps } from './state/workspace.ts';

const LABELS: Record<Mode, string> = {
  solve: 'Solve',
  watch: 'Watch',
  debug: 'Debug',
  play: 'Play',
};

const AskFirst = lazy(async () => (await import('../modes/play/AskFirst.tsx')).AskFirst);

interface ModeSwitchProps extends WorkspaceProps {
  readonly without?: Mode;
}

export function ModeSwitch({ workspace, without }: ModeSwitchProps): JSX.Element | null {
  const [inQuestion, setInQuestion] = useState<Mode | null>(null);
  const { current } = workspace.modes;
  const available = workspace.modes.available.filter((mode) => mode !== without);
  if (available.length === 1) {
    return null;
  }

  const choose = (mode: Mode): void => {
    if (workspace.games.value?.wouldGiveAway(mode)) {
      setInQuestion(mode);
    } else {
      workspace.setMode(mode);
    }
  };

  return (
    <>
      <Choices
        label="Mode"
        choices={available.map((mode) => ({ value: mode, label: LABELS[mode] }))}
        chosen={current.value}
        onChoose={choose}
      />
      {inQuestion && (
        <AskFirst
          pressed={LABELS[inQuestion]}
          onConfirm={() => workspace.setMode(inQuestion)}
          onClose={() => setInQuestion(null)}
        />
      )}
    </>
  );
}
