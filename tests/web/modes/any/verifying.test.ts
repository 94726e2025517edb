// When the verdicts on a package's submissions are made again.
import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { Verifying } from '../../../../web/src/modes/any/verifying.ts';

test('verifying starts again only if the rules have changed', () => {
  const judging = { rules: signal('1 s'), describe: vi.fn(() => new Promise(() => {})) };
  const verifying = new Verifying({}, judging);
  verifying.catchUp();
  verifying.catchUp();
  expect(judging.describe).toHaveBeenCalledTimes(1);

  judging.rules.value = '2 s';
  verifying.catchUp();
  expect(judging.describe).toHaveBeenCalledTimes(2);
});
