// The changes that can be made to a sequence. Each resolves when it has been made or refused.
import type { SolveContext } from '../../modes/solve/context.ts';

export interface NumberEdits {
  readonly type: (index: number, typed: string, stroke?: object) => Promise<boolean>;
  readonly nudge: (index: number, by: bigint) => Promise<boolean>;
  readonly add: () => Promise<boolean>;
  readonly remove: (index: number) => Promise<boolean>;
}

export function moved(values: BigInt64Array, from: number, to: number): BigInt64Array {
  const result = values.slice();
  if (from < to) {
    result.copyWithin(from, from + 1, to + 1);
  } else {
    result.copyWithin(to + 1, to, from);
  }
  result.set(values.subarray(from, from + 1), to);
  return result;
}

function appended(values: BigInt64Array, value: bigint): BigInt64Array {
  const result = new BigInt64Array(values.length + 1).fill(value);
  result.set(values);
  return result;
}

export function numberEdits({ engine, editor }: SolveContext<'jolly-jumpers'>): NumberEdits {
  // Every new value goes through the core, which refuses one that is no number or does not fit.
  const replaced = async (values: BigInt64Array, index: number, typed: string) => {
    const parsed = await engine.act('parseNumber', typed);
    return { values: values.slice().fill(parsed.values[0] ?? 0n, index, index + 1) };
  };

  return {
    type: (index, typed, stroke) =>
      editor.edit(({ values }) => replaced(values, index, typed), stroke),
    nudge: (index, by) =>
      editor.edit(({ values }) => replaced(values, index, `${(values[index] ?? 0n) + by}`)),
    add: () =>
      editor.edit(({ values }) => ({ values: appended(values, BigInt(values.length + 1)) })),
    remove: (index) =>
      editor.edit(({ values }) => ({ values: values.filter((_, each) => each !== index) })),
  };
}
