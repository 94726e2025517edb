// The files of the page's C and C++ runtime: the compiler, its sysroot and a precompiled header.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createTar } from 'nanotar';
import type { Files } from '../judge/runner.ts';
import {
  FILES,
  PCH_COMMAND,
  PRECOMPILED_COMMAND,
  supportCommand,
} from '../run/browser/clang/flags.ts';
import { Llvm } from '../run/browser/clang/llvm.ts';
import { findSection, SECTION } from '../run/browser/clang/lowering/binary.ts';
import { OP } from '../run/browser/clang/lowering/instructions.ts';
import { readSysroot } from './clang-sysroot.ts';
import { inCache, inProject } from './paths.ts';
import { TaskError } from './shell.ts';

/** The part of the sysroot that C does not need. */
const ONLY_FOR_CPP = /c\+\+|^include\/ext\/|precompiled|(library|numbers)\.|gcc-names/;

/** Nothing that is built beforehand includes these. */
const READ_LATER = /^include\/(ext\/|bits\/(dialect|prelude|extc))/;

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

/**
 * The language leaves the order of a call's arguments open, and GCC on x86-64 goes from the right.
 * Clang does so too for Microsoft's ABI, but has no flag for it. Its `EmitCallArgs` chooses with
 *
 *     leftToRight = !isMicrosoft ? order != ForceRightToLeft : order == ForceLeftToRight
 *
 * so this makes the first test the same as the second. Braced lists and `<<` keep their order.
 */
function withGccArgumentOrder(compiler: Uint8Array): Uint8Array {
  const isNotForcedRight = [OP.localGet, 6, OP.i32Const, 2, OP.i32Differs];
  const isForcedLeft = [OP.localGet, 6, OP.i32Const, 1, OP.i32Equals];
  const choice = Uint8Array.of(...isNotForcedRight, ...isForcedLeft, OP.localGet, 3, OP.select);

  const patched = Buffer.from(compiler);
  const at = patched.indexOf(choice);
  if (at < 0 || at !== patched.lastIndexOf(choice)) {
    throw new TaskError('This clang chooses the order of arguments with other instructions.');
  }
  patched.set(isForcedLeft, at);
  return patched;
}

function fromPackage(name: string) {
  return readFile(inProject('node_modules/@yowasp/clang/gen', name));
}

function tarOf(files: Files, isWanted = (_name: string) => true): Uint8Array {
  const entries = Object.entries(files)
    .filter(([name]) => isWanted(name))
    .map(([name, data]) => ({ name, data }));
  return createTar(entries, { attrs: { mtime: 0 } });
}

export async function clangFiles(): Promise<Record<string, Uint8Array>> {
  const compiler = await fromPackage('llvm.core.wasm');
  const sysroot = await readSysroot(await fromPackage('llvm-resources.tar'));
  const headers = tarOf(sysroot, (name) => /^include\/|\.h$/.test(name) && !READ_LATER.test(name));
  const inputs = createHash('sha256').update(compiler).update(headers);

  /** `more` has what the command reads besides the headers. */
  async function cachedOutput(command: readonly string[], more: Files = {}): Promise<Uint8Array> {
    const key = inputs.copy().update(command.join(' ')).update(tarOf(more));
    const path = inCache('clang', key.digest('hex'));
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
  const all: Record<string, Uint8Array> = {
    ...sysroot,
    'lib/precompiled.o': await cachedOutput(PRECOMPILED_COMMAND, { [FILES.pch]: pch }),
  };
  const sources = Object.entries(sysroot).filter(([name]) => /^[\w-]+\.c(pp)?$/.test(name));
  for (const [name, text] of sources) {
    all[`lib/${name.replace(/\w+$/, 'o')}`] = await cachedOutput(supportCommand(name), {
      [name]: text,
    });
  }
  return {
    [FILES.llvm]: withMemoryLimit(withGccArgumentOrder(compiler)),
    [FILES.sysroot]: tarOf(all, (name) => !ONLY_FOR_CPP.test(name)),
    [FILES.cppSysroot]: tarOf(all, (name) => ONLY_FOR_CPP.test(name)),
    [FILES.pch]: pch,
  };
}
