// The compiler's warnings that point at a wrong answer: formats, variables that were never set, and
// those that one expression both changes and uses.
import type { SourceFault } from '../../../judge/runner.ts';
import { codeOf } from './code.ts';
import { withOwnNames } from './dialect.ts';
import { SOURCE } from './flags.ts';

const WARNING = new RegExp(
  `^${SOURCE}:(\\d+):\\d+: warning: (.*) \\[-W(?:format|format-insufficient-args|format-invalid-specifier|(?:sometimes-)?uninitialized|unsequenced)\\]$`,
  'gm',
);

const TYPE = "'([^']*)'(?: \\(aka '([^']*)'\\))?";
const MISFIT = new RegExp(`^format specifies type ${TYPE} but the argument has type ${TYPE}`);

/** What a judge's machine takes a type for. It cannot tell `long` from `long long`. */
function kindOf(type: string): string {
  return type
    .replace(/\b(unsigned|signed|const) /g, '')
    .replace('long long', 'long')
    .replace(/\(\*\)(\[\d+\])+/, '*');
}

/** The kinds that the format wants, and that the argument has. */
function misfitOf(message: string): readonly [string, string] | undefined {
  const [, wanted, wantedIs = wanted, given, givenIs = given] = MISFIT.exec(message) ?? [];
  return wantedIs && givenIs ? [kindOf(wantedIs), kindOf(givenIs)] : undefined;
}

export function warningsIn(log: string): SourceFault[] {
  return [...log.matchAll(WARNING)].flatMap(([, line, message = '']) => {
    const [wanted, given] = misfitOf(message) ?? [];
    const isHarmless = wanted !== undefined && wanted === given;
    return isHarmless ? [] : [{ line: Number(line), message: withOwnNames(message) }];
  });
}

/** True if printf is given a 64-bit integer for a narrower one, or the other way round. */
export function mixesWidths(warnings: readonly SourceFault[]): boolean {
  return warnings.some(({ message }) => misfitOf(message)?.includes('long'));
}

/**
 * Finds a call such as `f(i++, i)` or `f(++i, ++i)`. GCC may read an argument that is the variable
 * itself after all the others, so the usual order does not tell what it passes.
 */
export function unsureArgument(
  warnings: readonly SourceFault[],
  source: string,
): SourceFault | undefined {
  const lines = codeOf(source).split('\n');
  for (const { line, message } of warnings) {
    const name = /unsequenced .* '(\w+)'$/.exec(message)?.[1];
    const itself = `\\s*(?:\\+\\+|--)?\\s*${name}\\s*`;
    const asArgument = new RegExp(`\\(${itself},|,${itself}[,)]`);
    if (name && line && asArgument.test(lines[line - 1] ?? '')) {
      return { line, message: `one argument changes '${name}', and another uses it` };
    }
  }
  return undefined;
}
