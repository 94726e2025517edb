// C and C++, through clang in WebAssembly.
import { parseTar } from 'nanotar';
import type { Built, LoadRuntime } from '../runtime.ts';
import { compileSource } from './compile.ts';
import { lackOf } from './diagnostics.ts';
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
  const { [FILES.llvm]: compiler, [FILES.sysroot]: tar, [FILES.pch]: pch } = files;
  if (!compiler || !tar || !pch) {
    throw new Error(`The C and C++ runtime needs ${Object.values(FILES).join(', ')}.`);
  }
  const sysroot = parseTar(tar).map(({ name, data }) => [name, data ?? new Uint8Array()]);
  const llvm = new Llvm(await WebAssembly.compile(compiler as Uint8Array<ArrayBuffer>), {
    ...Object.fromEntries(sysroot),
    [FILES.pch]: pch,
  });

  return {
    async build(source, language) {
      const result = await compileSource(llvm, source, language === 'c' ? 'c' : 'c++');
      if (result.ok) {
        return { ok: true, runner: new ClangRunner(llvm, result) };
      }
      const lack = lackOf(result.log);
      return lack ? unsupported(lack) : { ...result, log: withOwnNames(result.log) };
    },
  };
};
