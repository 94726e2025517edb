// Paints the part of a scene that is in view onto a canvas.
import { type Area, BASELINE, FONT_SIZE, type Paint, type Scene, type Shape } from './scene.ts';

/** The board's top left corner in the canvas, and the side of a square, in CSS pixels. */
export interface Viewport {
  readonly x: number;
  readonly y: number;
  readonly k: number;
}

/** With smaller squares than this, each is one flat colour. */
export const DETAIL_PX = 11;

/** With fewer device pixels a square, a board's pattern and the screen's make false blobs. */
const SMALLEST_SQUARE_PX = 3;

/** How many squares a side share one colour. An even number evens out a chequered pattern. */
function blockSide(squarePixels: number): number {
  return squarePixels >= SMALLEST_SQUARE_PX ? 1 : 2 * Math.ceil(1 / (2 * squarePixels));
}

/** The mean of two pixels, byte by byte. */
function mix(one: number, other: number): number {
  return (one & other) + (((one ^ other) & 0xfefefefe) >>> 1);
}

export class CanvasPainter {
  readonly #context: CanvasRenderingContext2D;
  readonly #pixels = new OffscreenCanvas(1, 1);
  readonly #paths = new Map<string, Path2D>();
  #colours = new Map<Paint, string>();
  #packed = new Map<Paint, number>();
  #image = new ImageData(1, 1);

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  forgetColours(): void {
    this.#colours = new Map();
    this.#packed = new Map();
  }

  paint(scene: Scene, view: Viewport, extra: readonly Shape[]): void {
    const { canvas } = this;
    const ratio = devicePixelRatio;
    const { clientWidth, clientHeight } = canvas;
    if (
      canvas.width !== Math.round(clientWidth * ratio) ||
      canvas.height !== Math.round(clientHeight * ratio)
    ) {
      canvas.width = Math.round(clientWidth * ratio);
      canvas.height = Math.round(clientHeight * ratio);
    }

    const area = {
      top: Math.max(0, Math.floor(-view.y / view.k)),
      left: Math.max(0, Math.floor(-view.x / view.k)),
      bottom: Math.min(scene.rows, Math.ceil((clientHeight - view.y) / view.k)),
      right: Math.min(scene.columns, Math.ceil((clientWidth - view.x) / view.k)),
    };
    this.#context.reset();
    if (area.bottom <= area.top || area.right <= area.left) {
      return;
    }

    const board = { x: view.x * ratio, y: view.y * ratio, k: view.k * ratio };
    const detailed = view.k >= DETAIL_PX;
    this.#paintSquares(detailed ? scene.background : (scene.tint ?? scene.background), area, board);

    Object.assign(this.#context, {
      lineCap: 'round',
      lineJoin: 'round',
      textAlign: 'center',
      font: `650 ${FONT_SIZE}px ${getComputedStyle(canvas).fontFamily}`,
    });
    for (const shape of detailed ? [...scene.shapes(area), ...extra] : extra) {
      this.#paintShape(shape, board);
    }
  }

  /** Paints a small image of the area, and stretches it. */
  #paintSquares(paintOf: Scene['background'], area: Area, board: Viewport): void {
    const side = blockSide(board.k);
    // Blocks start on multiples of their side, so that panning does not change their colours.
    const top = area.top - (area.top % side);
    const left = area.left - (area.left % side);
    const width = Math.ceil((area.right - left) / side);
    const height = Math.ceil((area.bottom - top) / side);
    if (this.#image.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
      Object.assign(this.#pixels, { width, height });
    }
    const pixels = new Uint32Array(this.#image.data.buffer);

    const colourOf = (row: number, column: number): number => {
      const paint = paintOf(Math.min(row, area.bottom - 1), Math.min(column, area.right - 1));
      return this.#packed.get(paint) ?? this.#pack(paint);
    };
    const pairAt = (row: number, column: number): number =>
      mix(colourOf(row, column), colourOf(row, column + 1));

    let index = 0;
    for (let row = top; row < area.bottom; row += side) {
      for (let column = left; column < area.right; column += side) {
        pixels[index++] =
          side === 1 ? colourOf(row, column) : mix(pairAt(row, column), pairAt(row + 1, column));
      }
    }

    this.#pixels.getContext('2d')?.putImageData(this.#image, 0, 0);
    this.#context.imageSmoothingEnabled = false;
    this.#context.setTransform(board.k, 0, 0, board.k, board.x, board.y);
    this.#context.drawImage(this.#pixels, left, top, width * side, height * side);
  }

  #paintShape(shape: Shape, board: Viewport): void {
    const context = this.#context;
    const { x = 0, y = 0, scale = 1, width = 0 } = shape;
    const size = board.k * scale * ('text' in shape ? 1 / FONT_SIZE : 1);
    context.setTransform(size, 0, 0, size, board.x + x * board.k, board.y + y * board.k);
    context.globalAlpha = shape.opacity ?? 1;
    if (shape.fill !== undefined) {
      context.fillStyle = this.#colour(shape.fill);
    }

    if ('text' in shape) {
      // Text this small is only a smudge, and costs more than all the rest.
      if (size * FONT_SIZE >= 6) {
        context.fillText(shape.text, 0, BASELINE * FONT_SIZE);
      }
      return;
    }

    const path = this.#path(shape.path);
    if (shape.stroke !== undefined) {
      context.strokeStyle = this.#colour(shape.stroke);
      context.lineWidth = width;
      context.setLineDash(shape.dashed ? [width, 2.2 * width] : []);
      context.stroke(path);
    }
    if (shape.fill !== undefined) {
      context.fill(path);
    }
  }

  #path(data: string): Path2D {
    if (this.#paths.size > 2000) {
      this.#paths.clear();
    }
    const path = this.#paths.get(data) ?? new Path2D(data);
    this.#paths.set(data, path);
    return path;
  }

  #colour(paint: Paint): string {
    const colour =
      this.#colours.get(paint) ?? getComputedStyle(this.canvas).getPropertyValue(`--${paint}`);
    this.#colours.set(paint, colour);
    return colour;
  }

  /** A colour as one pixel's four bytes. The canvas does the parsing. */
  #pack(paint: Paint): number {
    const context = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.fillStyle = this.#colour(paint);
    context.fillRect(0, 0, 1, 1);
    const [packed = 0] = new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer);
    this.#packed.set(paint, packed);
    return packed;
  }
}
