// Tests are made several at a time, and still come in their order.
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { generateAll } from '../../wasm/judge/generating.ts';
import { bytes } from '../api/support.ts';

/** Each seed's test is made when the caller says. */
function generating(count) {
  const makers = [];
  const generate = (seed) =>
    new Promise((resolve, reject) => {
      makers[seed] = { make: () => resolve({ input: bytes(`${seed}`) }), reject };
    });
  const orders = Array.from({ length: count }, (_, seed) => ({ seed, kind: 'small' }));
  const groups = generateAll({ generate }, orders);
  const nextSeeds = async () => (await groups.next()).value?.map((each) => each.provenance.seed);
  return { makers, groups, nextSeeds };
}

test('the first test is given while later ones are made, and those that are ready come together', async () => {
  const { makers, nextSeeds } = generating(3);
  const first = nextSeeds();
  await setImmediate();
  makers[2].make();
  makers[0].make();
  expect(await first).toEqual([0]);

  makers[1].make();
  await setImmediate();
  expect(await nextSeeds()).toEqual([1, 2]);
  expect(await nextSeeds()).toBeUndefined();
});

test('a fault comes at its own place', async () => {
  const { makers, nextSeeds } = generating(2);
  const first = nextSeeds();
  await setImmediate();
  makers[1].reject(new Error('The generator failed.'));
  await setImmediate();
  makers[0].make();
  expect(await first).toEqual([0]);
  await expect(nextSeeds()).rejects.toThrow('The generator failed.');
});

test('a search that ends early waits for the few tests that are begun, and begins no more', async () => {
  const { makers, groups, nextSeeds } = generating(64);
  const first = nextSeeds();
  await setImmediate();
  makers[0].make();
  await first;
  await setImmediate();

  const ending = groups.return().then(() => 'ended');
  expect(await Promise.race([ending, setImmediate('waiting')])).toBe('waiting');
  makers[1].reject(new Error('Stopped.'));
  makers[2].make();
  makers[3].make();
  expect(await ending).toBe('ended');
  expect(makers).toHaveLength(4);
});
