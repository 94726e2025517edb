// Compiles a source file with the machine's own tools, and a judge's flags.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, sep } from 'node:path';
import { withoutByteOrderMark } from '../../judge/plain-text.ts';
import { sourcesBeside } from '../../judge/program-files.ts';
import {
  type Compiled,
  DEFAULT_PLATFORM,
  type Executable,
  type Platform,
  PYPY_SPEED_UP,
  type SourceCode,
  type SourceFault,
} from '../../judge/runner.ts';
import { Cleanup } from './cleanup.ts';
import { compileErrorOf, newerFeatureIn, warningsIn } from './diagnostics.ts';
import { javaClasses, javaSourcesUsedBy } from './java.ts';
import type { PrecompiledHeader } from './precompiled.ts';
import { NativeProgram } from './process.ts';
import type { NamedFiles } from './run-folder.ts';
import { Confinement } from './sandbox/confinement.ts';
import { findSandbox } from './sandbox/find.ts';
import { partsOf, type Sandbox } from './sandbox/sandbox.ts';
import { findTool, runTool, type ToolRun } from './tool.ts';

/** Judges take old code, which new compilers refuse. */
const OLD_C = [
  '-Wno-implicit-int',
  '-Wno-implicit-function-declaration',
  '-Wno-int-conversion',
  '-Wno-incompatible-pointer-types',
];
const OLD_CPP = ['-Wno-narrowing'];
const WARNINGS = ['-Wformat', '-Wuninitialized', '-Wno-unused-result'];

export interface NativeSource extends SourceCode {
  /** What the compiler's messages call it. */
  readonly name: string;
  /** The folder of its own headers, if it may have any. */
  readonly headers?: string;
}

/** Ends a build that has failed. The message is the compiler's. */
class Rejected extends Error {}

/** What Node needs beside its old objects. */
const NODE_MEGABYTES = 96;

interface Build extends Pick<Executable, 'slowdown' | 'warnings' | 'newerFeature'> {
  /** What runs the result. */
  readonly command: readonly string[];
  /** The interpreter or the compiler, whose libraries that needs. */
  readonly tool: string;
}

/** Node cannot set a child's limits, but a shell can. If the system refuses, it gives its most. */
function withStack(command: readonly string[], { stackMegabytes }: Platform): readonly string[] {
  if (stackMegabytes === DEFAULT_PLATFORM.stackMegabytes || process.platform === 'win32') {
    return command;
  }
  const limit = `ulimit -s ${1024 * stackMegabytes} 2>/dev/null || ulimit -s "$(ulimit -H -s)"`;
  return ['/bin/sh', '-c', `${limit}; exec "$0" "$@"`, ...command];
}

/** Each method builds in `folder`. */
class Builder {
  constructor(
    private readonly file: NativeSource,
    private readonly folder: string,
    private readonly platform: Platform,
    private readonly sandbox: Sandbox | undefined,
    private readonly precompiled: PrecompiledHeader | undefined,
  ) {}

  async c(): Promise<Build> {
    const compiler = await this.#find('a C compiler', 'gcc', 'clang', 'cc');
    return this.#native(compiler, 'main.c', OLD_C, ['gnu99'], this.platform.standards?.c);
  }

  /** UVa's C++11 still has `gets`, and lacks names such as `size` that clash with a program's. */
  async cpp(): Promise<Build> {
    const compiler = await this.#find('a C++ compiler', 'g++', 'clang++', 'c++');
    const judges = this.platform.standards?.['c++'];
    return this.#native(compiler, 'main.cpp', OLD_CPP, ['gnu++20', 'gnu++11'], judges);
  }

  async python(): Promise<Build> {
    const python = await this.#find('Python 3', 'python3', 'python');
    const copy = this.#copy('main.py');
    await this.#compile(python, [['-I', '-m', 'py_compile', copy]], copy);
    return {
      command: withStack([python, copy], this.platform),
      tool: python,
      slowdown: this.platform.mayUsePyPy ? PYPY_SPEED_UP : 1,
    };
  }

  /** Left where it is, a file would be an ES module or not by the package.json above it. */
  async javascript(): Promise<Build> {
    const { name, source } = this.file;
    const isModule = extname(name) === '.mjs' || /^\s*(import|export)[\s{*]/m.test(source);
    const copy = this.#copy(isModule ? 'main.mjs' : 'main.cjs');
    await this.#compile(process.execPath, [['--check', copy]], copy);
    // Unless it knows the limit, Node lets garbage pile up past it.
    const limit = this.platform.memoryMegabytes;
    const heap = Math.ceil(Math.max(limit / 2, limit - NODE_MEGABYTES));
    const flags = this.sandbox ? [`--max-old-space-size=${heap}`] : [];
    return { command: [process.execPath, ...flags, copy], tool: process.execPath };
  }

  async java(): Promise<Build> {
    const javac = await this.#find('a Java compiler', 'javac');
    const { publicClass, mainClass } = javaClasses(this.file.source);
    const copy = this.#copy(`${publicClass ?? mainClass?.split('.').at(-1) ?? 'Main'}.java`);
    const others = javaSourcesUsedBy(this.file).map((path) => join(this.folder, path));
    const flags = ['-encoding', 'UTF-8', '-nowarn', '-proc:none', '-d', this.folder];
    await this.#compile(javac, [[...flags, copy, ...others]], copy);
    if (mainClass === undefined) {
      throw new Rejected('No class has the method "public static void main(String[] args)".');
    }
    const java = await this.#find('Java', 'java');
    const properties = this.platform.defines.map((name) => `-D${name}=true`);
    // Left to itself, Java keeps garbage until it has a quarter of the machine's memory.
    const heap = this.sandbox ? [`-Xmx${Math.ceil(0.75 * this.platform.memoryMegabytes)}m`] : [];
    const command = [java, '-Xss64m', ...heap, ...properties, '-cp', this.folder, mainClass];
    return { command, tool: java };
  }

  #find(what: string, ...names: string[]): Promise<string> {
    return findTool(what, names, { folder: this.folder, sandbox: this.sandbox });
  }

  /** Python and javac look for code in the current folder, where others' work may lie. */
  #run(tool: string, args: readonly string[], readable?: readonly string[]): Promise<ToolRun> {
    return runTool(tool, args, { folder: this.folder, sandbox: this.sandbox, readable });
  }

  /** Writes the source under this name, with its other files beside it. */
  #copy(name: string): string {
    for (const [path, content] of Object.entries(this.file.files ?? {})) {
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      writeFileSync(join(this.folder, path), content);
    }
    const copy = join(this.folder, name);
    writeFileSync(copy, withoutByteOrderMark(this.file.source));
    return copy;
  }

  /** Builds under the first of `standards` that works. `judgeStandard` is only checked. */
  async #native(
    compiler: string,
    name: string,
    leniency: readonly string[],
    standards: readonly string[],
    judgeStandard?: string,
  ): Promise<Build> {
    const copy = this.#copy(name);
    const program = join(this.folder, 'program.exe');
    const headers = this.file.headers === undefined ? [] : [`-I${this.file.headers}`];
    const defines = this.platform.defines.map((define) => `-D${define}`);
    const sources = [copy, ...sourcesBeside(this.file).map((path) => join(this.folder, path))];
    const settings = [...leniency, ...defines];
    const inputs = [`-I${this.folder}`, ...headers, ...sources];

    const flagsFor = (standard?: string) => [`-std=${standard}`, ...settings, '-O2', ...WARNINGS];
    const files = [...inputs, '-o', program, '-lm'];
    const attempts = standards.map((standard) => [...flagsFor(standard), ...files]);
    const log =
      (await this.#compileQuickly(compiler, flagsFor(standards[0]), files)) ??
      (await this.#compile(compiler, attempts, copy));

    const newerFeature = async (): Promise<SourceFault | undefined> => {
      const args = [`-std=${judgeStandard}`, '-fsyntax-only', ...settings, ...inputs];
      return newerFeatureIn((await this.#run(compiler, args)).log, copy);
    };
    return {
      command: withStack([program], this.platform),
      tool: compiler,
      warnings: warningsIn(log, copy),
      newerFeature: judgeStandard === undefined ? undefined : newerFeature,
    };
  }

  /** Gives nothing if it fails, so that only a plain build can fail a program. */
  async #compileQuickly(
    compiler: string,
    flags: readonly string[],
    files: readonly string[],
  ): Promise<string | undefined> {
    const shared = await this.precompiled?.folderFor(this.file, compiler, flags, this.sandbox);
    if (shared === undefined) {
      return undefined;
    }
    const args = [...flags, ...files, `-I${shared}`];
    const run = await this.#run(compiler, args, [shared]).catch(() => undefined);
    return run?.succeeded ? run.log : undefined;
  }

  /** Tries each list of arguments. Gives the log of the one that works, or rejects with the first. */
  async #compile(compiler: string, attempts: readonly string[][], copy: string): Promise<string> {
    const logs: string[] = [];
    for (const args of attempts) {
      const { succeeded, log } = await this.#run(compiler, args);
      if (succeeded) {
        return log;
      }
      logs.push(log);
    }
    const [log = ''] = logs;
    const named = log.replaceAll(copy, () => basename(this.file.name));
    throw new Rejected(named.replaceAll(this.folder + sep, '').trim());
  }
}

export interface CompileOptions {
  readonly namedFiles?: NamedFiles;
  /** For a program that the user did not write. It is then built in the sandbox too. */
  readonly isSandboxed?: boolean;
  readonly precompiled?: PrecompiledHeader;
}

/** Rejects if the machine lacks the compiler or a sandbox, or if the compiler passes a limit. */
export async function compile(
  file: NativeSource,
  { namedFiles, isSandboxed, precompiled }: CompileOptions = {},
): Promise<Compiled> {
  const sandbox = isSandboxed ? await findSandbox() : undefined;
  const { platform = DEFAULT_PLATFORM, language } = file;
  const cleanup = new Cleanup();
  const folder = cleanup.temporaryFolder();
  try {
    const builder = new Builder(file, folder, platform, sandbox, precompiled);
    const { command, tool, ...traits } = await builder[language === 'c++' ? 'cpp' : language]();
    const confinement = sandbox && new Confinement(sandbox, [folder, ...partsOf(tool)], platform);
    const program = new NativeProgram(command, {
      namedFiles,
      build: { folder, cleanup, confinement },
    });
    return Object.assign(program, traits);
  } catch (error) {
    cleanup.run();
    if (error instanceof Rejected) {
      return compileErrorOf(error.message, basename(file.name));
    }
    throw error;
  }
}
