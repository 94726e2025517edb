import { mdiContentCopy, mdiDownload } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { copy } from '../../controls/clipboard.ts';
import { download } from '../../controls/files.ts';
import { LatestTask } from '../../engine/latest-task.ts';
import { Refused } from '../../engine/refusal.ts';
import type { Workspace } from '../../session/workspace.ts';
import { gifOf } from './animation.ts';
import { type Capture, capture } from './capture.ts';
import { pngOf, svgOf } from './still.ts';
import { MAX_FRAMES } from './storyboard.ts';

interface ExportProps {
  readonly workspace: Workspace;
}

function explain(error: unknown): string {
  return error instanceof Refused ? error.message : 'This browser could not make that picture.';
}

function GifExport({ workspace }: ExportProps): JSX.Element {
  const [progress, setProgress] = useState<number | null>(null);
  const latest = useMemo(() => new LatestTask(), []);
  useEffect(() => () => latest.cancel(), [latest]);

  const make = async (abort: AbortSignal): Promise<void> => {
    setProgress(0);
    try {
      const gif = await gifOf({ workspace, abort, onProgress: setProgress });
      download(`${workspace.puzzle}.gif`, gif);
    } finally {
      setProgress(null);
    }
  };
  const start = (): void => {
    latest.run(make).catch((error) => workspace.notices.say(explain(error)));
  };

  const steps = workspace.player.steps.value;
  const share = steps < MAX_FRAMES ? 'Every step' : `${MAX_FRAMES} of its steps, evenly spread`;
  return (
    <div class="toolbar">
      {/* One button for both, so that the keyboard's focus stays on it. */}
      <Button
        label={progress === null ? 'Save GIF' : 'Cancel'}
        icon={progress === null ? mdiDownload : undefined}
        onClick={progress === null ? start : () => latest.cancel()}
      />
      {progress === null ? (
        <span class="muted">{share}. The player's speed sets its pace.</span>
      ) : (
        <progress class="spacer" aria-label="Making the GIF" value={progress} />
      )}
    </div>
  );
}

export function PictureExport({ workspace }: ExportProps): JSX.Element {
  const { puzzle, notices, player } = workspace;

  const withPicture = (use: (captured: Capture) => unknown) => async (): Promise<void> => {
    try {
      const captured = capture();
      if (captured === undefined) {
        throw new Refused('There is no picture of this input to take.');
      }
      await use(captured);
    } catch (error) {
      notices.say(explain(error));
    }
  };

  const savePng = withPicture(async (captured) => download(`${puzzle}.png`, await pngOf(captured)));
  const saveSvg = withPicture((captured) => download(`${puzzle}.svg`, svgOf(captured)));
  const copySvg = withPicture((captured) => copy(svgOf(captured), notices, 'SVG copied, as text.'));
  const copyPng = withPicture(async (captured) => {
    try {
      // Safari allows this only during the click, so it is handed a promise of the picture.
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': pngOf(captured) })]);
    } catch {
      throw new Refused('The browser did not allow copying a picture. Save it instead.');
    }
    notices.say('Picture copied.');
  });

  return (
    <>
      <div class="export-buttons">
        <Button label="Save PNG" icon={mdiDownload} onClick={savePng} />
        <Button label="Copy PNG" icon={mdiContentCopy} onClick={copyPng} />
        <Button label="Save SVG" icon={mdiDownload} onClick={saveSvg} />
        <Button label="Copy SVG" icon={mdiContentCopy} onClick={copySvg} />
      </div>
      {player.steps.value > 0 && <GifExport workspace={workspace} />}
    </>
  );
}
