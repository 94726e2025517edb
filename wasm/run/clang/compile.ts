// From a source to a Wasm module.
import { toBytes } from '../../api/bytes.ts';
import type { SourceFault } from '../../api/hunt/runner.ts';
import { clashingNames, compileErrors, linkErrors, mayBeClash } from './diagnostics.ts';
import { hasWord, rename, toJudgeDialect } from './dialect.ts';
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

/**
 * The prelude is several times quicker than a program's own includes, but declares more names.
 * If they clash, the program's are renamed. If that is not enough, the prelude is left out.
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

  const unit = { text: toJudgeDialect(source), dialect, prelude: true };
  let result = await compile(llvm, unit, 'checked');

  // The compiler stops after some errors, so each try may bring more names to light.
  let renamed: string[] = [];
  while (!result.ok && clashingNames(result.log).some((name) => !renamed.includes(name))) {
    renamed = [...renamed, ...clashingNames(result.log)];
    result = await compile(llvm, { ...unit, text: rename(unit.text, renamed) }, 'checked');
  }
  if (result.ok || (renamed.length === 0 && !mayBeClash(result.log))) {
    return result;
  }

  const plain = await compile(llvm, { ...unit, prelude: false }, 'checked');
  return plain.ok || plain.errors.length <= result.errors.length ? plain : result;
}
