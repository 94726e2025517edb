// Numbers, characters and truth values, as text.
import type { Shape } from './shapes.ts';

type Scalar = Extract<Shape, { kind: 'scalar' }>;

const ESCAPES: Readonly<Record<number, string>> = { 9: '\\t', 10: '\\n', 13: '\\r' };
const MOST_FLOAT_DIGITS = 9;

function integerAt(view: DataView, at: number, size: number, isSigned: boolean): number | bigint {
  switch (size) {
    case 1:
      return isSigned ? view.getInt8(at) : view.getUint8(at);
    case 2:
      return isSigned ? view.getInt16(at, true) : view.getUint16(at, true);
    case 4:
      return isSigned ? view.getInt32(at, true) : view.getUint32(at, true);
    case 8:
      return isSigned ? view.getBigInt64(at, true) : view.getBigUint64(at, true);
    default:
      return (BigInt(integerAt(view, at + 8, 8, isSigned)) << 64n) + view.getBigUint64(at, true);
  }
}

/** With no more digits than tell it from its neighbours. */
function shortestFloat(value: number): number {
  for (let digits = 1; digits < MOST_FLOAT_DIGITS; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) {
      return rounded;
    }
  }
  return Number(value.toPrecision(MOST_FLOAT_DIGITS));
}

/** A long double has a sign, 15 bits of exponent and 112 of fraction. It is shown as a double. */
function longDoubleAt(view: DataView, at: number): number {
  const top = view.getUint16(at + 14, true);
  const exponent = top & 0x7fff;
  const fraction = Number(BigInt.asUintN(112, BigInt(integerAt(view, at, 16, false)))) / 2 ** 112;
  if (exponent === 0x7fff && fraction > 0) {
    return Number.NaN;
  }
  return (top > 0x7fff ? -1 : 1) * (1 + fraction) * 2 ** (exponent - 0x3fff);
}

function realAt(view: DataView, at: number, size: number): number {
  if (size === 4) {
    return shortestFloat(view.getFloat32(at, true));
  }
  return size === 8 ? view.getFloat64(at, true) : longDoubleAt(view, at);
}

export function isPrintable(code: number): boolean {
  return (code >= 32 && code < 127) || code in ESCAPES;
}

export function scalarAt(view: DataView, at: number, { encoding, size, names }: Scalar): string {
  if (encoding === 'float') {
    return String(realAt(view, at, size));
  }
  const number = integerAt(view, at, size, encoding === 'signed' || encoding === 'character');
  const code = Number(number);
  if (encoding === 'boolean' && code <= 1) {
    return String(code === 1);
  }
  if (encoding === 'character' && isPrintable(code)) {
    return `'${ESCAPES[code] ?? String.fromCharCode(code)}'`;
  }
  return names?.get(String(number)) ?? String(number);
}
