import type { JSX } from 'preact';

/** A 24-unit path from @mdi/js. */
export function Icon({ path }: { readonly path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export interface ButtonProps {
  readonly label: string;
  readonly icon?: string;
  /** When the label is shown beside the icon. It is always the button's name and tooltip. */
  readonly text?: 'always' | 'wide' | 'never';
  readonly primary?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, text = 'always', primary, pressed, disabled, onClick } = props;
  // Unlike "disabled", aria-disabled lets a button keep the focus when its last use turns it off.
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      title={text === 'always' ? undefined : label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon path={icon} />}
      <span class={`text-${text}`}>{label}</span>
    </button>
  );
}

/** Its label is only its name and tooltip. */
export function IconButton(props: ButtonProps & { readonly icon: string }): JSX.Element {
  return <Button {...props} text="never" />;
}
