// Gathers the licence notices of everything that the site and the package carry.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { emscriptenSetting } from './emscripten.ts';
import { inProject } from './paths.ts';
import { announce } from './shell.ts';
import { WORD_LIST_PACKAGES } from './word-list.ts';

const SHIPPED_SOURCES = [
  'web/src',
  'web/offline',
  'wasm/api',
  'wasm/judge',
  'wasm/run',
  'wasm/cli',
];
/** Shipped as files, or loaded by `require`, so that no source imports them. */
const COPIED_PACKAGES = [
  '@yowasp/clang',
  'path-browserify',
  'readable-stream',
  ...WORD_LIST_PACKAGES,
];

/** What is linked into the module, and the path of each notice in Emscripten's sources. */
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
  const names = new Set([...SHIPPED_SOURCES.flatMap(importedPackages), ...COPIED_PACKAGES]);
  // A loop over a Set also visits the names that are added during it.
  for (const name of names) {
    for (const needed of Object.keys(manifestOf(name).dependencies ?? {})) {
      names.add(needed);
    }
  }
  return [...names].filter((name) => !name.startsWith('@types/')).sort();
}

/** For a package that ships without its notices, they are kept in notices/. */
function noticeOf(name: string): string {
  const folder = inProject('node_modules', name);
  const { version, license } = manifestOf(name);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => read(folder, file));
  const keptHere = inProject('wasm/toolchain/notices', `${basename(name)}.txt`);
  if (existsSync(keptHere)) {
    texts.push(read(keptHere));
  }
  return section(`${name} ${version} (${license})`, texts.join('\n') || 'It has no notice file.');
}

/** Vite adds a small loader to the site. The rest of its file is about the build tool itself. */
function viteNotice(): string {
  const [own = ''] = read(inProject('node_modules/vite'), 'LICENSE.md').split('# Licenses of');
  return section('Vite (MIT)', own);
}

/** Packagers may move these files one folder up, or remove them. */
export function runtimeNotices(emscriptenRoot: string): string[] {
  return Object.entries(RUNTIME).map(([title, file]) => {
    const path = [join(emscriptenRoot, file), join(emscriptenRoot, '..', file)].find(existsSync);
    if (path !== undefined) {
      return section(title, read(path));
    }
    const address = `https://github.com/emscripten-core/emscripten/blob/main/${file}`;
    announce(`This Emscripten lacks ${file}, so the licence notices only link to it`);
    return section(title, `See ${address}`);
  });
}

export async function writeLicences(): Promise<void> {
  const sections = [
    "Jumpboard's licence, and those of the software that it includes.\n",
    section('Jumpboard (MIT)', read(inProject('LICENSE'))),
    ...shippedPackages().map(noticeOf),
    viteNotice(),
    ...runtimeNotices(await emscriptenSetting('EMSCRIPTEN_ROOT')),
  ];
  writeFileSync(inProject('wasm/generated/third-party-licenses.txt'), sections.join('\n'));
}
