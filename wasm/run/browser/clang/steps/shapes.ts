// How a value of each type lies in memory.
import { withOwnNames } from '../dialect.ts';
import { AT, type Entry, TAG } from './dwarf.ts';

export type Encoding = 'boolean' | 'float' | 'signed' | 'unsigned' | 'character';

export interface Field {
  readonly name: string;
  readonly offset: number;
  readonly shape: Shape;
}

/** The standard containers, by the way that libc++ keeps their items. */
export type Layout = 'string' | 'vector' | 'bits' | 'deque' | 'list' | 'tree' | 'hash table';

type Form =
  | {
      readonly kind: 'scalar';
      readonly encoding: Encoding;
      /** An enumeration's, by value. */
      readonly names?: ReadonlyMap<string, string>;
    }
  /** Lazy, since a type may point at itself. */
  | { readonly kind: 'pointer' | 'reference'; readonly target: () => Shape }
  | { readonly kind: 'array'; readonly item: Shape; readonly length: number }
  | { readonly kind: 'record' | 'tuple'; readonly fields: readonly Field[] }
  | { readonly kind: 'bitset'; readonly length: number }
  | {
      readonly kind: 'container';
      readonly layout: Layout;
      /** A map's is a pair. */
      readonly item: () => Shape;
      readonly isMap: boolean;
    }
  /** Such as a stream, an iterator or a function. */
  | { readonly kind: 'hidden' };

export type Shape = Form & { readonly size: number; readonly alignment: number };

/** Gives the length of a variable-length array, from the variable that holds it. */
export type LengthIn = (variable: Entry) => number;

export const WORD_BYTES = 8;

const ENCODINGS: Readonly<Record<number, Encoding>> = {
  2: 'boolean',
  4: 'float',
  5: 'signed',
  6: 'character',
};

const LAYOUTS: readonly (readonly [RegExp, Layout])[] = [
  [/^basic_string<char,/, 'string'],
  [/^vector<bool,/, 'bits'],
  [/^vector</, 'vector'],
  [/^deque</, 'deque'],
  [/^list</, 'list'],
  [/^(multi)?(set|map)</, 'tree'],
  [/^unordered_(multi)?(set|map)</, 'hash table'],
];

/** Each of these is shown as its first member. */
const WRAPPERS = /^(array|stack|queue|priority_queue)</;

export function aligned(offset: number, { alignment }: Shape): number {
  return Math.ceil(offset / alignment) * alignment;
}

function hidden(size = 1): Shape {
  return { kind: 'hidden', size, alignment: WORD_BYTES };
}

function isStandard(entry: Entry | undefined): boolean {
  const isLibrarys = entry?.tag === TAG.namespace && /^(std|__gnu_\w+)$/.test(entry.name);
  return entry !== undefined && (isLibrarys || isStandard(entry.parent));
}

function fieldsOf(entry: Entry, start = 0): Field[] {
  return entry.children.flatMap((child) => {
    const offset = start + (child.number(AT.memberOffset) ?? 0);
    const isStored = child.number(AT.memberOffset) !== undefined || entry.tag === TAG.union;
    const type = child.entry(AT.type);
    if (child.tag === TAG.inheritance) {
      const shape = shapeOf(type);
      return shape.kind === 'record'
        ? shape.fields.map((field) => ({ ...field, offset: offset + field.offset }))
        : { name: type?.name.replace(/<.*/, '') ?? '', offset, shape };
    }
    return child.tag === TAG.member && isStored && !child.number(AT.bitSize)
      ? { name: withOwnNames(child.name), offset, shape: shapeOf(type) }
      : [];
  });
}

function withFields(kind: 'record' | 'tuple', fields: readonly Field[], size: number): Shape {
  const alignment = Math.max(1, ...fields.map(({ shape }) => shape.alignment));
  const shown = fields.filter(({ name, shape }) => shape.kind !== 'hidden' && !/^_vptr/.test(name));
  return { kind, fields: shown, size, alignment };
}

function pairOf(first: Shape, second: Shape): Shape {
  const offset = aligned(first.size, second);
  const fields = [
    { name: 'first', offset: 0, shape: first },
    { name: 'second', offset, shape: second },
  ];
  const alignment = Math.max(first.alignment, second.alignment);
  return { kind: 'tuple', fields, size: offset + second.size, alignment };
}

/** libc++ derives a tuple from one class for each of its values. */
function tupleFields(tuple: Entry): Field[] {
  const leaves = tuple.childrenOf(TAG.member)[0]?.entry(AT.type);
  const base = leaves?.tag === TAG.typedef ? leaves.entry(AT.type) : leaves;
  return (base?.childrenOf(TAG.inheritance) ?? []).flatMap((leaf) =>
    fieldsOf(leaf.entry(AT.type) as Entry, leaf.number(AT.memberOffset)),
  );
}

function standardShape(entry: Entry, size: number): Shape {
  const { name } = entry;
  const layout = LAYOUTS.find(([pattern]) => pattern.test(name))?.[1];
  if (layout !== undefined) {
    const [key, value] = entry.childrenOf(TAG.typeParameter).map((each) => each.entry(AT.type));
    const isMap = /^\w*map</.test(name);
    const item = (): Shape => (isMap ? pairOf(shapeOf(key), shapeOf(value)) : shapeOf(key));
    return { kind: 'container', layout, item, isMap, size, alignment: WORD_BYTES };
  }
  if (/^(pair|tuple)</.test(name)) {
    return withFields(
      'tuple',
      name.startsWith('pair') ? fieldsOf(entry) : tupleFields(entry),
      size,
    );
  }
  const bits = /^bitset<(\d+)/.exec(name)?.[1];
  if (bits !== undefined) {
    return { kind: 'bitset', length: Number(bits), size, alignment: WORD_BYTES };
  }
  const inner = WRAPPERS.test(name) ? fieldsOf(entry)[0]?.shape : undefined;
  return inner ? { ...inner, size } : hidden(size);
}

const classShapes = new WeakMap<Entry, Shape>();

function classShape(entry: Entry): Shape {
  let shape = classShapes.get(entry);
  if (shape === undefined) {
    const size = entry.number(AT.byteSize);
    if (size === undefined || entry.name === '_IO_FILE') {
      shape = hidden();
    } else {
      shape = isStandard(entry)
        ? standardShape(entry, size)
        : withFields('record', fieldsOf(entry), size);
    }
    classShapes.set(entry, shape);
  }
  return shape;
}

function arrayShape(entry: Entry, lengthIn?: LengthIn): Shape {
  return entry.childrenOf(TAG.subrange).reduceRight(
    (item, range): Shape => {
      const variable = range.entry(AT.count);
      const length = range.number(AT.count) ?? (variable && lengthIn?.(variable)) ?? 0;
      return { kind: 'array', item, length, size: length * item.size, alignment: item.alignment };
    },
    shapeOf(entry.entry(AT.type), lengthIn),
  );
}

export function shapeOf(entry: Entry | undefined, lengthIn?: LengthIn): Shape {
  const inner = (): Shape => shapeOf(entry?.entry(AT.type), lengthIn);
  const size = entry?.number(AT.byteSize) ?? WORD_BYTES;
  const sized = { size, alignment: size };

  switch (entry?.tag) {
    case TAG.typedef:
    case TAG.const:
    case TAG.volatile:
    case TAG.restrict:
      return inner();
    case TAG.base: {
      const encoding = ENCODINGS[entry.number(AT.encoding) ?? 0] ?? 'unsigned';
      return { kind: 'scalar', encoding, ...sized };
    }
    case TAG.enumeration: {
      const names = entry.children.map(
        (each) => [`${each.number(AT.constValue)}`, each.name] as const,
      );
      return { kind: 'scalar', encoding: 'signed', names: new Map(names), ...sized };
    }
    case TAG.pointer:
      return { kind: 'pointer', target: inner, ...sized };
    case TAG.reference:
    case TAG.rvalueReference:
      return { kind: 'reference', target: inner, ...sized };
    case TAG.array:
      return arrayShape(entry, lengthIn);
    case TAG.class:
    case TAG.structure:
    case TAG.union:
      return classShape(entry);
    default:
      return hidden();
  }
}
