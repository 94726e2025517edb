// Builds a source as a judge's GCC would take it: refusing what that refuses, and mending what only
// clang objects to.
import { toBytes } from '../../../api/bytes.ts';
import type { SourceFault } from '../../../judge/runner.ts';
import { type BuildFailure, type Built, build } from './build.ts';
import { codeOf, definedFunctions, headersOf } from './code.ts';
import {
  calledTooSoon,
  callsUndeclared,
  clashesWithHeaders,
  clashingNames,
  compileErrors,
  type HiddenUse,
  hiddenUses,
  mathConstantLines,
  mayBeClash,
  mayComeFromHiding,
  mayNeedCpp20,
  ownErrors,
  variableArrayLines,
} from './diagnostics.ts';
import {
  callAsMember,
  declareVoid,
  dropConstexpr,
  hide,
  rename,
  setVariableArrays,
} from './dialect.ts';
import {
  isoHeadersCommand,
  oldStandardCommand,
  SOURCE,
  syntaxCommand,
  type Unit,
} from './flags.ts';
import type { GccHeaders } from './headers.ts';
import { lackOf } from './lacks.ts';
import type { Llvm } from './llvm.ts';

/** The precompiled header has sets and sorts that are bound to the library's own order. */
const OWN_STRING_ORDER = /\bnamespace\s+std\s*\{[\s\S]*\boperator\s*<\s*\([^)]*string\b/;

const DERIVES = /\b(struct|class)\b[^;{]*(?<!:):(?!:)/;

const C_LIBRARY = ['ctype.h', 'math.h', 'stdio.h', 'stdlib.h', 'string.h'];

interface Retry {
  readonly unit: Unit;
  mayHelp(log: string): boolean;
}

/** The later attempt, unless it has more errors. */
function better(earlier: BuildFailure, later: Built): Built {
  return later.ok || later.errors.length <= earlier.errors.length ? later : earlier;
}

export class Compiler {
  constructor(
    private readonly llvm: Llvm,
    private readonly headers: GccHeaders,
  ) {}

  /** Makes the checked build. */
  compile(unit: Omit<Unit, 'prelude'>): Promise<Built> {
    return unit.dialect === 'c'
      ? this.#compileC({ ...unit, prelude: false })
      : this.#compileCpp({ ...unit, prelude: !OWN_STRING_ORDER.test(codeOf(unit.text)) });
  }

  /** The first thing that ANSI C, or C++11, does not have. */
  async newerFeature(unit: Unit): Promise<SourceFault | undefined> {
    const text = unit.dialect === 'c' ? unit.text : hide(unit.text, this.headers.newer);
    const { log } = await this.llvm.run(oldStandardCommand(unit), { [SOURCE]: toBytes(text) });
    const ofLanguage = compileErrors(log).filter(
      // GCC's C++11 takes a lambda's initialised capture, with a warning.
      ({ line, message }) =>
        line && (unit.dialect === 'c' || /^(?!init).*before C\+\+/.test(message)),
    );
    const ofLibrary = hiddenUses(log).map(({ line, name }) => ({
      line,
      message: `'${name}' came after C++11`,
    }));
    return [...ofLanguage, ...ofLibrary].sort(
      (one, other) => (one.line ?? 0) - (other.line ?? 0),
    )[0];
  }

  /**
   * In Wasm a call of the wrong type traps. So the program's own `strlen` is kept from the library,
   * and the functions that old C calls without a declaration are given one.
   */
  async #compileC(unit: Unit): Promise<Built> {
    const ofLibrary = this.headers.declaredBy(C_LIBRARY);
    const ownVersions = definedFunctions(unit.text).filter((name) => ofLibrary.has(name));
    const plain = await this.#mended({ ...unit, text: ownVersions.reduce(rename, unit.text) });

    // Renaming must not excuse a clash that every judge would refuse.
    if (plain.ok && plain.unit.text !== unit.text) {
      const source = { [SOURCE]: toBytes(unit.text) };
      const { log } = await this.llvm.run(isoHeadersCommand(unit), source);
      const errors = clashesWithHeaders(log);
      if (errors.length > 0) {
        return { ok: false, errors, log };
      }
    }

    if (!plain.ok || !callsUndeclared(plain.log)) {
      return plain;
    }
    const declared = await this.#mended({ ...plain.unit, prelude: true });
    return declared.ok ? declared : plain;
  }

  /**
   * The prelude is several times quicker than a program's own includes, but declares more names, so
   * those are hidden.
   */
  async #compileCpp(unit: Unit): Promise<Built> {
    const missing = this.headers.missingFrom(headersOf(unit.text));
    const hidden = { ...unit, text: hide(unit.text, missing) };
    const result = await this.#mended(hidden);
    if (result.ok) {
      return result;
    }

    const unknown = hiddenUses(result.log).filter(({ name }) => missing.has(name));
    const uses = await this.#notInherited(hidden, unknown);
    const [firstUse] = uses;
    if (firstUse === undefined) {
      return this.#retried(unit, result, hidden.text !== unit.text);
    }
    // An earlier slip may have cost the program its own declaration of the name.
    const earlier = ownErrors(result.log).filter(({ line }) => line && line < firstUse.line);
    return { ...result, errors: [...earlier, ...uses.map((use) => this.#notIncluded(use))] };
  }

  /** A class that is derived from a container may call its `find` or `count` with no dot. */
  async #notInherited(unit: Unit, uses: readonly HiddenUse[]): Promise<readonly HiddenUse[]> {
    if (uses.length === 0 || !DERIVES.test(codeOf(unit.text))) {
      return uses;
    }
    const source = { [SOURCE]: toBytes(uses.reduce(callAsMember, unit.text)) };
    const errors = compileErrors((await this.llvm.run(syntaxCommand(unit), source)).log);
    return uses.filter(({ line, name }) => {
      const isAboutUse = new RegExp(`'(this|${name})'`);
      return errors.some((error) => error.line === line && isAboutUse.test(error.message));
    });
  }

  /** Tries the slower ways to build, each only if the errors so far say that it may help. */
  async #retried(unit: Unit, failure: BuildFailure, isHidden: boolean): Promise<Built> {
    const { text } = unit;
    const retries: readonly Retry[] = [
      { unit, mayHelp: (log) => isHidden && mayComeFromHiding(log) },
      {
        unit: { ...unit, prelude: false },
        mayHelp: (log) => unit.prelude && mayBeClash(log) && !this.#clashesAtJudge(unit, log),
      },
      {
        unit: { ...unit, dialect: 'c++20', prelude: text.includes('bits/stdc++.h') },
        mayHelp: (log) => !lackOf(log, text, false) && mayNeedCpp20(text, log),
      },
    ];

    let best: Built = failure;
    for (const retry of retries) {
      if (!best.ok && retry.mayHelp(best.log)) {
        best = better(best, await this.#mended(retry.unit));
      }
    }
    return best;
  }

  #notIncluded({ line, name }: HiddenUse): SourceFault {
    const home = this.headers.homeOf(name);
    const advice = home ? `. The standard one needs #include <${home}>` : '';
    return { line, message: `'${name}' has not been declared${advice}` };
  }

  /** True if the name clashes in GCC's headers too. A judge may offer C++11, which has fewer. */
  #isTaken({ text, dialect }: Unit, name: string, log: string): boolean {
    const { headers } = this;
    const isMacro = log.includes(`expanded from macro '${name}'`);
    const isInHeader = isMacro || (dialect !== 'c' && /ambiguous|redefinition/.test(log));
    return isInHeader && headers.declaredBy(headersOf(text)).has(name) && !headers.newer.has(name);
  }

  #clashesAtJudge(unit: Unit, log: string): boolean {
    return clashingNames(log).some((name) => this.#isTaken(unit, name, log));
  }

  /** Clang stops after some errors, so this may take a few tries. */
  async #mended(unit: Unit): Promise<Built> {
    const result = await build(this.llvm, unit, 'checked');
    if (result.ok) {
      return result;
    }
    const { log } = result;
    const early = calledTooSoon(log);
    const clashing = clashingNames(log).filter(
      (name) => !early.includes(name) && !this.#isTaken(unit, name, log),
    );

    let text = unit.text;
    if (unit.dialect !== 'c') {
      text = setVariableArrays(text, variableArrayLines(log));
      text = dropConstexpr(text, mathConstantLines(log));
    }
    text = early.reduce(declareVoid, text);
    text = clashing.reduce(rename, text);
    return text === unit.text ? result : this.#mended({ ...unit, text });
  }
}
