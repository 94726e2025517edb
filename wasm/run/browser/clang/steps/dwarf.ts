// Reads the debugging information of a module's one unit, as clang writes it: DWARF 4, for wasm64.
import { toText } from '../../../../api/bytes.ts';
import { customSections, Reader } from '../lowering/binary.ts';

export const TAG = {
  array: 0x01,
  class: 0x02,
  enumeration: 0x04,
  parameter: 0x05,
  block: 0x0b,
  member: 0x0d,
  pointer: 0x0f,
  reference: 0x10,
  structure: 0x13,
  typedef: 0x16,
  union: 0x17,
  inheritance: 0x1c,
  subrange: 0x21,
  base: 0x24,
  const: 0x26,
  function: 0x2e,
  typeParameter: 0x2f,
  variable: 0x34,
  volatile: 0x35,
  restrict: 0x37,
  namespace: 0x39,
  rvalueReference: 0x42,
} as const;

export const AT = {
  location: 0x02,
  name: 0x03,
  byteSize: 0x0b,
  bitSize: 0x0d,
  lowPc: 0x11,
  highPc: 0x12,
  constValue: 0x1c,
  artificial: 0x34,
  count: 0x37,
  memberOffset: 0x38,
  file: 0x3a,
  line: 0x3b,
  encoding: 0x3e,
  frameBase: 0x40,
  specification: 0x47,
  type: 0x49,
  ranges: 0x55,
} as const;

/** The linker puts the highest addresses in place of code and data that it has dropped. */
export const DROPPED = 2 ** 32;

const UNIT_HEADER_BYTES = 11;
const NO_BYTES: Uint8Array = new Uint8Array();

/** Texts stay bytes until they are asked for. A reference is a function, as it may point ahead. */
type Attribute = number | Uint8Array | (() => Entry | undefined);

/** From one offset in the code section up to another. */
export type Range = readonly [number, number];

export class Entry {
  readonly attributes = new Map<number, Attribute>();
  readonly children: Entry[] = [];

  constructor(
    readonly tag: number,
    readonly parent: Entry | undefined,
  ) {}

  get name(): string {
    return toText(this.bytes(AT.name) ?? NO_BYTES);
  }

  number(attribute: number): number | undefined {
    const value = this.#get(attribute);
    return typeof value === 'number' ? value : undefined;
  }

  bytes(attribute: number): Uint8Array | undefined {
    const value = this.#get(attribute);
    return value instanceof Uint8Array ? value : undefined;
  }

  entry(attribute: number): Entry | undefined {
    const value = this.#get(attribute);
    return typeof value === 'function' ? value() : undefined;
  }

  childrenOf(tag: number): Entry[] {
    return this.children.filter((child) => child.tag === tag);
  }

  /** A definition leaves out what its declaration has said. */
  #get(attribute: number): Attribute | undefined {
    const declaration = this.attributes.get(AT.specification);
    const declared = typeof declaration === 'function' ? declaration() : undefined;
    return this.attributes.get(attribute) ?? declared?.attributes.get(attribute);
  }
}

interface Abbreviation {
  readonly tag: number;
  readonly hasChildren: boolean;
  readonly forms: (readonly [attribute: number, form: number])[];
}

function abbreviationsIn(reader: Reader): Map<number, Abbreviation> {
  const all = new Map<number, Abbreviation>();
  for (let code = reader.number(); code !== 0; code = reader.number()) {
    const each: Abbreviation = { tag: reader.number(), hasChildren: reader.byte() > 0, forms: [] };
    for (let attribute = reader.number(); attribute !== 0; attribute = reader.number()) {
      each.forms.push([attribute, reader.number()]);
    }
    reader.number();
    all.set(code, each);
  }
  return all;
}

export class Dwarf {
  readonly unit: Entry;
  readonly #sections: ReadonlyMap<string, Uint8Array>;
  readonly #byOffset = new Map<number, Entry>();

  constructor(binary: Uint8Array) {
    this.#sections = customSections(binary);
    const abbreviations = abbreviationsIn(this.readerOf('.debug_abbrev'));
    const reader = this.readerOf('.debug_info', UNIT_HEADER_BYTES);
    this.unit = this.#readEntry(reader, abbreviations) as Entry;
  }

  readerOf(section: string, offset = 0): Reader {
    return new Reader(this.#sections.get(section) ?? NO_BYTES, offset);
  }

  /** The code of a function or a block. */
  rangesOf(entry: Entry): Range[] {
    const offset = entry.number(AT.ranges);
    if (offset === undefined) {
      const start = entry.number(AT.lowPc) ?? DROPPED;
      return start < DROPPED ? [[start, start + (entry.number(AT.highPc) ?? 0)]] : [];
    }

    const reader = this.readerOf('.debug_ranges', offset);
    const ranges: Range[] = [];
    let base = this.unit.number(AT.lowPc) ?? 0;
    while (true) {
      const [start, end] = [reader.fixed(8), reader.fixed(8)];
      if (end === 0) {
        return ranges;
      }
      if (start >= DROPPED) {
        base = end;
      } else {
        ranges.push([base + start, base + end]);
      }
    }
  }

  /** Of a list of locations it gives the first, since at -O0 a variable does not move. */
  locationOf(entry: Entry): Uint8Array | undefined {
    const offset = entry.number(AT.location);
    if (offset === undefined) {
      return entry.bytes(AT.location);
    }
    const reader = this.readerOf('.debug_loc', offset);
    while (reader.fixed(8) >= DROPPED) {
      reader.fixed(8);
    }
    return reader.fixed(8) === 0 ? undefined : reader.take(reader.fixed(2));
  }

  /** Undefined at the end of a list of children. */
  #readEntry(
    reader: Reader,
    abbreviations: ReadonlyMap<number, Abbreviation>,
    parent?: Entry,
  ): Entry | undefined {
    const offset = reader.at;
    const abbreviation = abbreviations.get(reader.number());
    if (abbreviation === undefined) {
      return undefined;
    }
    const entry = new Entry(abbreviation.tag, parent);
    this.#byOffset.set(offset, entry);
    parent?.children.push(entry);
    for (const [attribute, form] of abbreviation.forms) {
      entry.attributes.set(attribute, this.#readForm(reader, form));
    }
    let hasMore = abbreviation.hasChildren;
    while (hasMore) {
      hasMore = this.#readEntry(reader, abbreviations, entry) !== undefined;
    }
    return entry;
  }

  #readForm(reader: Reader, form: number): Attribute {
    switch (form) {
      case 0x0b: // data1
      case 0x0c: // flag
        return reader.fixed(1);
      case 0x05: // data2
        return reader.fixed(2);
      case 0x06: // data4
      case 0x17: // sec_offset
        return reader.fixed(4);
      case 0x01: // addr
      case 0x07: // data8
        return reader.fixed(8);
      case 0x0d: // sdata
        return reader.signed();
      case 0x0f: // udata
        return reader.number();
      case 0x19: // flag_present
        return 1;
      case 0x0a: // block1
        return reader.take(reader.byte());
      case 0x18: // exprloc
        return reader.sized();
      case 0x0e: // strp
        return this.readerOf('.debug_str', reader.fixed(4)).upToZero();
      case 0x13: {
        // ref4
        const offset = reader.fixed(4);
        return () => this.#byOffset.get(offset);
      }
      default:
        throw new Error(`The debugging information has the unknown form ${form}.`);
    }
  }
}
