// Fetches a runtime's files, and keeps them for use offline. Their paths hold a hash.
import { wrap } from 'comlink';
import { TemporaryError } from '../../../../wasm/judge/runner.ts';
import { unlessAborted } from '../latest-task.ts';
import { runtimeCacheName } from './runtime-cache.ts';
import type { Unpack } from './unpack-worker.ts';
import UnpackWorker from './unpack-worker.ts?worker';

export class DownloadError extends TemporaryError {}

export interface PackedFile {
  readonly name: string;
  readonly path: string;
  readonly bytes: number;
}

/** A browser may refuse storage, and has none on a plain http address. Programs still run. */
async function withCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(runtimeCacheName(new URL('.', location.href).href)));
  } catch {
    return undefined;
  }
}

/** Rejects if the file is damaged. Each file has a worker of its own, so they unpack side by side. */
async function unpack(packed: ArrayBuffer, signal: AbortSignal): Promise<Uint8Array> {
  const worker = new UnpackWorker();
  const failure = new AbortController();
  worker.onerror = () => failure.abort(new Error('The worker that unpacks files has failed.'));
  try {
    return await unlessAborted(() => wrap<Unpack>(worker)(packed), [signal, failure.signal]);
  } finally {
    worker.terminate();
  }
}

/** One file on its way. C and C++ have files in common, so several may be waiting for it. */
class Download {
  static readonly #underWay = new Map<string, Download>();
  loaded = 0;
  readonly #path: string;
  readonly #waiting = new Set<() => void>();
  readonly #stop = new AbortController();
  readonly #packed: Promise<ArrayBuffer>;

  static of(path: string): Download {
    return Download.#underWay.get(path) ?? new Download(path);
  }

  private constructor(path: string) {
    Download.#underWay.set(path, this);
    this.#path = path;
    this.#packed = this.#fetch();
  }

  /** The download is stopped once nobody waits for it. */
  async content(signal: AbortSignal, onProgress: () => void): Promise<Uint8Array> {
    this.#waiting.add(onProgress);
    try {
      const packed = await unlessAborted(() => this.#packed, [signal]);
      const content = await unpack(packed, signal);
      await withCache((cache) => cache.put(this.#path, new Response(packed)));
      return content;
    } finally {
      this.#waiting.delete(onProgress);
      if (this.#waiting.size === 0) {
        Download.#underWay.delete(this.#path);
        this.#stop.abort();
      }
    }
  }

  async #fetch(): Promise<ArrayBuffer> {
    // The browser's own cache would hold a second copy, or bring a damaged one back on a retry.
    const { signal } = this.#stop;
    const { ok, status, body } = await fetch(this.#path, { signal, cache: 'no-store' });
    if (!ok || body === null) {
      throw new Error(`The server answered ${status}.`);
    }
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, next) => {
        this.loaded += chunk.length;
        for (const onProgress of this.#waiting) {
          onProgress();
        }
        next.enqueue(chunk);
      },
    });
    return new Response(body.pipeThrough(counter)).arrayBuffer();
  }
}

export async function bytesNotKept(files: readonly PackedFile[]): Promise<number> {
  let total = 0;
  for (const { path, bytes } of files) {
    const kept = await withCache((cache) => cache.match(path));
    total += kept === undefined ? bytes : 0;
  }
  return total;
}

/** Gives the files unpacked, by name. Reports progress only if something must be downloaded. */
export async function fetchFiles(
  files: readonly PackedFile[],
  signal: AbortSignal,
  onProgress: (loaded: number, total: number) => void,
): Promise<Record<string, Uint8Array>> {
  const contents: Record<string, Uint8Array> = {};
  const downloads: Download[] = [];
  let total = 0;

  function report(): void {
    const loaded = downloads.reduce((sum, download) => sum + download.loaded, 0);
    onProgress(loaded, total);
  }

  async function obtain({ name, path, bytes }: PackedFile): Promise<void> {
    const kept = await withCache(async (cache) => {
      const response = await cache.match(path);
      return response && unpack(await response.arrayBuffer(), signal);
    });
    signal.throwIfAborted();
    if (kept !== undefined) {
      contents[name] = kept;
      return;
    }
    const download = Download.of(path);
    downloads.push(download);
    total += bytes;
    report();
    contents[name] = await download.content(signal, report);
  }

  // When one file fails the others are still kept, so that a retry needs only that one.
  const results = await Promise.allSettled(files.map(obtain));
  signal.throwIfAborted();
  const failure = results.find((result) => result.status === 'rejected');
  if (failure !== undefined) {
    throw new DownloadError('The download failed. Check your connection, and try again.', {
      cause: failure.reason,
    });
  }
  return contents;
}
