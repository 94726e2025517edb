// Finds a section in a Wasm binary.

export const SECTION = { memory: 5, code: 10 } as const;

const HEADER_BYTES = 8;

/** The offsets of the section's id, of its content, and of what follows it. */
export function findSection(binary: Uint8Array, id: number) {
  for (let start = HEADER_BYTES; start < binary.length; ) {
    let content = start + 1;
    let size = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = binary[content++] ?? 0;
      size += (byte & 0x7f) << shift;
    }
    if (binary[start] === id) {
      return { start, content, end: content + size };
    }
    start = content + size;
  }
  throw new Error(`The module has no section ${id}.`);
}
