// The parts of Node that come from its own code, ported to browsers. Each is loaded on first use,
// since every run starts afresh. The bundler turns `require` into just such a lazy load.
import { nextTick } from './event-loop.ts';

// The streams have a `process` of their own.
(require('process/') as typeof import('process')).nextTick = nextTick;

export const { Buffer } = require('buffer/') as typeof import('buffer');
export const EventEmitter = require('events/') as typeof import('events');

export const ports = {
  assert: () => require('assert/') as typeof import('assert'),
  inspect: () => require('node-inspect-extracted') as typeof import('node-inspect-extracted'),
  path: () => require('path-browserify') as typeof import('node:path'),
  stream: () => require('readable-stream') as typeof import('node:stream'),
  stringDecoder: () => require('string_decoder/') as typeof import('string_decoder'),
  util: () => require('util/') as typeof import('util'),
};

function isPlain(value: unknown): boolean {
  return typeof value === 'number'
    ? !Object.is(value, -0)
    : typeof value === 'string' && !value.includes('%');
}

/** Node's util.format. Most calls need none of its work. */
export function format(...values: unknown[]): string {
  return values.every(isPlain) ? values.join(' ') : ports.inspect().format(...values);
}
