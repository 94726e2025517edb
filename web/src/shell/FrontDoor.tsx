import { mdiBugOutline, mdiEyeOutline, mdiPuzzleOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../controls/Button.tsx';
import type { WorkspaceProps } from './state/workspace.ts';
import './front-door.css';

const USES = [
  { mode: 'debug', label: 'Find my bug', icon: mdiBugOutline },
  { mode: 'watch', label: 'Watch an algorithm', icon: mdiEyeOutline },
  { mode: 'play', label: 'Play a puzzle', icon: mdiPuzzleOutline },
];

export function FrontDoor({ workspace }: WorkspaceProps): JSX.Element {
  return (
    <section class="front-door" aria-label="Welcome">
      <p>
        <strong>Six classic programming puzzles, solved and drawn in your browser.</strong>{' '}
        <span>Paste an input, a program or a cryptogram anywhere.</span>
      </p>
      <div class="toolbar">
        {USES.map(({ mode, label, icon }) => (
          <Button
            key={mode}
            label={label}
            icon={icon}
            primary
            onClick={() => workspace.setMode(mode)}
          />
        ))}
      </div>
    </section>
  );
}
