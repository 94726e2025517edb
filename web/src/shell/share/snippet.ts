import { EMBED_PARAMETER } from '../state/links.ts';

/** HTML that frames a link's picture and player in another page. */
export function embedSnippet(link: string, title: string, height: number): string {
  const address = new URL(link);
  address.search = EMBED_PARAMETER;

  // The browser does the escaping. This document is never shown, so the frame loads nothing.
  const frame = document.implementation.createHTMLDocument().createElement('iframe');
  Object.assign(frame, { src: address.href, title, width: 720, height, loading: 'lazy' });
  Object.assign(frame.style, { maxWidth: '100%', border: '1px solid #ccc' });
  return frame.outerHTML;
}
