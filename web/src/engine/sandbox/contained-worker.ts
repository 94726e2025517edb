// A worker that can reach neither storage, the page nor the network.
//
// A worker that is loaded from an address ignores the page's policy. So this one is started from
// its text, by a frame that has no origin and a policy that allows no request. It inherits both.
import { type Remote, wrap } from 'comlink';
import { unlessAborted } from '../latest-task.ts';
import { FRAME_SCRIPT } from './frame-script.ts';
import type { SandboxService } from './workers/service.ts';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

export class ContainedWorker {
  readonly #frame = document.createElement('iframe');
  readonly #calls = new MessageChannel();
  readonly #failures = new MessageChannel();
  readonly #service = wrap<SandboxService>(this.#calls.port1);
  readonly #ended = new AbortController();

  constructor(script: Uint8Array) {
    const frame = this.#frame;
    frame.hidden = true;
    frame.sandbox.add('allow-scripts');
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
    frame.onload = () =>
      frame.contentWindow?.postMessage(script, '*', [this.#calls.port2, this.#failures.port2]);
    this.#failures.port1.onmessage = () => this.close();
    document.body.append(frame);
  }

  get isClosed(): boolean {
    return this.#ended.signal.aborted;
  }

  /** A call that fails, or is stopped by `signal`, ends the worker, whose state is then unknown. */
  async ask<Reply>(
    work: (service: Remote<SandboxService>) => Promise<Reply>,
    signal?: AbortSignal,
  ): Promise<Reply> {
    try {
      return await unlessAborted(() => work(this.#service), [signal, this.#ended.signal]);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** The worker ends with its frame. A call under way rejects with `reason`. */
  close(reason = new Error('The worker that runs programs has ended.')): void {
    this.#frame.remove();
    this.#calls.port1.close();
    this.#failures.port1.close();
    this.#ended.abort(reason);
  }
}
