import { mdiContentCopy, mdiDownload } from '@mdi/js';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { copy } from '../../controls/clipboard.ts';
import { download } from '../../controls/files.ts';
import { LatestTask } from '../../engine/latest-task.ts';
import { Refused } from '../../engine/refusal.ts';
import { type ExportContext, gifOf } from './animation.ts';
import { type Capture, capture } from './capture.ts';
import { Sheet } from './sheet.ts';
import { MAX_FRAMES } from './storyboard.ts';

type Format = 'PNG' | 'SVG' | 'GIF';

/** Enough for a slide, even if the picture was small on the screen. */
const PNG_WIDTH = 1400;
/** Phones refuse a larger canvas. */
const MAX_PIXELS = 16_000_000;

function svgOf(picture: Capture): string {
  return new Sheet([picture]).svg(picture);
}

async function pngOf(picture: Capture): Promise<Blob> {
  const sheet = new Sheet([picture]);
  const largest = Math.sqrt(MAX_PIXELS / (sheet.width * sheet.height));
  const { canvas } = await sheet.pixels(picture, Math.min(PNG_WIDTH / sheet.width, largest));
  return canvas.convertToBlob({ type: 'image/png' });
}

function explain(error: unknown): string {
  return error instanceof Refused ? error.message : 'This browser could not make that picture.';
}

function captured(): Capture {
  const picture = capture();
  if (picture === undefined) {
    throw new Refused('There is no picture of this input to take.');
  }
  return picture;
}

async function copyPicture({ notices }: ExportContext, format: Format): Promise<void> {
  const picture = captured();
  if (format === 'SVG') {
    return copy(svgOf(picture), notices, 'SVG copied, as text.');
  }
  try {
    // Safari allows this only during the click, so it is handed a promise of the picture.
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': pngOf(picture) })]);
  } catch {
    throw new Refused('The browser did not allow copying a picture. Save it instead.');
  }
  notices.say('Picture copied.');
}

export function PictureExport({ context }: { readonly context: ExportContext }): JSX.Element {
  const { engine, notices, player } = context;
  const [format, setFormat] = useState<Format>('PNG');
  /** Null unless a GIF is being made. */
  const [progress, setProgress] = useState<number | null>(null);
  const latest = useMemo(() => new LatestTask(), []);
  useEffect(() => () => latest.cancel(), [latest]);

  const save = async (abort: AbortSignal): Promise<void> => {
    const name = `${engine.puzzle}.${format.toLowerCase()}`;
    if (format !== 'GIF') {
      return download(name, format === 'PNG' ? await pngOf(captured()) : svgOf(captured()));
    }
    setProgress(0);
    try {
      download(name, await gifOf({ context, abort, onProgress: setProgress }));
    } finally {
      setProgress(null);
    }
  };
  const attempt = (task: (abort: AbortSignal) => Promise<void>) => (): void => {
    latest.run(task).catch((error) => notices.say(explain(error)));
  };

  const steps = player.steps.value;
  const formats: Format[] = steps > 0 ? ['PNG', 'SVG', 'GIF'] : ['PNG', 'SVG'];
  const canCopy = format === 'SVG' || (format === 'PNG' && 'ClipboardItem' in globalThis);
  const share = steps < MAX_FRAMES ? 'Every step' : `${MAX_FRAMES} of its steps, evenly spread`;
  return (
    <>
      <div class="toolbar">
        <select
          aria-label="Picture format"
          value={format}
          onChange={(event) => setFormat(event.currentTarget.value as Format)}
        >
          {formats.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        {/* One button for both, so that the keyboard's focus stays on it. */}
        <Button
          label={progress === null ? `Save ${format}` : 'Cancel'}
          icon={progress === null ? mdiDownload : undefined}
          onClick={progress === null ? attempt(save) : () => latest.cancel()}
        />
        {canCopy && (
          <Button
            label={`Copy ${format}`}
            icon={mdiContentCopy}
            onClick={attempt(() => copyPicture(context, format))}
          />
        )}
        {progress !== null && (
          <progress class="spacer" aria-label="Making the GIF" value={progress} />
        )}
      </div>
      {format === 'GIF' && <p class="muted">{share}. The player's speed sets its pace.</p>}
    </>
  );
}
