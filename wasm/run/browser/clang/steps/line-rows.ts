// Runs DWARF's line program, which says where in the source each stretch of code comes from.
import { toText } from '../../../../api/bytes.ts';
import type { Reader } from '../lowering/binary.ts';

const OP = { extended: 0, copy: 1, advancePc: 2, advanceLine: 3, file: 4, column: 5, addPc: 8 };
const EXTENDED = { endSequence: 1, address: 2 };

/** It holds from its address up to the next row's. Line 0 belongs to no line. */
export interface Row {
  address: number;
  file: number;
  line: number;
  column: number;
}

export interface LineRows {
  /** The names of the files, whose numbers count from 1. */
  readonly files: readonly string[];
  readonly rows: readonly Row[];
}

function readFiles(reader: Reader): string[] {
  while (reader.upToZero().length > 0) {
    // The folders are of no use.
  }
  const files: string[] = [];
  for (let name = reader.upToZero(); name.length > 0; name = reader.upToZero()) {
    const [folder] = [reader.number(), reader.number(), reader.number()];
    files.push(folder === 0 ? toText(name) : `${folder}/${toText(name)}`);
  }
  return files;
}

export function readLineRows(reader: Reader): LineRows {
  const end = 4 + reader.fixed(4);
  // The version, the header's length, and three settings that never vary.
  reader.take(9);
  const lineBase = reader.byte() - 256;
  const lineRange = reader.byte();
  const firstSpecial = reader.byte();
  const operandCounts = reader.take(firstSpecial - 1);
  const files = readFiles(reader);

  const rows: Row[] = [];
  const start = (): Row => ({ address: 0, file: 1, line: 1, column: 0 });
  const addressStep = (op: number): number => Math.floor((op - firstSpecial) / lineRange);
  let row = start();

  while (reader.at < end) {
    const op = reader.byte();
    if (op >= firstSpecial) {
      row.address += addressStep(op);
      row.line += lineBase + ((op - firstSpecial) % lineRange);
      rows.push({ ...row });
      continue;
    }
    switch (op) {
      case OP.extended: {
        const next = reader.number() + reader.at;
        const kind = reader.byte();
        row = kind === EXTENDED.endSequence ? start() : row;
        row.address = kind === EXTENDED.address ? reader.fixed(8) : row.address;
        reader.at = next;
        break;
      }
      case OP.copy:
        rows.push({ ...row });
        break;
      case OP.advancePc:
        row.address += reader.number();
        break;
      case OP.advanceLine:
        row.line += reader.signed();
        break;
      case OP.file:
        row.file = reader.number();
        break;
      case OP.column:
        row.column = reader.number();
        break;
      case OP.addPc:
        row.address += addressStep(255);
        break;
      default:
        for (let left = operandCounts[op - 1] ?? 0; left > 0; left--) {
          reader.number();
        }
    }
  }
  return { files, rows };
}
