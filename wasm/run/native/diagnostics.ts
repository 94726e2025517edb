// Finds the lines and the messages in what the machine's own compilers print.
import type { CompileError, SourceFault } from '../../judge/runner.ts';

/** How GCC and javac, Python, and Node give the line of an error. */
const ERROR_LINE = /^(.*?):(\d+)(?::\d+)?: (?:fatal )?error|", line (\d+)|^\S.*\.[cm]?js:(\d+)$/m;
const ERROR_MESSAGE = /(?<=error: ).+|\w+Error: .+|undefined reference.+/;

/** What GCC and Clang print after a file's name. The option that asks for a warning comes last. */
const DIAGNOSTIC = /^:(\d+):\d+: (?:fatal )?(error|warning): (.+?)(?: \[(-[^\]]+)\])?$/;

interface Diagnostic {
  readonly fault: SourceFault;
  readonly isError: boolean;
  readonly option: string;
}

function diagnosticsIn(log: string, file: string): Diagnostic[] {
  return log.split(/\r?\n/).flatMap((text) => {
    const match = text.startsWith(file) ? DIAGNOSTIC.exec(text.slice(file.length)) : null;
    if (match === null) {
      return [];
    }
    const [, line, severity, message = '', option = ''] = match;
    // GCC's quotes depend on the locale.
    const fault = { line: Number(line), message: message.replace(/[‘’]/g, "'") };
    return { fault, isError: severity === 'error', option };
  });
}

/** A fault's line is one of `mainFile`. Any other place is told in its message. */
export function compileErrorOf(log: string, mainFile: string): CompileError {
  const [, file = mainFile, ...lines] = ERROR_LINE.exec(log) ?? [];
  const line = lines.find(Boolean);
  const [firstLine = ''] = log.split('\n');
  const message = ERROR_MESSAGE.exec(log)?.[0] ?? firstLine;
  const fault =
    file === mainFile
      ? { line: line ? Number(line) : null, message }
      : { line: null, message: `${file}, line ${line}: ${message}` };
  return { kind: 'compile error', errors: [fault], log };
}

/** Only those on formats and unset variables, which are nearly always mistakes. */
export function warningsIn(log: string, file: string): SourceFault[] {
  return diagnosticsIn(log, file)
    .filter(({ option }) => /^-Wformat=?$|uninitialized$/.test(option))
    .map(({ fault }) => fault);
}

/** For a build under an old standard. A new compiler lets some newer C++ pass with a warning. */
export function newerFeatureIn(log: string, file: string): SourceFault | undefined {
  return diagnosticsIn(log, file).find(
    ({ fault, isError }) =>
      isError || /available with .-std=|C\+\+\d\d extension/.test(fault.message),
  )?.fault;
}
