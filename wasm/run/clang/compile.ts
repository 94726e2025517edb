// From a source to a Wasm module.
import { toBytes } from '../../api/bytes.ts';
import type { SourceFault } from '../../api/hunt/runner.ts';
import {
  clashingNames,
  compileErrors,
  linkErrors,
  mayBeClash,
  variableArrayLines,
} from './diagnostics.ts';
import { clearVariableArrays, hasWord, rename, toJudgeDialect } from './dialect.ts';
import { compileCommand, type Dialect, linkCommand, type Mode, OBJECT, SOURCE } from './flags.ts';
import { Lines } from './lines.ts';
import type { Llvm } from './llvm.ts';

/** A source as the compiler is given it. */
export interface Unit {
  readonly text: string;
  readonly dialect: Dialect;
  readonly prelude: boolean;
}

export interface Program {
  readonly ok: true;
  readonly unit: Unit;
  readonly lines: Lines;
  readonly module: WebAssembly.Module;
}

export interface Failure {
  readonly ok: false;
  readonly errors: readonly SourceFault[];
  readonly log: string;
}

export async function compile(llvm: Llvm, unit: Unit, mode: Mode): Promise<Program | Failure> {
  const command = compileCommand(unit.dialect, mode, unit.prelude);
  const object = await llvm.run(command, { [SOURCE]: toBytes(unit.text) });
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
  return { ok, unit, module, lines: new Lines(llvm, output) };
}

/** Mends what only clang objects to. It stops after some errors, so this may take a few tries. */
async function compileRepaired(llvm: Llvm, unit: Unit): Promise<Program | Failure> {
  const result = await compile(llvm, unit, 'checked');
  if (result.ok) {
    return result;
  }
  const cleared = clearVariableArrays(unit.text, variableArrayLines(result.log));
  const text = clashingNames(result.log).reduce(rename, cleared);
  return text === unit.text ? result : compileRepaired(llvm, { ...unit, text });
}

/**
 * The prelude is several times quicker than a program's own includes, but declares more names.
 * If renaming the program's does not end a clash, the prelude is left out.
 */
export async function compileSource(
  llvm: Llvm,
  source: string,
  dialect: Dialect,
): Promise<Program | Failure> {
  // The linker would accept this, and make a program that traps.
  if (!hasWord(source, 'main')) {
    const message = 'the program has no main function';
    return { ok: false, errors: [{ line: null, message }], log: '' };
  }

  const text = toJudgeDialect(source);
  const quick = await compileRepaired(llvm, { text, dialect, prelude: true });
  if (quick.ok || !mayBeClash(quick.log)) {
    return quick;
  }
  const plain = await compileRepaired(llvm, { text, dialect, prelude: false });
  return plain.ok || plain.errors.length <= quick.errors.length ? plain : quick;
}
