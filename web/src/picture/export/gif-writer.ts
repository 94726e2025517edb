// Turns frames into a GIF. Each frame stores only the pixels that changed, which keeps it small.
import { GIFEncoder } from 'gifenc';
import { toPalette } from './palette.ts';

/** The palette's first entry lets the frame before show through. */
const UNCHANGED = 0;
const KEEP_FRAME = 1;

export class GifWriter {
  readonly #encoder = GIFEncoder();
  #previous: Uint32Array = new Uint32Array();

  add({ data, width, height }: ImageData, delay: number): void {
    const pixels = new Uint32Array(data.buffer);
    const changed: number[] = [];
    for (let place = 0; place < pixels.length; place++) {
      if (pixels[place] !== this.#previous[place]) {
        changed.push(place);
      }
    }
    this.#previous = pixels;

    const colours = toPalette(
      Uint32Array.from(changed, (place) => pixels[place] ?? 0),
      255,
    );
    const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (const [order, place] of changed.entries()) {
      indexes[place] = (colours.indexes[order] ?? 0) + 1;
    }

    this.#encoder.writeFrame(indexes, width, height, {
      palette: [[0, 0, 0], ...colours.palette],
      delay,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
  }

  finish(): Uint8Array {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }
}
