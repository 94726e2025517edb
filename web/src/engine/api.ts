// The package's types and small helpers. The page imports them from here only.
import { toBytes, toText } from '../../../wasm/api/bytes.ts';

export * from '../../../wasm/api/basics.ts';
export * from '../../../wasm/api/bytes.ts';
export type { Link } from '../../../wasm/api/link.ts';
export type * from '../../../wasm/api/types.ts';
export { loadWordList } from '../../../wasm/api/word-list.ts';
export {
  KINDS,
  LEVELS,
  MARKS,
  MAX_INPUT_BYTES,
  MAX_SQUARES_A_SIDE,
  PUZZLES,
} from '../../../wasm/generated/types.ts';

/** A solver goes through a line byte by byte, and a picture character by character. */
export function charactersIn(line: string, bytes: number): number {
  return [...toText(toBytes(line.slice(0, bytes)).subarray(0, bytes))].length;
}
