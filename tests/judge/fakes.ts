// Programs that are JavaScript functions, so that a problem's logic is tested with no compiler.
import { toBytes, toText } from '../../wasm/api/bytes.ts';
import { engine } from '../api/support.ts';

const behaviours = new Map();

/**
 * `behave(input, options)` gives what the program prints, or the fields of its run. An error that it
 * throws is a crash.
 */
export function runnerOf(behave) {
  return {
    kind: 'executable',
    close() {},
    async run(input, options) {
      let result;
      try {
        result = behave(toText(input), options);
      } catch {
        result = { ending: { kind: 'crash', reason: 'It fell over.' } };
      }
      const {
        output = '',
        status = 0,
        ...rest
      } = typeof result === 'object' ? result : { output: `${result}\n` };
      return { output: toBytes(output), errorText: '', ending: { kind: 'exit', status }, ...rest };
    },
  };
}

/** With no `behave`, it does not compile. */
export function program(name, behave) {
  const source = `# ${'x'.repeat(behaviours.size)}`;
  behaviours.set(source, behave);
  return { name, language: 'python', source };
}

export function fakeTools() {
  const built = [];
  async function compile({ name, source }) {
    built.push(name);
    const behave = behaviours.get(source);
    const errors = [{ line: 3, message: 'a slip' }];
    return behave ? runnerOf(behave) : { kind: 'compile error', errors, log: '' };
  }
  return { engine, compile, built };
}

export const TIME_OUT = { ending: { kind: 'time-out', reason: 'It ran on.' } };

export function crash() {
  throw new Error('crash');
}

/** The problem is to add up a list. */
export const itemsOf = (input) => input.trim().split(/\s+/).slice(1).map(Number);
export const sum = (input) => itemsOf(input).reduce((one, other) => one + other, 0);
export const listOf = (items) => `${items.length}\n${items.join(' ')}\n`;
