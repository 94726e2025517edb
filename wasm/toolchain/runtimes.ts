// Packs the compiler and the interpreters that the page fetches when it first runs a program.
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type BuildOptions, build, type Rolldown } from 'vite';
import type { Files } from '../judge/runner.ts';
import { clangFiles } from './clang-files.ts';
import { inProject } from './paths.ts';
import { announce, TaskError } from './shell.ts';

/** Some file hosts take nothing larger. */
const MAX_FILE_BYTES = 25_000_000;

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
  // Not minified, since its functions' names show in a program's stack traces.
  const node = await bundle('wasm/run/browser/javascript/node/main.ts', 'node', { minify: false });
  return {
    'quickjs.wasm': read(
      'node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm',
    ),
    'node.js': Buffer.from(`(givenHost, givenInput, givenJson) => {${node}\nreturn node.turn;}`),
  };
}

export function pythonFiles(): Files {
  const own = ['pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];
  return {
    ...Object.fromEntries(own.map((name) => [name, read(`node_modules/pyodide/${name}`)])),
    'harness.py': read('wasm/run/browser/python/harness.py'),
  };
}

/** One classic script, since a contained worker can load nothing. */
async function workerScript(runtime: string): Promise<Uint8Array> {
  const entry = `web/src/engine/sandbox/workers/${runtime}.ts`;
  return Buffer.from(await bundle(entry, runtime, { minify: true }));
}

/** The name does not end in .gz, or some servers would have the browser unpack it on the way. */
function pack(runtime: string, name: string, content: Uint8Array) {
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 16);
  const path = `runtimes/${runtime}-${hash}.bin`;
  if (!existsSync(inGenerated(path))) {
    writeFileSync(inGenerated(`${path}.part`), gzipSync(content));
    renameSync(inGenerated(`${path}.part`), inGenerated(path));
  }

  const bytes = statSync(inGenerated(path)).size;
  if (bytes > MAX_FILE_BYTES) {
    throw new TaskError(`${name} packs to ${bytes} bytes, over the limit of ${MAX_FILE_BYTES}.`);
  }
  return { name, path, bytes };
}

export async function writeRuntimes(): Promise<void> {
  announce('Packing the runtimes');
  mkdirSync(inGenerated('runtimes'), { recursive: true });
  const runtimes = {
    clang: await clangFiles(),
    python: pythonFiles(),
    javascript: await javascriptFiles(),
  };

  const packed: Record<string, ReturnType<typeof pack>[]> = {};
  for (const [runtime, files] of Object.entries(runtimes)) {
    const all = Object.entries({ 'worker.js': await workerScript(runtime), ...files });
    packed[runtime] = all.map(([name, content]) => pack(runtime, name, content));
  }
  const list = JSON.stringify(packed, null, 2);
  writeFileSync(inGenerated('runtimes.ts'), `export const RUNTIME_FILES = ${list};\n`);

  for (const file of readdirSync(inGenerated('runtimes'))) {
    if (!list.includes(file)) {
      rmSync(inGenerated(`runtimes/${file}`));
    }
  }
}
