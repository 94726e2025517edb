// Gathers the licence notices of everything that the site and the package carry.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emscriptenSetting } from './emscripten.ts';
import { inProject } from './paths.ts';
import { TaskError } from './shell.ts';

const SHIPPED_SOURCES = ['web/src', 'web/offline', 'wasm/api', 'wasm/run', 'wasm/cli'];

/** What is linked into the module, and where Emscripten keeps each notice. */
const RUNTIME = {
  Emscripten: 'LICENSE',
  musl: 'system/lib/libc/musl/COPYRIGHT',
  'LLVM (libc++, libc++abi, libunwind, compiler-rt)': 'system/lib/libcxx/LICENSE.TXT',
};

function read(...parts: string[]): string {
  return readFileSync(join(...parts), 'utf8');
}

function section(title: string, text: string): string {
  return `${'='.repeat(80)}\n${title}\n\n${text.trim()}\n`;
}

function importedPackages(folder: string): string[] {
  const files = readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' });
  return files
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => read(inProject(folder), file))
    .flatMap((source) => [...source.matchAll(/(?:from |import\()'((?:@[\w-]+\/)?[\w-]+)['/]/g)])
    .map(([, name = '']) => name);
}

interface Manifest {
  readonly version: string;
  readonly license: string;
  readonly dependencies?: Record<string, string>;
}

function manifestOf(name: string): Manifest {
  return JSON.parse(read(inProject('node_modules', name), 'package.json')) as Manifest;
}

/** The packages that the shipped sources import, and all that those depend on. */
function shippedPackages(): string[] {
  const names = new Set(SHIPPED_SOURCES.flatMap(importedPackages));
  // A set's loop also visits what is added on the way.
  for (const name of names) {
    for (const needed of Object.keys(manifestOf(name).dependencies ?? {})) {
      names.add(needed);
    }
  }
  return [...names].filter((name) => !name.startsWith('@types/')).sort();
}

function noticeOf(name: string): string {
  const folder = inProject('node_modules', name);
  const { version, license } = manifestOf(name);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => read(folder, file));
  return section(`${name} ${version} (${license})`, texts.join('\n') || 'It has no notice file.');
}

/** Vite adds a small loader to the site. The rest of its file is about the build tool itself. */
function viteNotice(): string {
  const [own = ''] = read(inProject('node_modules/vite'), 'LICENSE.md').split('# Licenses of');
  return section('Vite (MIT)', own);
}

export async function writeLicences(): Promise<void> {
  const emscripten = await emscriptenSetting('EMSCRIPTEN_ROOT');
  const runtime = Object.entries(RUNTIME).map(([title, file]) => {
    if (!existsSync(join(emscripten, file))) {
      throw new TaskError(`This Emscripten lacks ${file}, a notice that the build must ship.`);
    }
    return section(title, read(emscripten, file));
  });

  const sections = [
    "Jumpboard's licence, and those of the software that it includes.\n",
    section('Jumpboard (MIT)', read(inProject('LICENSE'))),
    ...shippedPackages().map(noticeOf),
    viteNotice(),
    ...runtime,
  ];
  writeFileSync(inProject('wasm/generated/third-party-licenses.txt'), sections.join('\n'));
}
