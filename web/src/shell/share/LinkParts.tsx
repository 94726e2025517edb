// What every Share panel has.
import { mdiContentCopy, mdiShareVariant } from '@mdi/js';
import type { JSX } from 'preact';
import { Button, IconButton } from '../../controls/Button.tsx';
import { copy, hasShareSheet, isServedLocally } from '../../controls/clipboard.ts';
import { SAFE_LINK_LENGTH } from '../../engine/api.ts';
import type { Notices } from '../../session/notices.ts';
import { withCommas } from '../../wording.ts';
import './share.css';

interface CopyFieldProps {
  readonly label: string;
  readonly text: string;
  readonly notices: Notices;
}

export function CopyField({ label, text, notices }: CopyFieldProps): JSX.Element {
  return (
    <div class="menu-row">
      <input
        type="text"
        aria-label={label}
        readOnly
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <IconButton
        label={`Copy ${label.toLowerCase()}`}
        icon={mdiContentCopy}
        disabled={text === ''}
        onClick={() => copy(text, notices, `${label} copied.`)}
      />
    </div>
  );
}

interface InstructionsProps {
  readonly label: string;
  readonly text: string;
  readonly onEdit: (text: string) => void;
}

export function InstructionsBox({ label, text, onEdit }: InstructionsProps): JSX.Element {
  return (
    <textarea
      rows={3}
      aria-label={label}
      placeholder={label}
      value={text}
      onInput={(event) => onEdit(event.currentTarget.value)}
    />
  );
}

interface LengthWarningProps {
  readonly address: string;
  readonly advice: string;
}

export function LengthWarning({ address, advice }: LengthWarningProps): JSX.Element | null {
  return address.length <= SAFE_LINK_LENGTH ? null : (
    <p class="warning">
      This link has {withCommas(address.length)} characters, and chat programs may cut it. {advice}
    </p>
  );
}

interface LinkAdviceProps {
  readonly address: string | null | undefined;
  readonly onSend: () => void;
}

export function LinkAdvice({ address, onSend }: LinkAdviceProps): JSX.Element {
  return (
    <>
      {address && hasShareSheet() && (
        <Button label="Send the link" icon={mdiShareVariant} primary onClick={onSend} />
      )}
      {address && <LengthWarning address={address} advice="The file is safer." />}
      <p class="muted">
        The link holds the text itself. Nothing is uploaded.
        {isServedLocally() &&
          ' It points at this computer, so friends can open it only if you put the site online.'}
      </p>
    </>
  );
}
