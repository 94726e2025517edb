// Compiles a source file with the machine's own tools, and a judge's flags.
import { writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { Compiled, CompileError, SourceCode } from '../../judge/runner.ts';
import { Cleanup } from './cleanup.ts';
import { javaClasses } from './java.ts';
import { NativeProgram } from './process.ts';
import type { NamedFiles } from './run-folder.ts';
import { findTool, runTool } from './tool.ts';

const JUDGE_FLAGS = ['-O2', '-DONLINE_JUDGE', '-w'];
/** Judges take old C, which new compilers refuse. */
const OLD_C = ['implicit-int', 'implicit-function-declaration', 'int-conversion'].map(
  (warning) => `-Wno-error=${warning}`,
);

/** How GCC and javac, Python, and Node give the line of an error. */
const ERROR_LINE = /:(\d+)(?::\d+)?: (?:fatal )?error|", line (\d+)|^\S.*\.[cm]?js:(\d+)$/m;
const ERROR_MESSAGE = /(?<=error: ).+|\w+Error: .+|undefined reference.+/;

export interface NativeSource extends SourceCode {
  /** What the compiler's messages call it. */
  readonly name: string;
  /** The folder of its own headers, if it may have any. */
  readonly headers?: string;
}

/** Ends a build that has failed. The message is the compiler's. */
class Rejected extends Error {}

function compileErrorOf(log: string): CompileError {
  const line = ERROR_LINE.exec(log)?.slice(1).find(Boolean);
  const [firstLine = ''] = log.split('\n');
  const message = ERROR_MESSAGE.exec(log)?.[0] ?? firstLine;
  return { kind: 'compile error', errors: [{ line: line ? Number(line) : null, message }], log };
}

/** Each method builds in `folder`, and gives the command that runs the result. */
class Builder {
  constructor(
    private readonly file: NativeSource,
    private readonly folder: string,
  ) {}

  async c(): Promise<string[]> {
    const compiler = await findTool('a C compiler', 'gcc', 'clang', 'cc');
    return this.#native(compiler, 'main.c', [['-std=gnu99', ...OLD_C]]);
  }

  /** UVa's C++11 still has `gets`, and lacks names such as `size` that clash with a program's. */
  async cpp(): Promise<string[]> {
    const compiler = await findTool('a C++ compiler', 'g++', 'clang++', 'c++');
    return this.#native(compiler, 'main.cpp', [['-std=gnu++20'], ['-std=gnu++11']]);
  }

  async python(): Promise<string[]> {
    const python = await findTool('Python 3', 'python3', 'python');
    const copy = this.#copy('main.py');
    await this.#compile(python, [['-m', 'py_compile', copy]], copy);
    return [python, copy];
  }

  /** Left where it is, a file would be an ES module or not by the package.json above it. */
  async javascript(): Promise<string[]> {
    const { name, source } = this.file;
    const isModule = extname(name) === '.mjs' || /^\s*(import|export)[\s{*]/m.test(source);
    const copy = this.#copy(isModule ? 'main.mjs' : 'main.cjs');
    await this.#compile(process.execPath, [['--check', copy]], copy);
    return [process.execPath, copy];
  }

  async java(): Promise<string[]> {
    const javac = await findTool('a Java compiler', 'javac');
    const { publicClass, mainClass } = javaClasses(this.file.source);
    const copy = this.#copy(`${publicClass ?? 'Main'}.java`);
    await this.#compile(javac, [['-encoding', 'UTF-8', '-nowarn', '-d', this.folder, copy]], copy);
    if (mainClass === undefined) {
      throw new Rejected('No class has the method "public static void main(String[] args)".');
    }
    const java = await findTool('Java', 'java');
    return [java, '-Xss64m', '-DONLINE_JUDGE=true', '-cp', this.folder, mainClass];
  }

  #copy(name: string): string {
    const copy = join(this.folder, name);
    writeFileSync(copy, this.file.source.replace(/^\ufeff/, ''));
    return copy;
  }

  async #native(compiler: string, name: string, dialects: readonly string[][]): Promise<string[]> {
    const copy = this.#copy(name);
    const program = join(this.folder, 'program.exe');
    const headers = this.file.headers === undefined ? [] : [`-I${this.file.headers}`];
    const common = [...JUDGE_FLAGS, ...headers, copy, '-o', program, '-lm'];
    await this.#compile(
      compiler,
      dialects.map((dialect) => [...dialect, ...common]),
      copy,
    );
    return [program];
  }

  /** Tries each list of arguments. If all fail, the first one's errors are reported. */
  async #compile(compiler: string, attempts: readonly string[][], copy: string): Promise<void> {
    const logs: string[] = [];
    for (const args of attempts) {
      // Python and javac look for code in the current folder, where others' work may lie.
      const { succeeded, log } = await runTool(compiler, args, this.folder);
      if (succeeded) {
        return;
      }
      logs.push(log);
    }
    const [log = ''] = logs;
    throw new Rejected(log.replaceAll(copy, () => basename(this.file.name)).trim());
  }
}

/** Rejects if the machine lacks the compiler, or if that does not end by itself. */
export async function compile(file: NativeSource, namedFiles?: NamedFiles): Promise<Compiled> {
  const cleanup = new Cleanup();
  const folder = cleanup.temporaryFolder();
  try {
    const builder = new Builder(file, folder);
    const command = await builder[file.language === 'c++' ? 'cpp' : file.language]();
    return new NativeProgram(command, { namedFiles, build: { folder, cleanup } });
  } catch (error) {
    cleanup.run();
    if (error instanceof Rejected) {
      return compileErrorOf(error.message);
    }
    throw error;
  }
}
