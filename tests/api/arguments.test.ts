// What a caller without TypeScript may pass in.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeLink, MARKS } from '../../dist/package/api/index.js';
import { engine } from './support.ts';

test.each([
  ['solve', [10082, 'JO'], '"puzzle" must be a string, but it is 10082.'],
  ['solve', ['wertyu'], '"input" must be a string or a Uint8Array, but it is undefined.'],
  ['solve', ['wertyu', new ArrayBuffer(2)], 'but it is of type ArrayBuffer.'],
  ['solve', ['wertyu', 'JO', true], '"options" must be an object'],
  ['solve', ['wertyu', 'JO', { strict: 'no' }], '"strict" must be true or false, but it is "no".'],
  ['check', ['wertyu', 'JO', ['HI']], '"output" must be'],
  ['check', ['wertyu', Promise.resolve('JO'), 'HI'], 'but it is of type Promise.'],
  ['generate', ['wertyu', 7], '"options" must be an object'],
  ['generate', ['wertyu', { seed: 1.5 }], '"seed" must be a whole number'],
  ['generate', ['wertyu', { kind: 'huge' }], '"kind" must be one of small,'],
  ['generate', ['checkers', { level: 1 }], '"level" must be one of easy,'],
  ['detect', [null], '"input" must be'],
  ['call', [1, {}], '"operation" must be a string'],
  ['call', ['solve', 'JO'], '"request" must be an object'],
])('%s(%j) says what is wrong', (method, args, message) => {
  expect(engine[method](...args)).toMatchObject({
    ok: false,
    error: { kind: 'usage', message: expect.stringContaining(message) },
  });
});

test('no value makes a method throw, or stops the solver', () => {
  const value = fc.oneof(
    fc.anything({ withBigInt: true, withTypedArray: true, withNullPrototype: true, withMap: true }),
    fc.constantFrom('wertyu', 'solve', Symbol('wertyu'), () => {}),
  );
  const method = fc.constantFrom('solve', 'check', 'generate', 'detect', 'call');
  const property = fc.property(method, fc.array(value, { maxLength: 3 }), (name, args) => {
    expect(engine[name](...args).error?.message ?? '').not.toContain('stopped');
  });
  fc.assert(property, { numRuns: 2000 });
});

test('decodeLink says that it needs a string', () => {
  expect(decodeLink(new URL('https://example.org/')).error.message).toBe(
    '"address" must be a string, but it is of type URL.',
  );
});

test('MARKS names the marks of a check', () => {
  const { marks } = engine.check('10038', '1 5\n'.repeat(4), 'Jolly\nJolly \nNot jolly\n');
  expect([...marks].map((mark) => MARKS[mark])).toEqual(['right', 'spacing', 'wrong', 'missing']);
});
