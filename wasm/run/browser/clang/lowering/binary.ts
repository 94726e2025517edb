// Reading and writing the pieces of a WebAssembly binary.

export const SECTION = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  element: 9,
  code: 10,
  data: 11,
} as const;

export const TYPE = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, none: 0x40 } as const;

export const HEADER_BYTES = 8;

export class Reader {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) {
      throw new Error('The module ends too soon.');
    }
    return byte;
  }

  /** LEB128. A signed number is passed over rightly, but its value is right only if positive. */
  number(): number {
    let value = 0;
    for (let weight = 1, byte = 0x80; byte >= 0x80; weight *= 0x80) {
      byte = this.byte();
      value += (byte & 0x7f) * weight;
    }
    return value;
  }

  /** LEB128 with a sign. */
  signed(): number {
    const start = this.at;
    const value = this.number();
    const limit = 0x80 ** (this.at - start);
    return value < limit / 2 ? value : value - limit;
  }

  /** A number of so many bytes, the lowest first. */
  fixed(size: number): number {
    return this.take(size).reduceRight((value, byte) => 256 * value + byte, 0);
  }

  take(size: number): Uint8Array {
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }

  /** Bytes that follow their count. */
  sized(): Uint8Array {
    return this.take(this.number());
  }

  /** Passes the zero too. */
  upToZero(): Uint8Array {
    return this.take(this.bytes.indexOf(0, this.at) + 1 - this.at).subarray(0, -1);
  }

  list<Item>(readItem: (index: number) => Item): Item[] {
    return Array.from({ length: this.number() }, (_, index) => readItem(index));
  }
}

export class Writer {
  #buffer = new Uint8Array(1 << 16);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.#buffer.subarray(0, this.#size);
  }

  byte(byte: number): this {
    this.#makeRoom(1);
    this.#buffer[this.#size++] = byte;
    return this;
  }

  copy(bytes: ArrayLike<number>, from = 0, to = bytes.length): this {
    this.#makeRoom(to - from);
    for (let at = from; at < to; at++) {
      this.#buffer[this.#size++] = bytes[at] ?? 0;
    }
    return this;
  }

  number(value: number): this {
    let rest = value;
    for (; rest >= 0x80; rest = Math.floor(rest / 0x80)) {
      this.byte(0x80 | (rest % 0x80));
    }
    return this.byte(rest);
  }

  /** For a constant, whose last byte's bit 6 is its sign. `value` is not negative. */
  signed(value: number): this {
    let rest = value;
    for (; rest >= 0x40; rest = Math.floor(rest / 0x80)) {
      this.byte(0x80 | (rest % 0x80));
    }
    return this.byte(rest);
  }

  name(text: string): this {
    const bytes = new TextEncoder().encode(text);
    return this.number(bytes.length).copy(bytes);
  }

  list<Item>(items: readonly Item[], writeItem: (item: Item, index: number) => void): this {
    this.number(items.length);
    items.forEach(writeItem);
    return this;
  }

  /** Puts the size of what `write` adds in front of it, padded to five bytes so that nothing moves. */
  sized(write: () => void): this {
    const start = this.copy([0, 0, 0, 0, 0]).size;
    write();
    const size = this.#size - start;
    const groups = [0, 7, 14, 21].map((shift) => 0x80 | ((size >>> shift) & 0x7f));
    this.#buffer.set([...groups, size >>> 28], start - 5);
    return this;
  }

  #makeRoom(more: number): void {
    if (this.#size + more > this.#buffer.length) {
      const grown = new Uint8Array(2 * (this.#size + more));
      grown.set(this.bytes);
      this.#buffer = grown;
    }
  }
}

export interface Section {
  readonly id: number;
  /** The offsets of its id, of its content, and of what follows it. */
  readonly start: number;
  readonly content: number;
  readonly end: number;
}

export function sectionsOf(binary: Uint8Array): Section[] {
  const sections: Section[] = [];
  for (const reader = new Reader(binary, HEADER_BYTES); reader.at < binary.length; ) {
    const start = reader.at;
    const id = reader.byte();
    const { length } = reader.sized();
    sections.push({ id, start, content: reader.at - length, end: reader.at });
  }
  return sections;
}

export function findSection(binary: Uint8Array, id: number): Section {
  const section = sectionsOf(binary).find((each) => each.id === id);
  if (section === undefined) {
    throw new Error(`The module has no section ${id}.`);
  }
  return section;
}

/** Their contents, by name. */
export function customSections(binary: Uint8Array): Map<string, Uint8Array> {
  const custom = sectionsOf(binary).filter(({ id }) => id === SECTION.custom);
  return new Map(
    custom.map(({ content, end }) => {
      const reader = new Reader(binary, content);
      return [new TextDecoder().decode(reader.sized()), binary.subarray(reader.at, end)];
    }),
  );
}
