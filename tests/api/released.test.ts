// Calls recorded against a release. A reply may gain fields, but keeps every recorded value.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bytes, engine } from './support.ts';

function revive(_name, value) {
  if (value?.bytes !== undefined) {
    return bytes(value.bytes);
  }
  if (value?.int32 !== undefined) {
    return Int32Array.from(value.int32);
  }
  return value?.int64 === undefined ? value : BigInt64Array.from(value.int64, BigInt);
}

const calls = readFileSync(new URL('../data/released-calls.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line, revive));

test.each(calls)('$operation $request.puzzle gives its released reply', (call) => {
  expect(engine.call(call.operation, call.request)).toMatchObject(call.reply);
});
