// A captured picture with its sentence under it, as an SVG file or as pixels.
import type { Box } from '../board/scene.ts';
import { wrapText } from '../wrap.ts';
import type { Capture } from './capture.ts';
import { around, create, serialize, themeValue } from './svg.ts';

const MARGIN = 16;
const NARROWEST = 320;
const FONT_SIZE = 16;
const LINE_HEIGHT = 22;
/** On the wide side, since the viewer's font is not known. */
const LETTER_WIDTH = 8.8;

export class Sheet {
  readonly width: number;
  readonly height: number;
  readonly #bounds: Box;

  /** The sheet has room for each of these, so that an animation's frames line up. */
  constructor(captures: readonly Capture[]) {
    this.#bounds = around(captures.map(({ bounds }) => bounds));
    this.width = Math.ceil(Math.max(NARROWEST, this.#bounds.width)) + 2 * MARGIN;
    const lines = Math.max(...captures.map(({ caption }) => this.#wrap(caption).length));
    this.height = Math.ceil(this.#bounds.height) + 2.5 * MARGIN + lines * LINE_HEIGHT;
  }

  /** `scale` changes only the size at which the file asks to be shown. */
  svg({ drawing, caption }: Capture, scale = 1): string {
    const { width, height } = this;
    const left = Math.round((width - this.#bounds.width) / 2) - this.#bounds.x;
    const captionTop = this.#bounds.height + 1.5 * MARGIN;
    const lines = this.#wrap(caption).map((line, row) =>
      create('text', { x: width / 2, y: captionTop + FONT_SIZE + row * LINE_HEIGHT }, line),
    );

    const root = {
      width: Math.round(width * scale),
      height: Math.round(height * scale),
      viewBox: `0 0 ${width} ${height}`,
      'font-family': themeValue('sans'),
    };
    const lettering = { fill: themeValue('ink'), 'font-size': FONT_SIZE, 'text-anchor': 'middle' };
    return serialize(
      create(
        'svg',
        root,
        create('title', {}, caption),
        create('rect', { width, height, fill: themeValue('surface') }),
        create('g', { transform: `translate(${left} ${MARGIN - this.#bounds.y})` }, drawing),
        create('g', lettering, ...lines),
      ),
    );
  }

  async pixels(capture: Capture, scale: number): Promise<OffscreenCanvasRenderingContext2D> {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(this.svg(capture, scale))}`;
    await image.decode();

    const canvas = new OffscreenCanvas(image.width, image.height);
    const context = canvas.getContext('2d', {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    // Rounding may leave a sliver at the edge that the picture does not cover.
    context.fillStyle = themeValue('surface');
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0);
    return context;
  }

  #wrap(caption: string): string[] {
    return wrapText(caption, Math.floor((this.width - 2 * MARGIN) / LETTER_WIDTH));
  }
}
