// Copies the picture on the page as plain SVG: its drawings, and the text and boxes around them.
// HTML inside SVG would be simpler, but few programs other than browsers can show it.
import type { Box } from '../board/scene.ts';
import { BASELINE } from '../board/scene.ts';
import { around, create, fillInTheme, setAttributes } from './svg.ts';

export interface Capture {
  readonly drawing: SVGElement;
  /** What the drawing covers, from the picture's own corner. */
  readonly bounds: Box;
  readonly caption: string;
}

const LEFT_OUT = '.editing, .toolbar, .button, .icon, .text-never, .cell-grid';
const TRANSPARENT = 'rgba(0, 0, 0, 0)';

interface CapturedPart {
  readonly element: Element;
  readonly box: Box;
}

function boxOf({ x, y, width, height }: Box): Box {
  return { x, y, width, height };
}

function copyOfSvg(svg: SVGSVGElement): CapturedPart {
  const box = boxOf(svg.getBoundingClientRect());
  const element = svg.cloneNode(true) as SVGSVGElement;
  setAttributes(element, { ...box, overflow: 'visible' });
  fillInTheme(element);
  return { element, box };
}

function copyOfCanvas(canvas: HTMLCanvasElement): CapturedPart {
  const box = boxOf(canvas.getBoundingClientRect());
  return { element: create('image', { ...box, href: canvas.toDataURL() }), box };
}

function textIn(box: Box, text: string, style: CSSStyleDeclaration): CapturedPart {
  const size = Number.parseFloat(style.fontSize);
  const attributes = {
    x: box.x,
    y: box.y + box.height / 2 + BASELINE * size,
    fill: style.color,
    'font-family': style.fontFamily,
    'font-size': size,
    'font-weight': style.fontWeight,
    'text-decoration': style.textDecorationLine,
  };
  const shown = style.textTransform === 'uppercase' ? text.toUpperCase() : text;
  return { element: create('text', attributes, shown), box };
}

/** One part for each line that the browser has broken the text into. */
function linesOf(node: Text, style: CSSStyleDeclaration): CapturedPart[] {
  const lines: Range[] = [];
  for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const last = lines.at(-1);
    if (last?.getBoundingClientRect().top === range.getBoundingClientRect().top) {
      last.setEnd(node, range.endOffset);
    } else {
      lines.push(range);
    }
  }
  return lines.map((line) => textIn(line.getBoundingClientRect(), line.toString(), style));
}

function valueOfField(field: HTMLInputElement, style: CSSStyleDeclaration): CapturedPart {
  const box = boxOf(field.getBoundingClientRect());
  const { element } = textIn({ ...box, x: field.clientLeft + 4, y: 0 }, field.value, style);
  // A nested SVG cuts off a long value, as the field does.
  return { element: create('svg', { ...box }, element), box };
}

function backgroundOf(element: Element, style: CSSStyleDeclaration): CapturedPart[] {
  if (style.backgroundColor === TRANSPARENT) {
    return [];
  }
  const box = boxOf(element.getBoundingClientRect());
  const rx = Math.min(Number.parseFloat(style.borderTopLeftRadius), box.height / 2);
  return [{ element: create('rect', { ...box, rx, fill: style.backgroundColor }), box }];
}

/** A list with the class "cropped" gives only the rows that are wholly in view. */
function isCroppedAway(element: Element): boolean {
  if (!element.parentElement?.matches('.cropped')) {
    return false;
  }
  const list = element.parentElement.getBoundingClientRect();
  const { top, bottom } = element.getBoundingClientRect();
  return top < list.top - 1 || bottom > list.bottom + 1;
}

function partsOf(element: Element): CapturedPart[] {
  if (
    element.matches(LEFT_OUT) ||
    element.getClientRects().length === 0 ||
    isCroppedAway(element)
  ) {
    return [];
  }
  if (element instanceof SVGSVGElement) {
    return [copyOfSvg(element)];
  }
  if (element instanceof HTMLCanvasElement) {
    return [copyOfCanvas(element)];
  }

  const style = getComputedStyle(element);
  if (element instanceof HTMLInputElement) {
    return [valueOfField(element, style)];
  }
  const inside = [...element.childNodes].flatMap((child) => {
    if (child instanceof Text) {
      return linesOf(child, style);
    }
    return child instanceof Element ? partsOf(child) : [];
  });
  return [...backgroundOf(element, style), ...inside];
}

/** Expands scrolling lists for the measurement, and restores them before the browser paints. */
function expanded<Result>(picture: Element, measure: () => Result): Result {
  const scrolled = [...picture.querySelectorAll('ol, section')].map((list) => ({
    list,
    top: list.scrollTop,
  }));
  picture.classList.add('expanded');
  const result = measure();
  picture.classList.remove('expanded');
  for (const { list, top } of scrolled) {
    list.scrollTop = top;
  }
  return result;
}

/** Undefined while the page has no picture, or only one that is out of date. */
export function capture(): Capture | undefined {
  const picture = document.querySelector('.picture');
  if (picture === null || picture.closest('.stale') || picture.querySelector('.placeholder')) {
    return undefined;
  }

  return expanded(picture, () => {
    const parts = partsOf(picture);
    const origin = picture.getBoundingClientRect();
    const covered = around(parts.length > 0 ? parts.map(({ box }) => box) : [origin]);
    const transform = `translate(${-origin.x} ${-origin.y})`;
    return {
      drawing: create('g', { transform }, ...parts.map(({ element }) => element)),
      bounds: { ...covered, x: covered.x - origin.x, y: covered.y - origin.y },
      caption: document.querySelector('.caption')?.textContent ?? '',
    };
  });
}
