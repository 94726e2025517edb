import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useWindowEvent } from '../controls/hooks.ts';

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

/** Takes a file that is dropped anywhere on the page. `target` is what it was dropped on. */
export function DropZone(props: {
  readonly onDrop: (file: File, target: Element) => void;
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
    const file = event.dataTransfer?.files[0];
    if (file !== undefined) {
      event.preventDefault();
      props.onDrop(file, event.target as Element);
    }
  });

  return over ? (
    <div class="drop-zone">
      <p>Drop the file to open it</p>
    </div>
  ) : null;
}
