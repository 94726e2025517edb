// The list of keys, and what else there is to know about the site itself.
import type { JSX } from 'preact';
import { download } from '../../controls/files.ts';
import { useLoaded } from '../../controls/loading.ts';
import type { Shortcut } from '../../controls/shortcuts.ts';
import { LICENCES_FILE, SINGLE_FILE } from '../../offline/files.ts';
import type { Notices } from '../../session/notices.ts';
import type { Workspace } from '../state/workspace.ts';
import './help.css';

const EVERYWHERE: readonly Shortcut[] = [
  { keys: ['?'], does: 'Show or hide this list' },
  { keys: ['Tab', 'Shift+Tab'], does: 'Go to the next or previous control' },
  { keys: ['Ctrl+Z', 'Ctrl+Y'], does: 'Undo, redo (⌘ works too)' },
  { keys: ['←', '→'], does: 'Step the animation, unless a field or board has the focus' },
  { keys: ['O', 'U'], does: 'In code: step over a call, step out of it. With Shift, backward' },
  { keys: ['W'], does: "In your program's steps: go to where it went wrong" },
  { keys: ['F'], does: 'Present: the full screen, for a projector' },
  { keys: ['PgUp', 'PgDn', 'A'], does: 'In Present: back, forward, show the answer' },
  { keys: ['Esc'], does: 'Close a panel' },
];

function Keys({
  title,
  shortcuts,
}: {
  readonly title: string;
  readonly shortcuts: readonly Shortcut[];
}): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      <dl class="shortcuts">
        {shortcuts.map(({ keys, does }) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** A browser may send a link's own download past the service worker, and so fail offline. */
async function downloadSingleFile(event: Event, notices: Notices): Promise<void> {
  event.preventDefault();
  const reply = await fetch(SINGLE_FILE).catch(() => undefined);
  if (reply?.ok) {
    download(SINGLE_FILE, await reply.blob());
  } else {
    notices.say('The file could not be fetched. Check the connection, and try again.');
  }
}

interface HelpProps {
  readonly notices: Notices;
  /** Left out in the tab that has no puzzle. */
  readonly workspace?: Workspace;
}

export function HelpPanel({ notices, workspace }: HelpProps): JSX.Element {
  const page = workspace?.page;
  const shortcuts = useLoaded(
    async () => (await page?.statement?.().catch(() => undefined))?.STATEMENT.shortcuts,
    [page],
  );
  return (
    <>
      <Keys title="Keyboard shortcuts" shortcuts={EVERYWHERE} />
      {shortcuts && <Keys title={`In ${workspace?.title}`} shortcuts={shortcuts} />}
      <h2>Without a network</h2>
      {import.meta.env.MODE === 'single-file' ? (
        <p class="muted help-note">
          This one file is the whole of Jumpboard. Its licence notices are at the end of its source.
        </p>
      ) : (
        <p class="muted help-note">
          After one visit the site works offline, and your browser can install it as an app. It also
          comes as{' '}
          <a href={SINGLE_FILE} download onClick={(event) => downloadSingleFile(event, notices)}>
            one file
          </a>{' '}
          that opens from a disk. <a href={LICENCES_FILE}>Licences</a>
        </p>
      )}
    </>
  );
}
