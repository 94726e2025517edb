// Small tools for writing SVG that stands on its own.
import type { Box } from '../board/scene.ts';

/** The smallest box around them all. */
export function around(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

type Attributes = Readonly<Record<string, string | number>>;

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, typeof value === 'number' ? `${Number(value.toFixed(2))}` : value);
  }
}

/** A string among the children is text, and can never become markup. */
export function create(
  tag: string,
  attributes: Attributes,
  ...children: ReadonlyArray<Node | string>
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

export function themeValue(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** Outside the page, nothing defines the theme's variables. */
export function fillInTheme(drawing: Element): void {
  const known = new Map<string, string>();
  for (const element of [drawing, ...drawing.querySelectorAll('*')]) {
    for (const attribute of element.attributes) {
      const name = /^var\(--([\w-]+)\)$/.exec(attribute.value)?.[1];
      if (name !== undefined) {
        attribute.value = known.get(name) ?? themeValue(name);
        known.set(name, attribute.value);
      }
    }
  }
}

/** Users' text may hold these, and XML has no way to write them. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function serialize(svg: SVGElement): string {
  return new XMLSerializer().serializeToString(svg).replace(NOT_XML, '\ufffd');
}
