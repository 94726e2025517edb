// From a source to a Wasm module.
import { toBytes } from '../../../api/bytes.ts';
import type { SourceFault } from '../../../judge/runner.ts';
import {
  clashingNames,
  compileErrors,
  lackOf,
  linkErrors,
  mayBeClash,
  mayNeedCpp20,
  variableArrayLines,
} from './diagnostics.ts';
import { clearVariableArrays, hasWord, rename, toJudgeDialect } from './dialect.ts';
import {
  type BuildMode,
  compileCommand,
  type Dialect,
  linkCommand,
  OBJECT,
  OVERLOADS,
  SOURCE,
} from './flags.ts';
import { LineTable } from './lines.ts';
import type { Llvm } from './llvm.ts';
import { MIXED_MIN_AND_MAX } from './widths.ts';

const NO_WIDE_LONG = 'The compiler in this page cannot give this program a 64-bit long.';

/** A source as the compiler is given it. */
export interface PreparedSource {
  readonly text: string;
  readonly dialect: Dialect;
  readonly prelude: boolean;
}

export interface Binary {
  readonly ok: true;
  readonly unit: PreparedSource;
  readonly lines: LineTable;
  readonly module: WebAssembly.Module;
}

export interface BuildFailure {
  readonly ok: false;
  readonly errors: readonly SourceFault[];
  readonly log: string;
  /** Set if the cause is this compiler, not the program. */
  readonly lack?: string;
}

export async function compile(
  llvm: Llvm,
  unit: PreparedSource,
  mode: BuildMode,
): Promise<Binary | BuildFailure> {
  const command = compileCommand(unit.dialect, mode, unit.prelude);
  const object = await llvm.run(command, {
    [SOURCE]: toBytes(unit.text),
    [OVERLOADS]: toBytes(MIXED_MIN_AND_MAX),
  });
  if (!object.ok) {
    return { ok: false, errors: compileErrors(object.log), log: object.log };
  }

  const { ok, log, output } = await llvm.run(linkCommand(unit.dialect), {
    [OBJECT]: object.output,
  });
  if (!ok) {
    return { ok, errors: linkErrors(log, unit.text), log };
  }
  const module = await WebAssembly.compile(output.slice());
  return { ok, unit, module, lines: new LineTable(llvm, output) };
}

/** Mends what only clang objects to. It stops after some errors, so this may take a few tries. */
async function compileRepaired(llvm: Llvm, unit: PreparedSource): Promise<Binary | BuildFailure> {
  const result = await compile(llvm, unit, 'checked');
  if (result.ok) {
    return result;
  }
  const cleared = clearVariableArrays(unit.text, variableArrayLines(result.log));
  const text = clashingNames(result.log).reduce(rename, cleared);
  return text === unit.text ? result : compileRepaired(llvm, { ...unit, text });
}

/** The later attempt, unless it has more errors. */
function better(earlier: BuildFailure, later: Binary | BuildFailure): Binary | BuildFailure {
  return later.ok || later.errors.length <= earlier.errors.length ? later : earlier;
}

/**
 * The prelude is several times quicker than a program's own includes, but declares more names.
 * If renaming the program's does not end a clash, the prelude is left out. C++20 comes last,
 * since it has no precompiled header.
 */
async function compileText(
  llvm: Llvm,
  text: string,
  dialect: Dialect,
): Promise<Binary | BuildFailure> {
  let result = await compileRepaired(llvm, { text, dialect, prelude: true });
  if (!result.ok && mayBeClash(result.log)) {
    result = better(result, await compileRepaired(llvm, { text, dialect, prelude: false }));
  }
  if (!result.ok && dialect === 'c++' && !lackOf(result.log) && mayNeedCpp20(text, result.log)) {
    const prelude = text.includes('bits/stdc++.h');
    result = better(result, await compileRepaired(llvm, { text, dialect: 'c++20', prelude }));
  }
  return result;
}

export async function compileSource(
  llvm: Llvm,
  source: string,
  dialect: Dialect,
): Promise<Binary | BuildFailure> {
  // The linker would accept this, and make a program that traps.
  if (!hasWord(source, 'main')) {
    const message = 'the program has no main function';
    return { ok: false, errors: [{ line: null, message }], log: '' };
  }

  const text = toJudgeDialect(source);
  const result = await compileText(llvm, text, dialect);
  if (result.ok) {
    return result;
  }

  // If the errors come only from widening `long`, they are ours.
  const narrow = toJudgeDialect(source, 'narrow');
  const isOurs = narrow !== text && (await compileText(llvm, narrow, dialect)).ok;
  return { ...result, lack: isOurs ? NO_WIDE_LONG : lackOf(result.log) };
}
