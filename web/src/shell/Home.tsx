// The view behind the logo: all that the site does, one press each.
import { mdiFileCompare } from '@mdi/js';
import type { JSX } from 'preact';
import { Icon } from '../controls/Button.tsx';
import { PUZZLES, type PuzzleId } from '../engine/api.ts';
import { COVERS } from '../session/covers.ts';
import { SLOGAN, USES } from './FrontDoor.tsx';
import type { TabProps } from './state/session.ts';
import './home.css';

const DETAILS = [
  { ...USES.debug, detail: 'Paste your program, and get a small input that it gets wrong.' },
  {
    label: 'Debug any problem',
    icon: mdiFileCompare,
    detail: 'Paste a sample, your program and a slow, right solution. You need no generator.',
    open: () => location.assign(COVERS.any),
  },
  { ...USES.crack, detail: 'Paste a cipher from a newspaper or a friend, and read it.' },
  { ...USES.grade, detail: "Drop a zip of your students' programs, and get a table of verdicts." },
];

export function Home(tab: TabProps): JSX.Element {
  const { session } = tab;
  // Solve would give a running game away.
  const openPuzzle = (id: PuzzleId): void =>
    session.workspace(id).inGame.value ? session.show(id) : session.open(id, 'solve');

  return (
    <main class="home">
      <h1>{SLOGAN}</h1>
      <p class="muted">Paste an input, a program, a cryptogram or a link anywhere.</p>
      <ul>
        {DETAILS.map(({ label, icon, detail, open }) => (
          <li key={label} class="card use">
            <button type="button" onClick={() => open(tab)}>
              <Icon path={icon} />
              {label}
            </button>
            <p>{detail}</p>
          </li>
        ))}
      </ul>
      <h2>The puzzles</h2>
      <ul>
        {PUZZLES.map(({ id, title }) => (
          <li key={id} class="card">
            <button type="button" onClick={() => openPuzzle(id)}>
              {title}
            </button>
            <p class="muted">{session.pages[id].task}</p>
          </li>
        ))}
      </ul>
    </main>
  );
}
