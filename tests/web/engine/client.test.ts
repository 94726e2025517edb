import { expect, test, vi } from 'vitest';
import { EngineClient } from '../../../web/src/engine/client.ts';
import { inProcessConnection } from '../support.ts';

const REQUEST = { puzzle: 'wertyu', input: 'JO\n', strict: false };

/** A client whose first connections have these faults, and whose later ones work. */
function clientWith(...faults) {
  return new EngineClient(() => ({ ...inProcessConnection(), ...faults.shift() }));
}

const crash = () => Promise.reject(new Error('crash'));

test('a job that is aborted before its turn never runs', async () => {
  const calls = [];
  const client = new EngineClient(() => inProcessConnection(calls));
  await expect(client.call('solve', REQUEST, AbortSignal.abort())).rejects.toThrow();
  expect(calls).toEqual([]);
});

test('a job that is aborted while it runs is stopped, and that is no crash', async () => {
  const controller = new AbortController();
  let stop;
  const endless = {
    call: () =>
      new Promise((_, reject) => {
        stop = reject;
        controller.abort();
      }),
    close: () => stop(new Error('closed')),
  };
  const client = clientWith(endless);

  await expect(client.call('solve', REQUEST, controller.signal)).rejects.toThrow();
  expect((await client.call('solve', REQUEST)).ok).toBe(true);
  expect(client.crashes.value).toBe(0);
});

test('after a crash, the job gets a second try on a new engine', async () => {
  const client = clientWith({ call: crash });
  expect((await client.call('solve', REQUEST)).ok).toBe(true);
  expect(client.crashes.value).toBe(1);
});

test('a job that crashes twice fails with a reason', async () => {
  const client = clientWith({ call: crash }, { call: crash });
  expect((await client.call('solve', REQUEST)).error.message).toContain('The solver stopped');
});

test('jobs wait while the engine cannot be loaded', async () => {
  const client = clientWith({ ready: crash });
  const reply = client.call('solve', REQUEST);
  await vi.waitFor(() => expect(client.unavailable.value).toBe(true));

  client.reloadNow();
  expect((await reply).ok).toBe(true);
  expect(client.unavailable.value).toBe(false);
});
