import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Dropped } from '../controls/dropped-files.ts';
import { useWindowEvent } from '../controls/hooks.ts';

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

/** It must be called during the drop, since the browser takes the items away after it. */
function droppedIn({ items }: DataTransfer): Dropped[] {
  return [...items].flatMap((item): Dropped | [] => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });
}

/** Takes files that are dropped anywhere on the page. `target` is what they were dropped on. */
export function DropZone(props: {
  readonly onDrop: (dropped: Dropped[], target: Element) => void;
}): JSX.Element | null {
  const [over, setOver] = useState(false);

  useWindowEvent('dragover', (event) => {
    if (carriesFiles(event)) {
      event.preventDefault();
      setOver(true);
    }
  });
  useWindowEvent('dragleave', (event) => setOver(over && event.relatedTarget !== null));
  useWindowEvent('drop', (event) => {
    setOver(false);
    const dropped = event.dataTransfer ? droppedIn(event.dataTransfer) : [];
    if (dropped.length > 0) {
      event.preventDefault();
      props.onDrop(dropped, event.target as Element);
    }
  });

  return over ? (
    <div class="drop-zone">
      <p>Drop the file to open it</p>
    </div>
  ) : null;
}
