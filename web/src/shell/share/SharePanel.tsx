import { mdiDownload } from '@mdi/js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { hasShareSheet } from '../../controls/clipboard.ts';
import { download } from '../../controls/files.ts';
import { lazy } from '../../controls/lazy.tsx';
import { EMBED_PARAMETER, type LinkOptions, linkOf } from '../state/links.ts';
import type { Workspace, WorkspaceProps } from '../state/workspace.ts';
import { CopyField, LinkAdvice } from './LinkParts.tsx';
import { sendLink, USUAL, useAddress } from './link.ts';
import { ShareAssignment } from './ShareAssignment.tsx';

const PictureExport = lazy(
  async () => (await import('../../picture/export/PictureExport.tsx')).PictureExport,
);

type Choice = Exclude<keyof LinkOptions, 'instructions'>;

/** HTML that frames a link's picture and player in another page. */
function embedCode({ title, modes }: Workspace, link: string): string {
  const address = new URL(link);
  address.search = EMBED_PARAMETER;
  // A lesson's code and a game's buttons need more height than a picture alone.
  const height = modes.current.value === 'solve' ? 560 : 700;

  // The browser does the escaping. This document is never shown, so the frame loads nothing.
  const frame = document.implementation.createHTMLDocument().createElement('iframe');
  Object.assign(frame, { src: address.href, title: `${title} on Jumpboard`, width: 720, height });
  frame.loading = 'lazy';
  Object.assign(frame.style, { maxWidth: '100%', border: '1px solid #ccc' });
  return frame.outerHTML;
}

/** Without a share sheet, each change of what goes into the link copies it again. */
export function SharePanel({ workspace }: WorkspaceProps): JSX.Element {
  const [options, setOptions] = useState<LinkOptions>({
    ...USUAL,
    hidden: workspace.presentation.hiddenByLink.value,
  });
  const address = useAddress(workspace, options);
  const mode = workspace.modes.current.value;
  const hasPicture = mode !== 'debug' && workspace.page[mode] !== undefined;

  const everything = linkOf(workspace, { ...USUAL, hidden: options.hidden });

  const toggle = (name: Choice): void => {
    const changed = { ...options, [name]: !options[name] };
    setOptions(changed);
    if (!hasShareSheet()) {
      sendLink(workspace, changed);
    }
  };

  const option = (name: Choice, label: string): JSX.Element => (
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
        <LinkAdvice address={address} onSend={() => sendLink(workspace, options)} />
        <Button
          label="Download the input as a file"
          icon={mdiDownload}
          onClick={() => download(`${workspace.puzzle}.in`, workspace.document.input.value)}
        />
      </section>
      {mode === 'debug' && <ShareAssignment workspace={workspace} />}
      {hasPicture && (
        <section>
          <h2>The picture</h2>
          <PictureExport context={workspace} />
        </section>
      )}
      {address && mode !== 'debug' && (
        <section>
          <h2>In a page of your own</h2>
          <CopyField
            label="Embed code"
            text={embedCode(workspace, address)}
            notices={workspace.notices}
          />
        </section>
      )}
    </div>
  );
}
