// Runs the core, and the packing of links, away from the page's thread. A small starter module
// gives the first answer; the full one is fetched when the page says so, or when it is needed.
import { expose, transfer } from 'comlink';
import { failure } from '../../../wasm/api/basics.ts';
import type { Data } from '../../../wasm/api/bytes.ts';
import type { Link } from '../../../wasm/api/link.ts';
import { type Call, guard } from '../../../wasm/api/module.ts';
import type { Operation, ReplyOf, RequestOf, Result } from '../../../wasm/api/types.ts';
import type { CoreModule } from '../../../wasm/generated/core.js';
import { STARTER_OPERATIONS } from '../../../wasm/generated/types.ts';
import type { Question } from './client.ts';

/** The starter has only the plain algorithms, which can be slow past this size. */
const LARGE_INPUT_BYTES = 4000;
const MAX_BYTES_PER_CODE_UNIT = 3;

/** The worker is named after the puzzle that the page opens on. */
const starter = loadStarter(self.name).then(guard);
// A failure reaches the page through `ready`.
starter.catch(() => {});

let fetching: Promise<Call> | undefined;
let full: Call | undefined;

function fetchFull(): Promise<Call> {
  fetching ??= import('../../../wasm/generated/core.js').then(async (module) => {
    full = guard(await module.default());
    return full;
  });
  return fetching;
}

type Loader = typeof import('../../../wasm/generated/core.js');

/** Loads a small module that can give one puzzle's first answer. */
async function loadStarter(puzzle: string): Promise<CoreModule> {
  // The single file has no download to shorten, so there the full module is the starter too.
  const loader: Loader =
    import.meta.env.MODE === 'single-file'
      ? await import('../../../wasm/generated/core.js')
      : await import(`../../../wasm/generated/starter-${puzzle}.js`);
  return loader.default();
}

function fetchLinks(): Promise<typeof import('../../../wasm/api/link.ts')> {
  return import('../../../wasm/api/link.ts');
}

function moduleFor(operation: Operation, request: RequestOf<Operation>): Call | Promise<Call> {
  const size = ('input' in request && request.input?.length) || 0;
  const hasPuzzle = !('puzzle' in request) || request.puzzle === self.name;
  const starterWillDo =
    hasPuzzle && STARTER_OPERATIONS.includes(operation) && size < LARGE_INPUT_BYTES;
  return full ?? (starterWillDo ? starter : fetchFull());
}

async function call(operation: Operation, request: RequestOf<Operation>): Promise<unknown> {
  const reply = (await moduleFor(operation, request))(operation, request) as object;
  const arrays: ArrayBufferView[] = Object.values(reply).filter(ArrayBuffer.isView);
  return transfer(
    reply,
    arrays.map((array) => array.buffer),
  );
}

/** On a large text, Chromium's `encodeInto` is three times as fast as its `encode`. */
function encode(text: string): Uint8Array {
  const buffer = new Uint8Array(MAX_BYTES_PER_CODE_UNIT * text.length);
  return buffer.subarray(0, new TextEncoder().encodeInto(text, buffer).written);
}

let input = encode('');

const service = {
  async ready(): Promise<void> {
    await starter;
  },

  warmUp(): void {
    // If this fails, the first call that needs the module will say so.
    fetchFull().catch(() => {});
  },

  call,

  callAll(questions: readonly Question[]): Promise<unknown[]> {
    return Promise.all(questions.map((question) => call(...question)));
  },

  /** Encoding a large text takes too long for the page's thread. Without one, the last is used. */
  callOnText(operation: Operation, request: object, text?: string): Promise<unknown> {
    input = text === undefined ? input : encode(text);
    return call(operation, { ...request, input });
  },

  /** Its text becomes the last one, which saves several copies of a large file. */
  async readFile(file: Blob): Promise<Result<ReplyOf<'decode'>>> {
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (buffer === undefined) {
      return failure('It could not be read.');
    }
    const bytes = new Uint8Array(buffer);
    const decoded = (await call('decode', { input: bytes })) as Result<ReplyOf<'decode'>>;
    if (decoded.ok) {
      input = decoded.encoding === null ? bytes : decoded.text.slice();
    }
    return decoded;
  },

  async encodeLink(link: Link<Data>): Promise<string> {
    return (await fetchLinks()).encodeLink(link);
  },

  async decodeLink(fragment: string): Promise<Result<Link>> {
    return (await fetchLinks()).decodeLink(fragment);
  },
};

export type Service = typeof service;

expose(service);
