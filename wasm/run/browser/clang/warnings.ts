// The compiler's warnings that point at a wrong answer: formats, and variables that were never set.
import type { SourceFault } from '../../../judge/runner.ts';
import { withOwnNames } from './dialect.ts';
import { SOURCE } from './flags.ts';

const WARNING = new RegExp(
  `^${SOURCE}:(\\d+):\\d+: warning: (.*) \\[-W(?:format|format-insufficient-args|format-invalid-specifier|(?:sometimes-)?uninitialized)\\]$`,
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
