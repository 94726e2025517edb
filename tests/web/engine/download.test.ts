// What is fetched, and how often. The browser tests unpack the real files.
import { beforeEach, expect, test, vi } from 'vitest';
import { RUNTIME_FILES } from '../../../wasm/generated/runtimes.ts';
import { fetchFiles } from '../../../web/src/engine/sandbox/download.ts';

vi.mock('comlink', () => ({ wrap: () => async (packed) => new Uint8Array(packed) }));
vi.mock('../../../web/src/engine/sandbox/unpack-worker.ts?worker', () => ({
  default: class {
    terminate() {}
  },
}));

const [COMPILER, HEADER] = ['compiler', 'header'].map((name) => ({ name, path: name, bytes: 1 }));

/** By path. Each waits for its answer. */
let requests = {};

beforeEach(() => {
  requests = {};
  const request = (path, { signal }) =>
    new Promise((resolve) => {
      requests[path] = { signal, answer: () => resolve(new Response(Uint8Array.of(7))) };
    });
  vi.stubGlobal('fetch', vi.fn(request));
});

test.each([
  ['c', 18e6],
  ['c++', 28e6],
])('a first run of %s downloads at most %d bytes', (language, most) => {
  const total = RUNTIME_FILES[language].reduce((sum, { bytes }) => sum + bytes, 0);
  expect(total).toBeLessThanOrEqual(most);
});

test('a file that two runtimes wait for is fetched once, even if one gives up', async () => {
  const [stop, onProgress] = [new AbortController(), vi.fn()];
  const first = fetchFiles([COMPILER], stop.signal, () => {});
  const second = fetchFiles([COMPILER, HEADER], new AbortController().signal, onProgress);
  await vi.waitFor(() => expect(onProgress).toHaveBeenCalledWith(0, 2));

  stop.abort(new Error('Stopped'));
  await expect(first).rejects.toThrow('Stopped');
  expect(requests.compiler.signal.aborted).toBe(false);

  requests.compiler.answer();
  requests.header.answer();
  expect(await second).toEqual({ compiler: Uint8Array.of(7), header: Uint8Array.of(7) });
  expect(onProgress).toHaveBeenLastCalledWith(2, 2);
  expect(fetch).toHaveBeenCalledTimes(2);
});

test('a download that nobody waits for is stopped', async () => {
  const stop = new AbortController();
  const fetching = fetchFiles([COMPILER], stop.signal, () => {});
  await vi.waitFor(() => expect(fetch).toHaveBeenCalled());

  stop.abort(new Error('Stopped'));
  await expect(fetching).rejects.toThrow('Stopped');
  expect(requests.compiler.signal.aborted).toBe(true);
});
