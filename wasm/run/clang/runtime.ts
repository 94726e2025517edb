// C and C++, through clang in WebAssembly.
import { parseTar } from 'nanotar';
import { fileOf } from '../interpreter.ts';
import type { Built, LoadRuntime } from '../runtime.ts';
import { compileSource } from './compile.ts';
import { withOwnNames } from './dialect.ts';
import { FILES } from './flags.ts';
import { Llvm } from './llvm.ts';
import { ClangRunner } from './runner.ts';

/** What only this compiler lacks is no compile error, so it is told by the first run. */
function unsupported(reason: string): Built {
  const run = { output: new Uint8Array(), errorText: '' };
  return {
    ok: true,
    runner: { run: async () => ({ ...run, ending: { kind: 'unsupported', reason } }) },
  };
}

export const load: LoadRuntime = async (files) => {
  const compiler = await WebAssembly.compile(fileOf(files, FILES.llvm) as Uint8Array<ArrayBuffer>);
  const sysroot = parseTar(fileOf(files, FILES.sysroot));
  const llvm = new Llvm(compiler, {
    ...Object.fromEntries(sysroot.map(({ name, data }) => [name, data ?? new Uint8Array()])),
    [FILES.pch]: fileOf(files, FILES.pch),
  });

  return {
    async build(source, language) {
      const result = await compileSource(llvm, source, language === 'c' ? 'c' : 'c++');
      if (result.ok) {
        return { ok: true, runner: new ClangRunner(llvm, result) };
      }
      const { lack, errors, log } = result;
      return lack ? unsupported(lack) : { ok: false, errors, log: withOwnNames(log) };
    },
  };
};
