// Says which variable or block a bad address lies next to, from the marks that memory.c describes.
import type { ProgramMemory } from './memory.ts';

const MARK = {
  beforeLocalArray: 0xca,
  afterLocalArray: 0xcb,
  frameStart: 0xf1,
  aroundGlobal: 0xf9,
  beforeBlock: 0xfa,
  afterBlock: 0xfb,
  freed: 0xfd,
} as const;

const GROUP_BYTES = 8;
const GLOBAL_RECORD_BYTES = 64;
const LOCAL_ARRAY = 'a local array';
const BLOCK = 'a block from malloc, new or a container';

const WITHOUT_NAME: Readonly<Record<number, string>> = {
  [MARK.beforeLocalArray]: `before the start of ${LOCAL_ARRAY}`,
  [MARK.afterLocalArray]: `past the end of ${LOCAL_ARRAY}`,
  [MARK.beforeBlock]: `before the start of ${BLOCK}`,
  [MARK.afterBlock]: `past the end of ${BLOCK}`,
  [MARK.freed]: 'to memory that has been freed',
};

interface Variable {
  readonly name: string;
  readonly start: number;
  readonly size: number;
}

function globalsOf(memory: ProgramMemory, records: bigint, count: number): Variable[] {
  return Array.from({ length: count }, (_, index) => {
    const field = (offset: number) =>
      memory.word(Number(records) + index * GLOBAL_RECORD_BYTES + offset);
    return { start: field(0), size: field(8), name: memory.text(field(24)) };
  });
}

/** A frame's second word points to its variables: "COUNT OFFSET SIZE LENGTH NAME[:LINE] ...". */
function localsAround(memory: ProgramMemory, address: number): Variable[] {
  const shadow = memory.bytes(0, Math.floor(address / GROUP_BYTES) + 1);
  let group = shadow.lastIndexOf(MARK.frameStart);
  while (shadow[group - 1] === MARK.frameStart) {
    group -= 1;
  }
  if (group < 0) {
    return [];
  }
  const frame = group * GROUP_BYTES;
  const variables = memory.text(memory.word(frame + 8)).matchAll(/ (\d+) (\d+) \d+ ([^\s:]*)\S*/g);
  return Array.from(variables, ([, offset, size, name = '']) => ({
    name,
    start: frame + Number(offset),
    size: Number(size),
  }));
}

function nearest(variables: readonly Variable[], address: number): Variable | undefined {
  const distance = ({ start, size }: Variable): number =>
    address < start ? start - address : address - start - size;
  return variables.toSorted((one, other) => distance(one) - distance(other))[0];
}

/** Completes "a read goes ...". `globals` points to the compiler's records of them. */
export function describeBadAccess(
  memory: ProgramMemory,
  address: number,
  globals: bigint,
  count: number,
): string {
  // An object may end inside a group, whose shadow byte is then a count. Its mark comes next.
  const [own = 0, next = 0] = memory.bytes(Math.floor(address / GROUP_BYTES), 2);
  const mark = own < GROUP_BYTES ? next : own;
  const unnamed = WITHOUT_NAME[mark];
  if (unnamed !== undefined) {
    return unnamed;
  }

  const around =
    mark === MARK.aroundGlobal ? globalsOf(memory, globals, count) : localsAround(memory, address);
  const variable = nearest(around, address);
  if (variable === undefined) {
    return 'outside every variable';
  }
  // A static local is called main.seen in C, and main::seen in C++.
  const name =
    /^(?!\.str|ref\.tmp|agg\.tmp)(?:.*?[.:])*?([a-z_][\w$]*)(?:\.addr|\.\d+|\[abi:.*)?$/i.exec(
      variable.name,
    )?.[1];
  const side = address < variable.start ? 'before the start' : 'past the end';
  const size = variable.size === 1 ? '1 byte' : `${variable.size} bytes`;
  return `${side} of ${name ?? 'a value'}, which has ${size}`;
}
