import type { JSX } from 'preact';

interface MenuItemProps {
  readonly name: string;
  readonly detail: string;
  readonly onClick: () => void;
}

export function MenuItem({ name, detail, onClick }: MenuItemProps): JSX.Element {
  return (
    <button type="button" class="menu-item" onClick={onClick}>
      <strong>{name}</strong>
      <span>{detail}</span>
    </button>
  );
}
