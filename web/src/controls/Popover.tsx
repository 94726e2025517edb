import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ButtonProps } from './Button.tsx';
import { Icon } from './Button.tsx';
import { useId } from './hooks.ts';
import { useShortcut } from './shortcuts.ts';

interface PopoverProps {
  readonly label: string;
  readonly icon: string;
  /** Of its button. */
  readonly class?: string;
  readonly text?: ButtonProps['text'];
  /** A key that opens and closes it. */
  readonly shortcut?: string;
  /** Called during the very click that opens it. */
  readonly onOpen?: () => void;
  /** Drawn afresh each time that the panel opens. */
  readonly children: (close: () => void) => ComponentChildren;
}

/** A button with a panel. The browser closes it on Escape or a click outside. */
export function Popover(props: PopoverProps): JSX.Element {
  const { label, icon, text = 'wide', shortcut, children } = props;
  const id = useId();
  const panel = useRef<HTMLElement>(null);
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useShortcut(shortcut, () => {
    // From its button, Tab leads into the panel.
    button.current?.focus();
    button.current?.click();
  });

  return (
    <>
      <button
        ref={button}
        aria-keyshortcuts={shortcut}
        type="button"
        class={`button ${props.class ?? ''}`}
        title={label}
        popovertarget={id}
        onClick={open ? undefined : props.onOpen}
      >
        <Icon path={icon} />
        <span class={`text-${text}`}>{label}</span>
      </button>
      <section
        aria-label={label}
        id={id}
        ref={panel}
        class="popover"
        popover="auto"
        onToggle={(event) => setOpen(event.newState === 'open')}
      >
        {open && children(() => panel.current?.hidePopover())}
      </section>
    </>
  );
}
