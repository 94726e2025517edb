// The JavaScript runtime under Node, with as much of a browser's Worker as it uses.
import { resolveObjectURL } from 'node:buffer';
import { Worker as Thread } from 'node:worker_threads';
import { load } from '../../wasm/run/browser/javascript/runtime.ts';
import { javascriptFiles } from '../../wasm/toolchain/runtimes.ts';

/** About 5,000 calls, as in Chromium. */
const STACK_MEGABYTES = 0.65;

const SCOPE = `{
  const { parentPort, workerData: { href, script } } = require('node:worker_threads');
  const { runInThisContext } = require('node:vm');
  const listeners = {};
  const fire = (type, event) => listeners[type]({ preventDefault() {}, ...event });

  process.on('uncaughtException', (error) => fire('error', { error }));
  process.on('unhandledRejection', (reason, promise) => fire('unhandledrejection', { reason, promise }));
  for (const name of ['require', 'module', 'exports', '__filename', '__dirname']) {
    delete globalThis[name];
  }
  globalThis.location = { href };
  globalThis.addEventListener = (type, listener) => (listeners[type] = listener);
  script.text().then((text) => {
    runInThisContext(text, href);
    parentPort.once('message', (event) => fire('message', event));
  });
}`;

class WebWorker {
  constructor(href) {
    this.thread = new Thread(SCOPE, {
      eval: true,
      execArgv: [],
      workerData: { href, script: resolveObjectURL(href) },
      resourceLimits: { stackSizeMb: STACK_MEGABYTES, maxOldGenerationSizeMb: 4096 },
    });
    this.thread.on('error', ({ message }) => this.onerror({ message, preventDefault() {} }));
    // The runtime keeps one worker waiting, which must not keep the tests from ending.
    this.thread.unref();
  }

  postMessage(data, ports) {
    this.thread.postMessage({ data, ports }, ports);
  }

  terminate() {
    this.thread.terminate();
  }
}

export async function loadJavaScript() {
  globalThis.Worker = WebWorker;
  return load(await javascriptFiles());
}
