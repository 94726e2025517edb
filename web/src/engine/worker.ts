// Runs the core, and the packing of links, away from the page's thread.
import { expose, transfer } from 'comlink';
import { load } from '../../../wasm/api/engine.ts';
import { decodeLink, encodeLink } from '../../../wasm/api/link.ts';
import type { Operation, RequestOf } from '../../../wasm/api/types.ts';

const loading = load();
// A failure reaches the page through `ready`.
loading.catch(() => {});

const service = {
  async ready(): Promise<void> {
    await loading;
  },

  async call(operation: Operation, request: RequestOf<Operation>): Promise<unknown> {
    const reply = (await loading).call(operation, request);
    const arrays: ArrayBufferView[] = Object.values(reply).filter(ArrayBuffer.isView);
    return transfer(
      reply,
      arrays.map((array) => array.buffer),
    );
  },

  encodeLink,
  decodeLink,
};

export type Service = typeof service;

expose(service);
