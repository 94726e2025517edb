// The current animation as a GIF. The player is moved frame by frame, and the page is captured.

import { Refused } from '../../engine/refusal.ts';
import { clamp } from '../../numbers.ts';
import type { Tab } from '../../session/tab.ts';
import { type Capture, capture } from './capture.ts';
import { GifWriter } from './gif-writer.ts';
import { Sheet } from './sheet.ts';
import { type GifFrame, storyboard } from './storyboard.ts';

const MIN_WIDTH = 560;
const MAX_WIDTH = 900;
/** The share of the work that capturing takes. The rest is encoding. */
const CAPTURING = 0.25;

export type ExportContext = Pick<Tab, 'engine' | 'analysis' | 'modes' | 'player' | 'notices'>;

interface Job {
  readonly context: ExportContext;
  readonly abort: AbortSignal;
  /** From 0 to 1. */
  readonly onProgress: (share: number) => void;
}

/** Lets the page draw and take clicks. Unlike a timer, it is not slowed in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

async function captureAll(frames: readonly GifFrame[], job: Job): Promise<Capture[]> {
  const { player, engine, analysis } = job.context;
  const shown = analysis.shown.value;
  const captures: Capture[] = [];

  for (const { position } of frames) {
    player.seek(position);
    // A view may ask the core for part of what it draws.
    await nextTask();
    await engine.client.idle();
    await nextTask();
    job.abort.throwIfAborted();

    const captured = capture();
    if (captured === undefined || analysis.shown.value !== shown) {
      throw new Refused('The puzzle changed while its GIF was being made. Try again.');
    }
    captures.push(captured);
    job.onProgress((CAPTURING * captures.length) / frames.length);
  }
  return captures;
}

export async function gifOf(job: Job): Promise<Uint8Array> {
  const { player, modes } = job.context;
  // A GIF cannot be paused, and a lesson's sentences take time to read.
  const pace = modes.current.value === 'watch' ? 0.4 : 1;
  const frames = storyboard(player.steps.value, pace * player.speed.value);
  const before = player.movedTo.value;
  const captures = await captureAll(frames, job).finally(() => player.seek(before));

  const sheet = new Sheet(captures);
  const scale = clamp(sheet.width, MIN_WIDTH, MAX_WIDTH) / sheet.width;
  const writer = new GifWriter();
  for (const [index, captured] of captures.entries()) {
    const context = await sheet.pixels(captured, scale);
    await nextTask();
    job.abort.throwIfAborted();

    const { width, height } = context.canvas;
    writer.add(context.getImageData(0, 0, width, height), frames[index]?.delay ?? 0);
    job.onProgress(CAPTURING + ((1 - CAPTURING) * (index + 1)) / frames.length);
  }
  return writer.finish();
}
