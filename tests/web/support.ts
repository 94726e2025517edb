// The page's state without a browser: the real engine runs in this process, behind the real client.
import fc from 'fast-check';
import { afterEach, beforeEach, vi } from 'vitest';
import { toBytes, toText } from '../../wasm/api/bytes.ts';
import { load } from '../../wasm/api/engine.ts';
import { decodeLink, encodeLink } from '../../wasm/api/link.ts';
import { EngineClient } from '../../web/src/engine/client.ts';
import { pages } from '../../web/src/puzzles/catalog.ts';
import { Session } from '../../web/src/shell/state/session.ts';

fc.configureGlobal({ seed: 2008, numRuns: 200 });

export const engine = await load();

beforeEach(() => {
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(() => draw(performance.now()), 16));
  vi.stubGlobal('cancelAnimationFrame', (frame) => clearTimeout(frame));
});

afterEach(() => {
  vi.useRealTimers();
});

export const content = (input, output = '') => ({ input, output });

export function memoryStore(entries = {}) {
  const map = new Map(Object.entries(entries));
  return {
    getItem: (key) => map.get(key) ?? null,
    setItem: (key, value) => map.set(key, value),
    removeItem: (key) => map.delete(key),
    key: (index) => [...map.keys()][index],
    get length() {
      return map.size;
    },
  };
}

/** Adds the name of each operation that it runs to `calls`. */
export function inProcessConnection(calls = []) {
  return {
    ready: async () => {},
    warmUp: async () => {},
    call: async (operation, request) => {
      calls.push(operation);
      const input = request.input == null ? {} : { input: toBytes(request.input) };
      return engine.call(operation, { ...request, ...input });
    },
    callAll: async (questions) => {
      calls.push(...questions.map(([operation]) => operation));
      return questions.map((question) => engine.call(...question));
    },
    readFile: async (file) => {
      const decoded = engine.call('decode', { input: new Uint8Array(await file.arrayBuffer()) });
      return decoded.ok ? { ...decoded, text: toText(decoded.text) } : decoded;
    },
    encodeLink: async (link) => encodeLink(link),
    decodeLink: async (fragment) => decodeLink(fragment),
    close: () => {},
  };
}

export function newSession({ store = memoryStore(), calls = [], ownPages = {} } = {}) {
  const client = new EngineClient(() => inProcessConnection(calls));
  return new Session({ ...pages, ...ownPages }, client, () => store);
}

/** Waits for the mode's code, and for every call to the engine that follows from a command. */
export async function settle(workspace) {
  await workspace.modes.fetchCurrent();
  await vi.dynamicImportSettled();
  // The engine answers within microtasks, and all of those run before an immediate does.
  await new Promise((resolve) => setImmediate(resolve));
}

/** A puzzle's tab with this input solved. `calls` starts empty. */
export async function openTab(puzzle, input, options = {}) {
  const calls = [];
  const session = newSession({ ...options, calls });
  session.show(puzzle);
  const workspace = session.workspace(puzzle);
  workspace.document.replace(content(input), 'paste or file');
  await settle(workspace);
  calls.length = 0;
  return { session, workspace, calls };
}

export const noticesOf = ({ notices }) => notices.shown.value.map(({ message }) => message);
