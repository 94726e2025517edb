// Finds the lines and the messages in what the machine's own compilers print.
import type { CompileError, SourceFault } from '../../judge/runner.ts';

/** How GCC and javac, Python, and Node give the line of an error. */
const ERROR_LINE = /:(\d+)(?::\d+)?: (?:fatal )?error|", line (\d+)|^\S.*\.[cm]?js:(\d+)$/m;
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

export function compileErrorOf(log: string): CompileError {
  const line = ERROR_LINE.exec(log)?.slice(1).find(Boolean);
  const [firstLine = ''] = log.split('\n');
  const message = ERROR_MESSAGE.exec(log)?.[0] ?? firstLine;
  return { kind: 'compile error', errors: [{ line: line ? Number(line) : null, message }], log };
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
