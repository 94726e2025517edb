// Takes off a text what an editor or a system has added to it.
import { toText } from '../api/bytes.ts';

export const LINE_FEED = 0x0a;
const RETURN = 0x0d;

export function withoutByteOrderMark(text: string): string {
  return text.replace(/^\ufeff/, '');
}

export function withPlainBreaks(text: Uint8Array): Uint8Array {
  if (!text.includes(RETURN)) {
    return text;
  }
  const plain = new Uint8Array(text.length);
  let size = 0;
  for (const [index, byte] of text.entries()) {
    if (byte !== RETURN || text[index + 1] !== LINE_FEED) {
      plain[size++] = byte === RETURN ? LINE_FEED : byte;
    }
  }
  return plain.subarray(0, size);
}

/** A source or a setting, with no byte-order mark and with plain line breaks. */
export function plainText(utf8: Uint8Array): string {
  return withoutByteOrderMark(toText(withPlainBreaks(utf8)));
}
