import { mdiContentCopy } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../controls.tsx';

interface CopyFieldProps {
  readonly label: string;
  readonly text: string;
  readonly onCopy: () => void;
}

export function CopyField({ label, text, onCopy }: CopyFieldProps): JSX.Element {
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
        onClick={onCopy}
      />
    </div>
  );
}
