// One attempt at making a module from a source: compiling, linking and lowering.
import { toBytes } from '../../../api/bytes.ts';
import type { SourceFault } from '../../../judge/runner.ts';
import { compileErrors, linkErrors } from './diagnostics.ts';
import { type BuildMode, compileCommand, linkCommand, OBJECT, SOURCE, type Unit } from './flags.ts';
import { LineTable } from './lines.ts';
import type { Llvm } from './llvm.ts';
import { lower } from './lowering/lower.ts';
import { type Plan, planFor } from './steps/plan.ts';

export interface Binary {
  readonly ok: true;
  readonly unit: Unit;
  /** The compiler's warnings. */
  readonly log: string;
  readonly lines: LineTable;
  readonly module: WebAssembly.Module;
  /** Only in a build that records. */
  readonly plan: Plan | undefined;
}

export interface BuildFailure {
  readonly ok: false;
  readonly errors: readonly SourceFault[];
  readonly log: string;
}

export type Built = Binary | BuildFailure;

export async function build(llvm: Llvm, unit: Unit, mode: BuildMode): Promise<Built> {
  const object = await llvm.run(compileCommand(unit, mode), { [SOURCE]: toBytes(unit.text) });
  if (!object.ok) {
    return { ok: false, errors: compileErrors(object.log), log: object.log };
  }

  const linked = await llvm.run(linkCommand(unit, mode), { [OBJECT]: object.output });
  if (!linked.ok) {
    return { ok: false, errors: linkErrors(linked.log, unit.text), log: object.log + linked.log };
  }

  try {
    const plan = mode === 'recording' ? planFor(linked.output, unit.text) : undefined;
    const { binary, originOf } = lower(linked.output, plan);
    const lines = new LineTable(llvm, linked.output, originOf);
    const module = await WebAssembly.compile(binary);
    return { ok: true, unit, log: object.log, lines, module, plan };
  } catch (error) {
    return { ok: false, errors: [], log: `tool failed: ${error}\n` };
  }
}
