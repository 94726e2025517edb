// A backup that holds a large package, or a damaged file.
import { strToU8, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { BLANK, problemText } from '../../../../wasm/judge/problems/own-problem.ts';
import { MAX_INPUT_BYTES } from '../../../../web/src/engine/api.ts';
import { addPackage } from '../../../../web/src/modes/any/package-store.ts';
import { isBackup, mergeBackup } from '../../../../web/src/shell/state/backup.ts';
import { memoryStore, newSession } from '../../support.ts';

vi.mock('../../../../web/src/modes/any/package-store.ts');

test('a backup is known, and restored whole, however large its package is', async () => {
  const files = {
    'any/1-Sums.json': strToU8(problemText({ ...BLANK, package: 'a1' })),
    'any/packages/a1/sums.zip/sums.zip': new Uint8Array(MAX_INPUT_BYTES + 1),
  };
  const zip = new File([zipSync(files, { level: 0 })], 'backup.zip');
  addPackage.mockResolvedValue(true);

  expect(await isBackup(zip)).toBe(true);
  expect(await mergeBackup(newSession({ store: memoryStore() }), zip)).toBe(
    'Added 1 saved work and 1 package.',
  );
  expect(addPackage.mock.calls[0][0].files[0].bytes.length).toBe(MAX_INPUT_BYTES + 1);
});

test('a damaged file of a backup is not restored, and spoils no other', async () => {
  const files = {
    'wertyu/1-Good.in': strToU8('O S, GOMR'),
    'wertyu/2-Bad.in': strToU8('YPFSU'),
    'any/packages/a1/sums/1.in': strToU8('1 2 3'),
  };
  const zip = Buffer.from(zipSync(files, { level: 0 }));
  zip.write('X', zip.indexOf('YPFSU'));
  zip.write('9', zip.indexOf('1 2 3'));

  expect(await mergeBackup(newSession({ store: memoryStore() }), new File([zip], 'a.zip'))).toBe(
    'Added 1 saved work. 1 saved work and 1 package could not be read.',
  );
});
