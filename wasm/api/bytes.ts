// The core works on bytes: passing it a large string is over ten times slower.

/** Text, or a file's bytes in any encoding that the core reads. */
export type Data = string | Uint8Array;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function toBytes(data: Data): Uint8Array {
  return typeof data === 'string' ? encoder.encode(data) : data;
}

/** Reads UTF-8, keeping a byte-order mark. */
export function toText(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}
