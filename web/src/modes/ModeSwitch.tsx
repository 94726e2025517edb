import type { JSX } from 'preact';
import { type Choice, Choices } from '../controls/Choices.tsx';
import type { PuzzleId } from '../engine/api.ts';
import type { PuzzlePage } from '../session/puzzle-page.ts';
import type { Mode, Workspace } from '../session/workspace.ts';

const MODES: ReadonlyArray<Choice<Mode>> = [
  { value: 'solve', label: 'Solve' },
  { value: 'watch', label: 'Watch' },
  { value: 'play', label: 'Play' },
];

interface ModeSwitchProps<Id extends PuzzleId> {
  readonly workspace: Workspace<Id>;
  readonly page: PuzzlePage<Id>;
}

/** A link may ask for a game that this puzzle does not have. */
export function modeOf<Id extends PuzzleId>({ workspace, page }: ModeSwitchProps<Id>): Mode {
  return page[workspace.mode.value] === undefined ? 'solve' : workspace.mode.value;
}

export function ModeSwitch<Id extends PuzzleId>(props: ModeSwitchProps<Id>): JSX.Element {
  return (
    <Choices
      label="Mode"
      choices={MODES.filter(({ value }) => props.page[value] !== undefined)}
      chosen={modeOf(props)}
      onChoose={(mode) => props.workspace.setMode(mode)}
    />
  );
}
