// No call leaves the engine broken for the next.
import { expect, test } from 'vitest';
import { load } from '../../dist/package/api/index.js';
import { bytes } from './support.ts';

test('the backtracking search stops short of the stack on the largest boards', async () => {
  const engine = await load();
  for (const seed of [1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 7]) {
    const input = bytes(engine.generate('checkers', { seed, kind: 'max' }).input);
    const reply = engine.call('trace', { puzzle: 'checkers', input, index: 0, method: 0 });
    expect(reply).toMatchObject({ ok: true, trace: { finished: false } });
  }
  expect(engine.solve('wertyu', 'JO\n').output).toBe('HI\n');
});

test('a stack overflow inside the module is an error, and the next call works', async () => {
  const engine = await load();
  const input = bytes(engine.generate('checkers', { seed: 7, kind: 'max' }).input);
  const request = { puzzle: 'checkers', input, index: 0, method: 0 };

  // Fill the stack, and call the engine at every hundredth level on the way back.
  const messages = [];
  const descend = (depth) => {
    try {
      descend(depth + 1);
    } catch {}
    if (depth % 100 === 0 && messages.length < 8) {
      messages.push(engine.call('trace', request).error?.message);
    }
  };
  descend(0);

  expect(messages.join()).toContain('The solver stopped on this request');
  expect(engine.call('trace', request).ok).toBe(true);
  expect(engine.solve('wertyu', 'JO\n').output).toBe('HI\n');
});

test('traps do not use up the stack or the heap', async () => {
  const engine = await load();
  const request = {
    input: new Uint8Array(1_000_000),
    get puzzle() {
      throw new WebAssembly.RuntimeError('unreachable');
    },
  };
  for (let round = 0; round < 5000; round++) {
    expect(engine.call('solve', request).error.message).toContain('unreachable');
  }
  expect(engine.solve('wertyu', 'JO\n').output).toBe('HI\n');
});

test('a request that holds itself is refused', async () => {
  const request = { puzzle: 'wertyu', strict: false };
  request.input = request;
  expect((await load()).call('solve', request).error.message).toContain('"input"');
});
