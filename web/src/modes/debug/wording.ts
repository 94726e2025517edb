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
