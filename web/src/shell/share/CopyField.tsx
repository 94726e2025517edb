import { mdiContentCopy } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { copy } from '../../controls/clipboard.ts';
import type { Notices } from '../../session/notices.ts';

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
      <Button
        label={`Copy ${label.toLowerCase()}`}
        icon={mdiContentCopy}
        text="never"
        disabled={text === ''}
        onClick={() => copy(text, notices, `${label} copied.`)}
      />
    </div>
  );
}
