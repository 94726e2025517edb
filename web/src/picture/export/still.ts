// The picture as it stands.
import type { Capture } from './capture.ts';
import { Sheet } from './sheet.ts';

/** Enough for a slide, even if the picture was small on the screen. */
const PNG_WIDTH = 1400;
/** Phones refuse a larger canvas. */
const MAX_PIXELS = 16_000_000;

export function svgOf(capture: Capture): string {
  return new Sheet([capture]).svg(capture);
}

export async function pngOf(capture: Capture): Promise<Blob> {
  const sheet = new Sheet([capture]);
  const largest = Math.sqrt(MAX_PIXELS / (sheet.width * sheet.height));
  const { canvas } = await sheet.pixels(capture, Math.min(PNG_WIDTH / sheet.width, largest));
  return canvas.convertToBlob({ type: 'image/png' });
}
