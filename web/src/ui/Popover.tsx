import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { Icon } from './Icon.tsx';

interface PopoverProps {
  readonly label: string;
  readonly icon: string;
  readonly primary?: boolean;
  /** Drawn afresh each time that the panel opens. */
  readonly children: (close: () => void) => ComponentChildren;
}

/** A header button with a panel. The browser closes it on Escape or a click outside. */
export function Popover({ label, icon, primary, children }: PopoverProps): JSX.Element {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  return (
    <>
      <button
        type="button"
        class={primary ? 'button primary' : 'button'}
        title={label}
        popovertarget={id}
      >
        <Icon path={icon} />
        <span class="text-wide">{label}</span>
      </button>
      <div
        id={id}
        ref={panel}
        class="popover"
        popover="auto"
        onToggle={(event) => setOpen(event.newState === 'open')}
      >
        {open && children(() => panel.current?.hidePopover())}
      </div>
    </>
  );
}
