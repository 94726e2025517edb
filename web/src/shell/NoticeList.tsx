import { mdiClose } from '@mdi/js';
import type { JSX } from 'preact';
import { Button, IconButton } from '../controls/Button.tsx';
import type { Session } from './state/session.ts';

export function NoticeList({ session }: { readonly session: Session }): JSX.Element {
  const { notices, client } = session;
  return (
    <div class="notices" role="status">
      {client.unavailable.value && (
        <div class="notice">
          <p>The solver could not be loaded. Your text is safe, and the page keeps trying.</p>
          <Button label="Try again" onClick={() => client.reloadNow()} />
        </div>
      )}
      {notices.shown.value.map((notice) => (
        <div class="notice" key={notice}>
          <p>{notice.message}</p>
          {notice.action && (
            <Button
              label={notice.action.label}
              onClick={() => {
                notices.dismiss(notice);
                notice.action?.run();
              }}
            />
          )}
          <IconButton label="Dismiss" icon={mdiClose} onClick={() => notices.dismiss(notice)} />
          {notice.textToCopy !== undefined && (
            <textarea
              aria-label="Text to copy"
              readOnly
              rows={3}
              value={notice.textToCopy}
              onFocus={(event) => event.currentTarget.select()}
            />
          )}
        </div>
      ))}
    </div>
  );
}
