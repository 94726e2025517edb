// The instructions that clang emits without SIMD or threads.
import type { Reader } from './binary.ts';

export const OP = {
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  try: 0x06,
  catch: 0x07,
  end: 0x0b,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  delegate: 0x18,
  catchAll: 0x19,
  drop: 0x1a,
  select: 0x1b,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  firstLoad: 0x28,
  firstStore: 0x36,
  lastStore: 0x3e,
  memorySize: 0x3f,
  memoryGrow: 0x40,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32IsZero: 0x45,
  i32Equals: 0x46,
  i32Differs: 0x47,
  i32Above: 0x4b,
  i64Less: 0x53,
  i32Add: 0x6a,
  i32And: 0x71,
  i64Add: 0x7c,
  i64ShiftRight: 0x88,
  wrap: 0xa7,
  extend: 0xac,
  bitsOfF32: 0xbc,
  bitsOfF64: 0xbd,
  lastNumeric: 0xc4,
  prefix: 0xfc,
  memoryCopy: 0xfc0a,
  memoryFill: 0xfc0b,
} as const;

const BARE = [0x00, 0x01, 0x05, OP.end, OP.return, OP.catchAll, OP.drop, OP.select];
const WITH_ONE_NUMBER = [
  ...[OP.block, OP.loop, OP.if, OP.try, OP.catch, 0x08, 0x09, 0x0c, 0x0d, OP.call, OP.delegate],
  ...[OP.localGet, OP.localSet, OP.localTee, OP.globalGet, OP.globalSet],
  ...[OP.memorySize, OP.memoryGrow, OP.i32Const, OP.i64Const, OP.memoryFill],
];
const WITH_TWO_NUMBERS = [OP.callIndirect, OP.memoryCopy];
const LAST_CONVERSION = 0xfc07;

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** How many numbers follow each opcode. */
const NUMBERS = new Map(
  [
    [...BARE, ...range(OP.i32IsZero, OP.lastNumeric), ...range(0xfc00, LAST_CONVERSION)],
    WITH_ONE_NUMBER,
    [...WITH_TWO_NUMBERS, ...range(OP.firstLoad, OP.lastStore)],
  ].flatMap((codes, count) => codes.map((code) => [code, count] as const)),
);

export interface Instruction {
  /** With its prefix, if it has one. */
  readonly op: number;
  readonly start: number;
  /** The numbers that follow it, or else 0. A load's are its alignment and its offset. */
  readonly first: number;
  readonly second: number;
}

export function readInstruction(reader: Reader): Instruction {
  const start = reader.at;
  const byte = reader.byte();
  const op = byte === OP.prefix ? (byte << 8) + reader.number() : byte;
  const count = NUMBERS.get(op);

  if (op === OP.f32Const || op === OP.f64Const) {
    reader.at += op === OP.f32Const ? 4 : 8;
  } else if (op === OP.brTable) {
    reader.list(() => reader.number());
    reader.number();
  } else if (count === undefined) {
    throw new Error(`The module has the unknown instruction 0x${op.toString(16)}.`);
  }
  const first = count ? reader.number() : 0;
  const second = count === 2 ? reader.number() : 0;
  return { op, start, first, second };
}
