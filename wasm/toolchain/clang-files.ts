// The files of the page's C and C++ runtime: the compiler, its sysroot and a precompiled header.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createTar, parseTar } from 'nanotar';
import { toBytes, toText } from '../api/bytes.ts';
import type { Files } from '../judge/runner.ts';
import {
  FILES,
  LIBRARY_COMMAND,
  PCH_COMMAND,
  PRECOMPILED_COMMAND,
  SUPPORT_COMMAND,
} from '../run/browser/clang/flags.ts';
import { Llvm } from '../run/browser/clang/llvm.ts';
import { findSection, SECTION } from '../run/browser/clang/sections.ts';
import { inCache, inProject } from './paths.ts';

/** Ours, by their place in the sysroot. */
const ADDED = {
  'include/bits/dialect.h': 'bits/dialect.h',
  'include/bits/precompiled.h': 'bits/precompiled.h',
  'include/bits/prelude.h': 'bits/prelude.h',
  'include/bits/stdc++.h': 'bits/stdc++.h',
  'include/c++/v1/__assertion_handler': 'assertion-handler.h',
  'imports.txt': 'imports.txt',
  'library.cpp': 'library.cpp',
  'support.c': 'support.c',
  'unchecked.txt': 'unchecked.txt',
};

/** The rest is for other processors, and for C++03. */
const KEPT = [
  /^include\/c\+\+\/v1\/(?!__cxx03)/,
  /^include\/wasm32-wasip1\//,
  /^include\/(_*std\w+|float|inttypes|iso646|limits|tgmath)\.h$/,
  /^lib\/wasm32-wasip1\//,
  /builtins\.a$/,
];

const INDEXED = /^include\/c\+\+\/v1\/(__vector\/vector(_bool)?\.h|array|bitset|deque|string)$/;
const INDEX_CHECK = /_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\(\s*((\w+) <=? \w+(?:\(\))?), (".*?")\)/g;

/** libc++ only says that an index is bad. This makes it tell the index and the size. */
function withIndexValues(header: Uint8Array): Uint8Array {
  return toBytes(toText(header).replace(INDEX_CHECK, '_LIBCPP_ASSERT_INDEX($1, $2, $3)'));
}

/** One huge array would make the compiler take 4 GB. This gives its only memory a maximum. */
function withMemoryLimit(compiler: Uint8Array): Uint8Array {
  const { start, content, end } = findSection(compiler, SECTION.memory);
  const [count = 1, hasMaximum, ...limits] = compiler.subarray(content, end);
  const minimum = hasMaximum
    ? limits.slice(0, limits.findIndex((byte) => byte < 0x80) + 1)
    : limits;
  const pagesInOneGigabyte = [0x80, 0x80, 0x01];
  const memory = [count, 1, ...minimum, ...pagesInOneGigabyte];
  const section = Uint8Array.of(SECTION.memory, memory.length, ...memory);
  return Buffer.concat([compiler.subarray(0, start), section, compiler.subarray(end)]);
}

function fromPackage(name: string) {
  return readFile(inProject('node_modules/@yowasp/clang/gen', name));
}

async function readSysroot(): Promise<Files> {
  const sysroot: Record<string, Uint8Array> = {};
  for (const { name, type, data } of parseTar(await fromPackage('llvm-resources.tar'))) {
    if (type === 'file' && KEPT.some((pattern) => pattern.test(name))) {
      const bytes = data ?? new Uint8Array();
      sysroot[name] = INDEXED.test(name) ? withIndexValues(bytes) : bytes;
    }
  }
  for (const [place, name] of Object.entries(ADDED)) {
    sysroot[place] = await readFile(inProject('wasm/run/browser/clang/sysroot', name));
  }
  return sysroot;
}

function tarOf(files: Files): Uint8Array {
  const entries = Object.entries(files).map(([name, data]) => ({ name, data }));
  return createTar(entries, { attrs: { mtime: 0 } });
}

export async function clangFiles(): Promise<Record<string, Uint8Array>> {
  const compiler = await fromPackage('llvm.core.wasm');
  const sysroot = await readSysroot();
  const inputs = createHash('sha256').update(compiler).update(tarOf(sysroot));

  async function cachedOutput(command: readonly string[], more: Files = {}): Promise<Uint8Array> {
    const path = inCache('clang', inputs.copy().update(command.join(' ')).digest('hex'));
    if (!existsSync(path)) {
      const llvm = new Llvm(await WebAssembly.compile(compiler), { ...sysroot, ...more });
      const { ok, log, output } = await llvm.run(command);
      if (!ok) {
        throw new Error(`Clang failed on ${command.at(-1)}:\n${log}`);
      }
      // Another build may be reading the cache, and must never see half a file.
      await mkdir(dirname(path), { recursive: true });
      await writeFile(`${path}.${process.pid}`, output);
      await rename(`${path}.${process.pid}`, path);
    }
    return readFile(path);
  }

  const pch = await cachedOutput(PCH_COMMAND);
  const objects = {
    'support.o': await cachedOutput(SUPPORT_COMMAND),
    'library.o': await cachedOutput(LIBRARY_COMMAND),
    'precompiled.o': await cachedOutput(PRECOMPILED_COMMAND, { [FILES.pch]: pch }),
  };
  return {
    [FILES.llvm]: withMemoryLimit(compiler),
    [FILES.sysroot]: tarOf({ ...sysroot, ...objects }),
    [FILES.pch]: pch,
  };
}
