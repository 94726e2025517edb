// Turns a wasm64 module into a wasm32 one, since Safari has no 64-bit memory. Its pointers and
// sizes keep their 64 bits, and are cut to 32 only where they are used as addresses.
import { HEADER_BYTES, Reader, SECTION, type Section, sectionsOf, TYPE, Writer } from './binary.ts';
import { BodyRewriter, type Rewriting } from './body.ts';
import { GLOBALS, type GlobalName, HOOK_MODULE, Hooks } from './hooks.ts';
import { OP } from './instructions.ts';
import { type Export, KIND, outlineOf, readSegmentStart } from './outline.ts';
import { PROBE_TYPE, PROBES, type ProbePlan } from './probes.ts';

const FUNCTION_TYPE = 0x60;
const HAS_MAXIMUM = 1;
const MUTABLE = 1;

export interface Lowered {
  readonly binary: Uint8Array<ArrayBuffer>;
  /** Where the instruction at this offset was in the first binary. */
  originOf(offset: number): number;
}

function writeLimits(reader: Reader, out: Writer): void {
  const hasMaximum = reader.byte() & HAS_MAXIMUM;
  out.byte(hasMaximum).number(reader.number());
  if (hasMaximum) {
    out.number(reader.number());
  }
}

function writeSegmentStart(reader: Reader, out: Writer): void {
  out.byte(0).byte(OP.i32Const).signed(readSegmentStart(reader)).byte(OP.end);
}

function exportsOf({ outline, hooks }: Rewriting): Export[] {
  const recursive = Array.from(outline.recursive, (index) => ({
    name: String(index),
    kind: KIND.function,
    index,
  }));
  const names = Object.keys(GLOBALS) as GlobalName[];
  return [
    ...[...outline.exports, ...recursive].map((each) =>
      each.kind === KIND.function ? { ...each, index: hooks.moved(each.index) } : each,
    ),
    ...names.map((name) => ({ name, kind: KIND.global, index: hooks.global(name) })),
  ];
}

function writeSection({ id, content, end }: Section, rewriting: Rewriting): void {
  const { binary, outline, hooks, out } = rewriting;
  const reader = new Reader(binary, content);
  const keepAndAdd = (count: number): Writer =>
    out.number(reader.number() + count).copy(binary, reader.at, end);
  const rewriteEach = (rewrite: () => void): void => {
    const count = reader.number();
    out.list(Array.from({ length: count }), rewrite);
  };

  switch (id) {
    case SECTION.type:
      keepAndAdd(2).copy([FUNCTION_TYPE, 0, 0, FUNCTION_TYPE, ...PROBE_TYPE]);
      break;
    case SECTION.import:
      keepAndAdd(hooks.imports.length);
      for (const { name, type } of hooks.imports) {
        out.name(HOOK_MODULE).name(name).byte(KIND.function).number(type);
      }
      break;
    case SECTION.table:
      rewriteEach(() => writeLimits(reader, out.byte(reader.byte())));
      break;
    case SECTION.memory:
      rewriteEach(() => writeLimits(reader, out));
      break;
    case SECTION.global:
      keepAndAdd(Object.keys(GLOBALS).length);
      for (const type of Object.values(GLOBALS)) {
        out.copy([type, MUTABLE, type === TYPE.i64 ? OP.i64Const : OP.i32Const, 0, OP.end]);
      }
      break;
    case SECTION.export:
      out.list(exportsOf(rewriting), (each) =>
        out.name(each.name).byte(each.kind).number(each.index),
      );
      break;
    case SECTION.element:
      rewriteEach(() => {
        writeSegmentStart(reader, out);
        rewriteEach(() => out.number(hooks.moved(reader.number())));
      });
      break;
    case SECTION.code:
      out.list(outline.bodies, (body) =>
        out.sized(() => new BodyRewriter(body, rewriting).write()),
      );
      break;
    case SECTION.data:
      rewriteEach(() => {
        writeSegmentStart(reader, out);
        out.sized(() => out.copy(reader.sized()));
      });
      break;
    default:
      out.copy(binary, content, end);
  }
}

/** Takes a module as wasm-ld makes it, and throws at anything else. */
export function lower(binary: Uint8Array, plan?: ProbePlan): Lowered {
  const outline = outlineOf(binary);
  const out = new Writer().copy(binary, 0, HEADER_BYTES);
  const offsets: number[] = [];
  const origins: number[] = [];
  const note = (origin: number): void => {
    offsets.push(out.size);
    origins.push(origin);
  };

  const hooks = new Hooks(outline, plan ? PROBES : []);
  const rewriting = { binary, outline, hooks, plan, out, note };
  for (const section of sectionsOf(binary).filter(({ id }) => id !== SECTION.custom)) {
    out.byte(section.id).sized(() => writeSection(section, rewriting));
  }
  return {
    binary: out.bytes,
    originOf: (offset) => origins[offsets.findLastIndex((each) => each <= offset)] ?? 0,
  };
}
