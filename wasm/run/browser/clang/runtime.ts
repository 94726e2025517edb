// C and C++, through clang in WebAssembly.
import { parseTar } from 'nanotar';
import { fileOf, inMemory, type LoadRuntime, unsupported } from '../runtime.ts';
import { compileSource } from './compile.ts';
import { withOwnNames } from './dialect.ts';
import { FILES } from './flags.ts';
import { Llvm } from './llvm.ts';
import { runnerOf, SLOWDOWN } from './runner.ts';

export const load: LoadRuntime = async (files) => {
  const compiler = await WebAssembly.compile(fileOf(files, FILES.llvm) as Uint8Array<ArrayBuffer>);
  const sysroot = parseTar(fileOf(files, FILES.sysroot));
  const llvm = new Llvm(compiler, {
    ...Object.fromEntries(sysroot.map(({ name, data }) => [name, data ?? new Uint8Array()])),
    [FILES.pch]: files[FILES.pch] ?? new Uint8Array(),
  });

  return {
    async compile({ source, language }) {
      const result = await compileSource(llvm, source, language === 'c' ? 'c' : 'c++');
      if (result.ok) {
        return inMemory(runnerOf(llvm, result), { slowdown: SLOWDOWN });
      }
      const { lack, errors, log } = result;
      if (lack === undefined) {
        return { kind: 'compile error', errors, log: withOwnNames(log) };
      }
      // What only this compiler lacks is no compile error, so it is told by the first run.
      return inMemory(async () => ({
        output: new Uint8Array(),
        errorText: '',
        ...unsupported(lack),
      }));
    },
  };
};
