// C and C++, through clang in WebAssembly.
import { parseTar } from 'nanotar';
import { toText } from '../../../api/bytes.ts';
import {
  type Compiled,
  DEFAULT_PLATFORM,
  type Files,
  type Platform,
  type SourceCode,
} from '../../../judge/runner.ts';
import {
  fileOf,
  inMemory,
  type LoadRuntime,
  type RunEnd,
  SLOWDOWN,
  unsupported,
} from '../runtime.ts';
import { type Binary, type BuildFailure, build } from './build.ts';
import { hasWord } from './code.ts';
import { Compiler } from './compile.ts';
import { fitPrintfArguments, toJudgeDialect, withOwnNames } from './dialect.ts';
import { FILES } from './flags.ts';
import { GccHeaders } from './headers.ts';
import { joinedSource } from './includes.ts';
import { lackOf } from './lacks.ts';
import { Llvm } from './llvm.ts';
import { runnerOf } from './runner.ts';
import { mixesWidths, unsureArgument, warningsIn } from './warnings.ts';

function sysrootOf(files: Files): Files {
  const tars = [files[FILES.sysroot], files[FILES.cppSysroot]];
  const entries = tars.flatMap((tar) => (tar ? parseTar(tar) : []));
  return {
    ...Object.fromEntries(entries.map(({ name, data }) => [name, data ?? new Uint8Array()])),
    [FILES.pch]: files[FILES.pch] ?? new Uint8Array(),
  };
}

/** On Linux, a program can raise the limit of its own stack. */
function platformOf({ source, platform = DEFAULT_PLATFORM }: SourceCode): Platform {
  const isRaised = hasWord(source, 'RLIMIT_STACK') && hasWord(source, 'setrlimit');
  return isRaised ? { ...platform, stackMegabytes: platform.memoryMegabytes } : platform;
}

const OPEN_ORDER = unsupported(
  'The language leaves open the order in which arguments are worked out, and this program depends on it. Change the variable in a statement of its own, before the call or after it.',
);

/** What cannot be judged here is no compile error, so it is told by the first run. */
function notJudged(end: RunEnd): Compiled {
  return inMemory(async () => ({ output: new Uint8Array(), errorText: '', ...end }));
}

function refusal({ errors, log }: BuildFailure, { source, language }: SourceCode): Compiled {
  const lack = lackOf(log, source, language === 'c');
  if (lack === undefined) {
    return { kind: 'compile error', errors, log: withOwnNames(log) };
  }
  return notJudged(unsupported(lack));
}

export const load: LoadRuntime = async (files) => {
  const module = await WebAssembly.compile(fileOf(files, FILES.llvm) as Uint8Array<ArrayBuffer>);
  const sysroot = sysrootOf(files);
  const llvm = new Llvm(module, sysroot);
  const headers = new GccHeaders(toText(sysroot['gcc-names.txt'] ?? new Uint8Array()));
  const compiler = new Compiler(llvm, headers);

  async function withFittedArguments(binary: Binary): Promise<Binary> {
    const text = fitPrintfArguments(binary.unit.text);
    const fitted = await build(llvm, { ...binary.unit, text }, 'checked');
    return fitted.ok ? fitted : binary;
  }

  return {
    async compile(given) {
      const code = { ...given, source: joinedSource(given) };
      // The linker would accept this, and make a program that traps.
      if (!hasWord(code.source, 'main')) {
        const errors = [{ line: null, message: 'the program has no main function' }];
        return { kind: 'compile error', errors, log: '' };
      }

      const dialect = code.language === 'c' ? 'c' : 'c++';
      const platform = platformOf(code);
      const text = toJudgeDialect(code.source, dialect);
      const built = await compiler.compile({ text, dialect, platform });
      if (!built.ok) {
        return refusal(built, code);
      }

      const warnings = warningsIn(built.log);
      const fault = unsureArgument(warnings, text);
      if (fault !== undefined) {
        return notJudged({ ...OPEN_ORDER, fault });
      }

      const binary = mixesWidths(warnings) ? await withFittedArguments(built) : built;
      return inMemory(runnerOf(llvm, binary), {
        slowdown: SLOWDOWN.clang,
        warnings,
        newerFeature: async () => platform.standards && compiler.newerFeature(built.unit),
      });
    },
  };
};
