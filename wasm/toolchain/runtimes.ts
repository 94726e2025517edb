// Packs the compiler and the interpreters that the page fetches when it first runs a program.
import { createHash, randomUUID } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { type BuildOptions, build, type Rolldown } from 'vite';
import type { Files } from '../judge/runner.ts';
import { CPP_FILES } from '../run/browser/clang/flags.ts';
import { clangFiles } from './clang-files.ts';
import { getEmscripten } from './emscripten.ts';
import { getTool } from './install.ts';
import { inCache, inProject } from './paths.ts';
import { announce, run, TaskError } from './shell.ts';
import { XZ } from './tools.ts';

/** Some file hosts take nothing larger. */
const MAX_FILE_BYTES = 25_000_000;

/** The page's decoder knows only this checksum. The files' bytes have no alignment to exploit. */
const XZ_OPTIONS = ['--threads=1', '--check=crc32', '--lzma2=preset=9e,pb=0,lc=4'];

const inGenerated = (path: string): string => inProject('wasm/generated', path);
const read = (path: string): Uint8Array => readFileSync(inProject(path));

/** Gives a script that keeps the entry's exports in the variable `name`. */
async function bundle(entry: string, name: string, options: BuildOptions): Promise<string> {
  const [bundled] = (await build({
    configFile: false,
    logLevel: 'error',
    define: { 'import.meta.url': '"file:///"' },
    build: { ...options, write: false, lib: { entry: inProject(entry), name, formats: ['iife'] } },
    plugins: [
      {
        // Vite would put a second copy of each module's bytes into the script.
        name: 'no-inlined-wasm',
        enforce: 'pre',
        transform: (code) => code.replace(/new URL\((?="[\w.-]+\.wasm")/g, '$&/* @vite-ignore */'),
      },
    ],
  })) as Rolldown.RolldownOutput[];
  return bundled?.output[0].code ?? '';
}

export async function javascriptFiles(): Promise<Files> {
  const node = await bundle('wasm/run/browser/javascript/node/main.ts', 'node', { minify: true });
  // The bundler drops each module's own 'use strict', which the streams rely on.
  return { 'node.js': Buffer.from(`(() => {'use strict';${node}\n})();`) };
}

/** A library for Pyodide to link. It needs nothing of Emscripten's but headers. */
async function sideModule(source: string): Promise<Uint8Array> {
  const { programs, env } = await getEmscripten();
  const output = join(tmpdir(), `jumpboard-${randomUUID()}.wasm`);
  await run(join(programs, 'emcc'), ['-O2', '-sSIDE_MODULE=2', source, '-o', output], { env });
  const library = readFileSync(output);
  rmSync(output);
  return library;
}

export async function pythonFiles(): Promise<Files> {
  const own = ['pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];
  const folder = 'wasm/run/browser/python';
  const modules = readdirSync(inProject(folder, 'harness')).filter((name) => name.endsWith('.py'));
  const harness = modules.map((name) => [`_harness/${name}`, read(`${folder}/harness/${name}`)]);
  return {
    ...Object.fromEntries(own.map((name) => [name, read(`node_modules/pyodide/${name}`)])),
    // With a fixed date, the same sources give the same file.
    'harness.zip': zipSync(Object.fromEntries(harness), { level: 0, mtime: '2000-01-01T00:00' }),
    'objects.wasm': await sideModule(`${folder}/objects.c`),
  };
}

/** One classic script, since a contained worker can load nothing. */
async function workerScript(runtime: string): Promise<Uint8Array> {
  const entry = `web/src/engine/sandbox/workers/${runtime}.ts`;
  return Buffer.from(await bundle(entry, runtime, { minify: true }));
}

/** Gives the path of the packed file in the cache, since the compiler takes a minute to pack. */
async function compress(xz: string, content: Uint8Array, hash: string): Promise<string> {
  const path = inCache('packed', `${hash}.xz`);
  if (!existsSync(path)) {
    // Another build may be reading the cache, and must never see half a file.
    const own = inCache('packed', `${hash}.${process.pid}`);
    mkdirSync(inCache('packed'), { recursive: true });
    writeFileSync(own, content);
    await run(xz, [...XZ_OPTIONS, '--force', own]);
    renameSync(`${own}.xz`, path);
  }
  return path;
}

/** The name does not end in .xz, so that no server takes it for an encoding of its own. */
async function pack(xz: string, runtime: string, name: string, content: Uint8Array) {
  const hash = createHash('sha256').update(XZ_OPTIONS.join(' ')).update(content).digest('hex');
  const path = `runtimes/${runtime}-${hash.slice(0, 16)}.bin`;
  copyFileSync(await compress(xz, content, hash), inGenerated(path));

  const bytes = statSync(inGenerated(path)).size;
  if (bytes > MAX_FILE_BYTES) {
    throw new TaskError(`${name} packs to ${bytes} bytes, over the limit of ${MAX_FILE_BYTES}.`);
  }
  return { name, path, bytes };
}

async function packRuntime(runtime: string, files: Files) {
  const all = Object.entries({ 'worker.js': await workerScript(runtime), ...files });
  const xz = await getTool(XZ);
  return Promise.all(all.map(([name, content]) => pack(xz, runtime, name, content)));
}

export async function writeRuntimes(): Promise<void> {
  announce('Packing the runtimes');
  mkdirSync(inGenerated('runtimes'), { recursive: true });
  const clang = await packRuntime('clang', await clangFiles());
  const packed = {
    c: clang.filter(({ name }) => !CPP_FILES.includes(name)),
    'c++': clang,
    python: await packRuntime('python', await pythonFiles()),
    javascript: await packRuntime('javascript', await javascriptFiles()),
  };
  const list = JSON.stringify(packed, null, 2);
  writeFileSync(inGenerated('runtimes.ts'), `export const RUNTIME_FILES = ${list};\n`);

  for (const file of readdirSync(inGenerated('runtimes'))) {
    if (!list.includes(file)) {
      rmSync(inGenerated(`runtimes/${file}`));
    }
  }
}
