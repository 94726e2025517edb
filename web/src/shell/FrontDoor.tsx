// The main things to do here, one press each: on a first visit, and in the home view.
import { mdiAccountGroupOutline, mdiBugOutline, mdiKeyVariant } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../controls/Button.tsx';
import type { DebugView } from '../session/program.ts';
import type { TabProps } from './state/session.ts';
import './front-door.css';

export const SLOGAN = 'Six classic programming puzzles, solved and drawn in your browser.';

export interface Use {
  readonly label: string;
  readonly icon: string;
  readonly open: (tab: TabProps) => void;
}

function inDebug(view: DebugView): Use['open'] {
  return ({ session, workspace }) => session.open(workspace.puzzle, 'debug', view);
}

export const USES = {
  debug: { label: 'Find my bug', icon: mdiBugOutline, open: inDebug('program') },
  crack: {
    label: 'Crack a cryptogram',
    icon: mdiKeyVariant,
    open: ({ session }) => session.openCryptogram(),
  },
  grade: { label: 'Grade a class', icon: mdiAccountGroupOutline, open: inDebug('class') },
} satisfies Record<string, Use>;

export function FrontDoor(tab: TabProps): JSX.Element {
  return (
    <section class="front-door" aria-label="Welcome">
      <p>{SLOGAN}</p>
      <div class="toolbar">
        {Object.values(USES).map(({ label, icon, open }) => (
          <Button key={label} label={label} icon={icon} primary onClick={() => open(tab)} />
        ))}
      </div>
    </section>
  );
}
