import { mdiDownload, mdiShareVariant } from '@mdi/js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { hasShareSheet } from '../../controls/clipboard.ts';
import { download } from '../../controls/files.ts';
import { Lazy } from '../../controls/Lazy.tsx';
import { SAFE_LINK_LENGTH } from '../../engine/api.ts';
import { withCommas } from '../../wording.ts';
import { type LinkOptions, linkOf } from '../state/links.ts';
import type { Workspace } from '../state/workspace.ts';
import { CopyField } from './CopyField.tsx';
import { sendLink, USUAL, useAddress } from './link.ts';
import { embedSnippet } from './snippet.ts';
import './share.css';

const loadExport = (): Promise<typeof import('../../picture/export/PictureExport.tsx')> =>
  import('../../picture/export/PictureExport.tsx');

const THIS_COMPUTER = ['', 'localhost', '127.0.0.1', '[::1]'];

function EmbedCode({
  workspace,
  link,
}: {
  readonly workspace: Workspace;
  readonly link: string;
}): JSX.Element {
  // A lesson's code and a game's buttons need room of their own.
  const height = workspace.modes.current.value === 'solve' ? 560 : 700;
  const snippet = embedSnippet(link, `${workspace.title} on Jumpboard`, height);
  return (
    <section>
      <h2>In a page of your own</h2>
      <CopyField label="Embed code" text={snippet} notices={workspace.notices} />
    </section>
  );
}

function PictureSection({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  return (
    <section>
      <h2>The picture</h2>
      <Lazy load={loadExport}>{({ PictureExport }) => <PictureExport context={workspace} />}</Lazy>
    </section>
  );
}

/** Without a share sheet, each change of what goes into the link copies it again. */
export function SharePanel({ workspace }: { readonly workspace: Workspace }): JSX.Element {
  const [options, setOptions] = useState<LinkOptions>({
    ...USUAL,
    hidden: workspace.presentation.isRiddle.value,
  });
  const address = useAddress(workspace, options);
  const mode = workspace.modes.current.value;
  const hasPicture = mode !== 'debug' && workspace.page[mode] !== undefined;

  const everything = linkOf(workspace, { ...USUAL, hidden: options.hidden });

  const toggle = (name: keyof LinkOptions): void => {
    const changed = { ...options, [name]: !options[name] };
    setOptions(changed);
    if (!hasShareSheet()) {
      sendLink(workspace, changed);
    }
  };

  const option = (name: keyof LinkOptions, label: string): JSX.Element => (
    <label class="option">
      <input type="checkbox" checked={options[name] ?? false} onChange={() => toggle(name)} />
      {label}
    </label>
  );

  return (
    <div class="share">
      <section>
        <h2>A link to this puzzle</h2>
        {address === null ? (
          <p class="warning">This input is too large for a link. Send it as a file.</p>
        ) : (
          <CopyField label="Link" text={address ?? ''} notices={workspace.notices} />
        )}
        {everything.case !== undefined && option('withCase', `Open at case ${everything.case}`)}
        {everything.step !== undefined && option('withStep', `Open at step ${everything.step}`)}
        {everything.output !== undefined &&
          option('withOutput', 'Include the output of my program')}
        {mode === 'debug' && option('withSource', 'Include the source of my program')}
        {(mode === 'solve' || mode === 'watch') && option('hidden', 'Open with the answer hidden')}
        {mode !== 'debug' && option('present', 'Open in Present, for a projector')}
        {address && hasShareSheet() && (
          <Button
            label="Send the link"
            icon={mdiShareVariant}
            primary
            onClick={() => sendLink(workspace, options)}
          />
        )}
        {address && address.length > SAFE_LINK_LENGTH && (
          <p class="warning">
            This link has {withCommas(address.length)} characters, and chat programs may cut it. The
            file is safer.
          </p>
        )}
        <p class="muted">
          The link holds the text itself. Nothing is uploaded.
          {THIS_COMPUTER.includes(location.hostname) &&
            ' It points at this computer, so friends can open it only if you put the site online.'}
        </p>
        <Button
          label="Download the input as a file"
          icon={mdiDownload}
          onClick={() => download(`${workspace.puzzle}.in`, workspace.document.input.value)}
        />
      </section>
      {hasPicture && <PictureSection workspace={workspace} />}
      {address && mode !== 'debug' && <EmbedCode workspace={workspace} link={address} />}
    </div>
  );
}
