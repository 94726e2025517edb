import { describeRuling, type Ruling } from '../../../../wasm/judge/class/grade.ts';
import { type Coverage, countOf } from '../../../../wasm/judge/outcome.ts';
import { pluralised } from '../../wording.ts';

export const NO_RUNTIMES =
  'This one-file copy of Jumpboard lacks the compilers that run a program. The full site has them.';

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

export function inputCount(tried: Coverage): string {
  return pluralised(countOf(tried), 'input');
}

/** Only a judge can accept a program. */
export function verdictWords(ruling: Ruling): string {
  if (ruling.verdict !== 'accepted') {
    return describeRuling(ruling);
  }
  return ruling.caveat === undefined ? 'No mistake found' : `No mistake found, ${ruling.caveat}`;
}
