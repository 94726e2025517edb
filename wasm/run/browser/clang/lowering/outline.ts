// What the rewriting must know of a module beforehand: its functions, and which of them recurse.
import { toText } from '../../../../api/bytes.ts';
import { Reader, SECTION, sectionsOf } from './binary.ts';
import { OP, readInstruction } from './instructions.ts';

export interface Signature {
  readonly parameters: Uint8Array;
  readonly results: Uint8Array;
}

export interface Body {
  /** Among all functions, imported ones first. */
  readonly index: number;
  readonly type: number;
  /** Each group is a count and a type. */
  readonly locals: readonly (readonly [number, number])[];
  /** The offsets of its instructions. */
  readonly start: number;
  readonly end: number;
  /** The offsets of the loops in which nothing takes long: they call only the host. */
  readonly tightLoops: ReadonlySet<number>;
  readonly catches: boolean;
  readonly callees: ReadonlySet<number>;
  /** The types of its calls through the table. */
  readonly calledTypes: ReadonlySet<number>;
}

export interface Export {
  readonly name: string;
  readonly kind: number;
  readonly index: number;
}

export const KIND = { function: 0, global: 3, tag: 4 } as const;

export interface Outline {
  readonly signatures: readonly Signature[];
  /** The linker leaves only functions to be imported. */
  readonly importCount: number;
  readonly globalCount: number;
  readonly exports: readonly Export[];
  readonly bodies: readonly Body[];
  /** The functions that may call themselves, directly or through others. */
  readonly recursive: ReadonlySet<number>;
}

const OPENERS: readonly number[] = [OP.block, OP.loop, OP.if, OP.try];
const LONG: readonly number[] = [OP.call, OP.callIndirect, OP.memoryCopy, OP.memoryFill];

function readBody(reader: Reader, index: number, type: number, importCount: number): Body {
  const size = reader.number();
  const end = reader.at + size;
  const locals = reader.list(() => [reader.number(), reader.byte()] as const);
  const start = reader.at;
  const [tightLoops, callees, calledTypes] = [
    new Set<number>(),
    new Set<number>(),
    new Set<number>(),
  ];
  const open: number[] = [];
  let lastLong = -1;
  let catches = false;

  while (reader.at < end) {
    const { op, start: at, first } = readInstruction(reader);
    if (OPENERS.includes(op)) {
      open.push(at);
      catches ||= op === OP.try;
    } else if (op === OP.end || op === OP.delegate) {
      const opened = open.pop() ?? -1;
      if (reader.bytes[opened] === OP.loop && opened > lastLong) {
        tightLoops.add(opened);
      }
    } else if (LONG.includes(op) && !(op === OP.call && first < importCount)) {
      lastLong = at;
    }
    if (op === OP.call) {
      callees.add(first);
    } else if (op === OP.callIndirect) {
      calledTypes.add(first);
    }
  }
  return { index, type, locals, start, end, tightLoops, catches, callees, calledTypes };
}

/** The nodes that lie on a cycle, by Tarjan's strongly connected components. */
function onCycles(graph: ReadonlyMap<number, readonly number[]>): Set<number> {
  const found = new Set<number>();
  const order = new Map<number, number>();
  const unassigned: number[] = [];

  function visit(node: number): number {
    const known = order.get(node);
    if (known !== undefined) {
      return known;
    }
    const own = order.size;
    order.set(node, own);
    const height = unassigned.push(node) - 1;
    const next = graph.get(node) ?? [];
    const lowest = next.reduce((least, other) => Math.min(least, visit(other)), own);

    if (lowest === own) {
      const component = unassigned.splice(height);
      for (const member of component) {
        order.set(member, Number.POSITIVE_INFINITY);
        if (component.length > 1 || next.includes(node)) {
          found.add(member);
        }
      }
    }
    return lowest;
  }

  for (const node of graph.keys()) {
    visit(node);
  }
  return found;
}

/** A call through the table may reach any function in it that has the right type. */
function callGraph(bodies: readonly Body[], table: ReadonlySet<number>): Map<number, number[]> {
  const inTable = new Map<number, number[]>();
  for (const { index, type } of bodies.filter((body) => table.has(body.index))) {
    inTable.set(type, [...(inTable.get(type) ?? []), index]);
  }
  return new Map(
    bodies.map(({ index, callees, calledTypes }) => [
      index,
      [...callees, ...[...calledTypes].flatMap((type) => inTable.get(type) ?? [])],
    ]),
  );
}

/** Gives the place in the table, or the address, where a segment starts. */
export function readSegmentStart(reader: Reader): number {
  const isActive = reader.byte() === 0 && reader.byte() === OP.i64Const;
  const start = reader.number();
  if (!isActive || reader.byte() !== OP.end) {
    throw new Error('The module has an unknown kind of segment.');
  }
  return start;
}

export function outlineOf(binary: Uint8Array): Outline {
  const sections = sectionsOf(binary);
  const readerOf = (id: number): Reader => {
    const section = sections.find((each) => each.id === id);
    return section ? new Reader(binary, section.content) : new Reader(Uint8Array.of(0));
  };
  const listOf = <Item>(id: number, readItem: (reader: Reader, index: number) => Item): Item[] => {
    const reader = readerOf(id);
    return reader.list((index) => readItem(reader, index));
  };

  const signatures = listOf(SECTION.type, (reader) => {
    reader.byte();
    return { parameters: reader.sized(), results: reader.sized() };
  });
  const importCount = readerOf(SECTION.import).number();
  const types = listOf(SECTION.function, (reader) => reader.number());
  const exports = listOf(SECTION.export, (reader) => ({
    name: toText(reader.sized()),
    kind: reader.byte(),
    index: reader.number(),
  }));
  const table = listOf(SECTION.element, (reader) => {
    readSegmentStart(reader);
    return reader.list(() => reader.number());
  });
  const bodies = listOf(SECTION.code, (reader, index) =>
    readBody(reader, importCount + index, types[index] ?? 0, importCount),
  );

  const recursive = onCycles(callGraph(bodies, new Set(table.flat())));
  const globalCount = readerOf(SECTION.global).number();
  return { signatures, importCount, globalCount, exports, bodies, recursive };
}
