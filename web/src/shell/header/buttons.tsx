// The header's buttons that every tab has.
import { mdiHelpCircleOutline, mdiRedo, mdiUndo, mdiWeatherNight, mdiWeatherSunny } from '@mdi/js';
import type { JSX } from 'preact';
import { IconButton } from '../../controls/Button.tsx';
import { useWindowEvent } from '../../controls/hooks.ts';
import { Popover } from '../../controls/Popover.tsx';
import { HELP_KEY } from '../../controls/shortcuts.ts';
import { isDark, switchTheme } from '../../controls/theme.ts';
import type { Undoable } from '../../document/undo-stack.ts';

/** A field whose text is not yet part of the puzzle leaves Undo to the browser. */
function hasOwnUndo({ target }: Event): boolean {
  return target instanceof Element && target.closest('[data-own-undo="true"]') !== null;
}

export function ThemeButton(): JSX.Element {
  return (
    <IconButton
      label={isDark.value ? 'Light theme' : 'Dark theme'}
      icon={isDark.value ? mdiWeatherSunny : mdiWeatherNight}
      onClick={switchTheme}
    />
  );
}

export function HelpButton({ children }: { readonly children: () => JSX.Element }): JSX.Element {
  return (
    <Popover
      label="Shortcuts and help"
      icon={mdiHelpCircleOutline}
      text="never"
      shortcut={HELP_KEY}
    >
      {children}
    </Popover>
  );
}

export function UndoButtons({ history }: { readonly history: Undoable }): JSX.Element {
  const undo = (): void => history.undo();
  const redo = (): void => history.redo();

  useWindowEvent('keydown', (event) => {
    const key = event.key.toLowerCase();
    const held = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (held && (key === 'z' || key === 'y') && !hasOwnUndo(event)) {
      event.preventDefault();
      const action = key === 'y' || event.shiftKey ? redo : undo;
      action();
    }
  });
  // The browser's own Undo, from a menu or a shake of the phone.
  useWindowEvent('beforeinput', (event) => {
    if (event.inputType.startsWith('history') && !hasOwnUndo(event)) {
      event.preventDefault();
      const action = event.inputType === 'historyUndo' ? undo : redo;
      action();
    }
  });

  return (
    <>
      <IconButton label="Undo" icon={mdiUndo} disabled={!history.canUndo} onClick={undo} />
      <IconButton label="Redo" icon={mdiRedo} disabled={!history.canRedo} onClick={redo} />
    </>
  );
}
