import type { Notice, Notices } from '../session/notices.ts';
import { download } from './files.ts';

/** A field with more than this would stall the page, so such a text is offered as a file. */
const MOST_SHOWN = 200_000;

async function readyText(text: string | Promise<string | null>): Promise<string> {
  const ready = await text;
  if (ready === null) {
    throw new Error('There is nothing to copy.');
  }
  return ready;
}

async function write(text: string | Promise<string | null>): Promise<void> {
  if (typeof text === 'string') {
    return navigator.clipboard.writeText(text);
  }
  // Firefox has no ClipboardItem before 127, but it lets a copy come some seconds after the click.
  if (!('ClipboardItem' in globalThis)) {
    return write(await readyText(text));
  }
  const blob = readyText(text).then((ready) => new Blob([ready], { type: 'text/plain' }));
  // A failure also reaches the clipboard's own promise.
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

function refusalOf(text: string): Notice {
  const refusal = {
    topic: 'copying',
    message: 'The browser did not allow copying.',
    lasting: true,
  };
  if (text.length > MOST_SHOWN) {
    return {
      ...refusal,
      action: { label: 'Download the text', run: () => download('copied.txt', text) },
    };
  }
  return { ...refusal, message: `${refusal.message} Copy the text from here.`, textToCopy: text };
}

/**
 * Safari allows copying only during a click, so text that is still being made is passed as a
 * promise. If that gives null, nothing is copied and nothing said.
 */
export async function copy(
  text: string | Promise<string | null>,
  notices: Notices,
  done: string,
): Promise<void> {
  try {
    await write(text);
    notices.say(done);
  } catch {
    const ready = await text;
    if (ready !== null) {
      notices.show(refusalOf(ready));
    }
  }
}

/** A desktop may have a share sheet too, but there people expect the clipboard. */
export function hasShareSheet(): boolean {
  return 'share' in navigator && matchMedia('(pointer: coarse)').matches;
}

/** Hands a link, with any words before it, to the phone's share sheet or else to the clipboard. */
export async function shareOrCopy(text: string, notices: Notices): Promise<void> {
  try {
    if (hasShareSheet()) {
      return await navigator.share({ text });
    }
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') {
      return;
    }
  }
  await copy(text, notices, 'Link copied.');
}

/** If so, nobody else can open the page's links. */
export function isServedLocally(): boolean {
  return ['', 'localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
}

/** A link's fragment as an address that can be sent. */
export function wholeAddress(fragment: string): string {
  return new URL(fragment, location.href).href;
}
