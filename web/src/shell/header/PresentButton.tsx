import { mdiPresentation } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { useShortcut } from '../../controls/shortcuts.ts';
import type { Workspace, WorkspaceProps } from '../state/workspace.ts';

/** Where the browser refuses, the window will do. */
async function fillScreen(): Promise<boolean> {
  try {
    await document.documentElement.requestFullscreen();
    return true;
  } catch {
    return false;
  }
}

/** A link opens Present in the window, since only a key or a click may ask for the full screen. */
async function togglePresent({ presentation, player }: Workspace): Promise<void> {
  const wasOn = presentation.isOn.value;
  if (!wasOn) {
    presentation.present(true);
    // The last step would give the answer away.
    if (player.position.value === player.steps.value) {
      player.seek(null);
    }
  }
  const grew = !document.fullscreenElement && (await fillScreen());
  if (wasOn && !grew) {
    presentation.present(false);
  }
}

export function PresentButton({ workspace }: WorkspaceProps): JSX.Element | null {
  const hasPicture = workspace.modes.current.value !== 'debug';
  const toggle = (): unknown => togglePresent(workspace);
  useShortcut(hasPicture ? 'f' : undefined, toggle);
  useShortcut(hasPicture ? 'F' : undefined, toggle);

  return hasPicture ? (
    <span class="present-button">
      <Button label="Present" icon={mdiPresentation} onClick={toggle} />
    </span>
  ) : null;
}
