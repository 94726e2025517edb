import type { Coverage } from '../../engine/testing/outcome.ts';
import { pluralised } from '../../wording.ts';

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

export function inputCount({ traps, generated }: Coverage): string {
  return pluralised(traps + generated, 'input');
}
