// The hunt has an engine of its own, so that neither the page nor its solver waits for it.
import { expose, proxy } from 'comlink';
import { load } from '../../../../wasm/api/engine.ts';
import { Tester } from './tester.ts';

async function start() {
  return proxy(new Tester(await load()));
}

export type Start = typeof start;

expose(start);
