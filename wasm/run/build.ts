// Turns a source file into a command, with the machine's own compilers and a judge's flags.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import type { Language } from '../api/types.ts';
import { javaClasses } from './java.ts';

const LANGUAGES: Readonly<Record<string, Language>> = {
  '.c': 'c',
  '.cc': 'c++',
  '.cpp': 'c++',
  '.cxx': 'c++',
  '.py': 'python',
  '.js': 'javascript',
  '.cjs': 'javascript',
  '.mjs': 'javascript',
  '.java': 'java',
};

const JUDGE_FLAGS = ['-O2', '-DONLINE_JUDGE', '-w'];
/** Judges take old C, which new compilers refuse. */
const OLD_C = ['implicit-int', 'implicit-function-declaration', 'int-conversion'].map(
  (warning) => `-Wno-error=${warning}`,
);

export interface SourceFile {
  readonly path: string;
  readonly text: string;
  readonly language: Language;
}

/** The program does not compile. The message is the compiler's. */
export class CompileError extends Error {}

export function languageOf(path: string): Language | undefined {
  return LANGUAGES[extname(path).toLowerCase()];
}

/** The first of these programs that is installed. */
function findTool(what: string, ...names: string[]): string {
  const found = names.find((name) => spawnSync(name, ['--version']).error === undefined);
  if (found === undefined) {
    throw new Error(`this needs ${what}, but ${names.join(' or ')} is not on your PATH.`);
  }
  return found;
}

class Builder {
  constructor(
    private readonly source: SourceFile,
    private readonly folder: string,
  ) {}

  c(): string[] {
    const compiler = findTool('a C compiler', 'gcc', 'clang', 'cc');
    return this.#native(compiler, 'main.c', [['-std=gnu99', ...OLD_C]]);
  }

  /** UVa's C++11 still has `gets`, and lacks names such as `size` that clash with a program's. */
  cpp(): string[] {
    const compiler = findTool('a C++ compiler', 'g++', 'clang++', 'c++');
    return this.#native(compiler, 'main.cpp', [['-std=gnu++20'], ['-std=gnu++11']]);
  }

  python(): string[] {
    const python = findTool('Python 3', 'python3', 'python');
    const copy = this.#copy('main.py');
    this.#compile(python, [['-m', 'py_compile', copy]], copy);
    return [python, copy];
  }

  /** Left where it is, a file would be an ES module or not by the package.json above it. */
  javascript(): string[] {
    const { path, text } = this.source;
    const isModule = extname(path) === '.mjs' || /^\s*(import|export)[\s{*]/m.test(text);
    const copy = this.#copy(isModule ? 'main.mjs' : 'main.cjs');
    this.#compile(process.execPath, [['--check', copy]], copy);
    return [process.execPath, copy];
  }

  java(): string[] {
    const javac = findTool('a Java compiler', 'javac');
    const { publicClass, mainClass } = javaClasses(this.source.text);
    const copy = this.#copy(`${publicClass ?? 'Main'}.java`);
    this.#compile(javac, [['-encoding', 'UTF-8', '-nowarn', '-d', this.folder, copy]], copy);
    if (mainClass === undefined) {
      throw new CompileError('No class has the method "public static void main(String[] args)".');
    }
    const java = findTool('Java', 'java');
    return [java, '-Xss64m', '-DONLINE_JUDGE=true', '-cp', this.folder, mainClass];
  }

  #copy(name: string): string {
    const copy = join(this.folder, name);
    writeFileSync(copy, this.source.text.replace(/^\ufeff/, ''));
    return copy;
  }

  #native(compiler: string, name: string, dialects: readonly string[][]): string[] {
    const copy = this.#copy(name);
    const program = join(this.folder, 'program.exe');
    const headers = `-I${resolve(dirname(this.source.path))}`;
    const common = [...JUDGE_FLAGS, headers, copy, '-o', program, '-lm'];
    this.#compile(
      compiler,
      dialects.map((dialect) => [...dialect, ...common]),
      copy,
    );
    return [program];
  }

  /** Tries each list of arguments. If all fail, the first one's errors are reported. */
  #compile(compiler: string, attempts: readonly string[][], copy: string): void {
    const logs: string[] = [];
    for (const args of attempts) {
      const { status, stdout, stderr } = spawnSync(compiler, args, { encoding: 'utf8' });
      if (status === 0) {
        return;
      }
      logs.push(stdout + stderr);
    }
    const [log = ''] = logs;
    throw new CompileError(log.replaceAll(copy, () => basename(this.source.path)).trim());
  }
}

/** Builds in `folder`, and gives the command that runs the result. */
export function build(source: SourceFile, folder: string): string[] {
  const builder = new Builder(source, folder);
  return builder[source.language === 'c++' ? 'cpp' : source.language]();
}
