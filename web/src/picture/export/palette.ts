// The colours of one frame of a GIF.
import { applyPalette, type Palette, quantize } from 'gifenc';

/** Rounding a flat colour would leave a visible trail wherever something has moved over it. */
const KEPT_EXACTLY = 32;

export interface Indexed {
  readonly palette: Palette;
  /** For each pixel, its place in the palette. */
  readonly indexes: Uint8Array;
}

function commonest(pixels: Uint32Array): number[] {
  const counts = new Map<number, number>();
  for (const pixel of pixels) {
    counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  }
  const ranked = [...counts].sort(([, one], [, other]) => other - one);
  return ranked.slice(0, KEPT_EXACTLY).map(([pixel]) => pixel);
}

function redGreenBlue(pixel: number): number[] {
  return [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)];
}

export function toPalette(pixels: Uint32Array, mostColours: number): Indexed {
  const rgba = new Uint8Array(pixels.buffer);
  const exact = commonest(pixels);
  const rounded = pixels.length > 0 ? quantize(rgba, mostColours - KEPT_EXACTLY) : [];
  const palette = [...exact.map(redGreenBlue), ...rounded];

  const indexes = applyPalette(rgba, palette);
  for (const [place, pixel] of pixels.entries()) {
    const index = exact.indexOf(pixel);
    if (index >= 0) {
      indexes[place] = index;
    }
  }
  return { palette, indexes };
}
