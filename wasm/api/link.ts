// Links: a puzzle's literal text in an address's fragment. docs/links.md gives the format.
import CRC32 from 'crc-32';
import { deflateSync, Inflate } from 'fflate';
import { MAX_INPUT_BYTES } from '../generated/types.ts';
import { failure, isPuzzleId } from './basics.ts';
import { type Data, toBytes } from './bytes.ts';
import type { PuzzleId, Result } from './types.ts';

const VERSION = 1;

/** Part of the format. It primes the compressor, which does badly on a text as short as a board. */
const dictionary = toBytes(
  '+-+-+-+-+-K-+-+-o-+-K-+-+-K-K-+-K-o-+-o-+-+-o-K-+-o-o-' +
    'K-+-+-K-+-K-K-+-o-K-K-+-K-K-K-K-K-o-K-o-+-K-o-K-K-o-o-' +
    'o-+-+-o-+-K-o-+-o-o-K-+-o-K-K-o-K-o-o-o-+-o-o-K-o-o-o-',
);

export interface Link<Content extends Data = Uint8Array> {
  readonly puzzle: PuzzleId;
  readonly input: Content;
  /** From 1. */
  readonly case?: number;
  readonly step?: number;
  readonly mode?: string;
  /** Which of a puzzle's algorithms is watched, from 0. */
  readonly method?: number;
  /** The user's own output. */
  readonly output?: Content;
}

class DamagedLink extends Error {}

const DAMAGED = 'This link is cut short or damaged. Ask for it again, or for the input as a file.';

function pack(data: Data): string {
  const deflated = deflateSync(toBytes(data), { level: 9, dictionary });
  const binary = Array.from(deflated, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpack(packed: string): Uint8Array {
  const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  const deflated = Uint8Array.from(binary, (character) => character.charCodeAt(0));

  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate({ dictionary }, (chunk) => {
    size += chunk.length;
    if (size > MAX_INPUT_BYTES) {
      throw new DamagedLink('This link holds more than 64 MiB, the most that Jumpboard reads.');
    }
    chunks.push(chunk);
  });
  // Data can grow a thousandfold, so small slices are what lets inflating stop near the limit.
  const slice = 4096;
  for (let start = 0; start === 0 || start < deflated.length; start += slice) {
    inflate.push(deflated.subarray(start, start + slice), start + slice >= deflated.length);
  }

  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Letters and digits only, since chat programs drop punctuation from the end of a link. */
function checksum(path: string): string {
  return (CRC32.str(path) >>> 0).toString(36).padStart(7, '0');
}

/** The fragment, from its "#". */
export function encodeLink(link: Link<Data>): string {
  const fields = {
    case: link.case,
    step: link.step,
    mode: link.mode,
    method: link.method,
    output: link.output === undefined ? undefined : pack(link.output),
  };
  const named = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${value}`);

  const path = ['', link.puzzle, VERSION, pack(link.input), ...named].join('/');
  return `#${path}/${checksum(path)}`;
}

function readFields(segments: string[]): Partial<Link> {
  const fields: { -readonly [Name in keyof Link]?: Link[Name] } = {};
  // Unknown names are skipped, so that a later release can add one without a new version.
  for (const [name, value = ''] of segments.map((segment) => segment.split('='))) {
    if ((name === 'case' || name === 'step' || name === 'method') && /^\d{1,9}$/.test(value)) {
      fields[name] = Number(value);
    } else if (name === 'mode') {
      fields.mode = value;
    } else if (name === 'output') {
      fields.output = unpack(value);
    }
  }
  return fields;
}

function readLink(address: string): Link {
  // Mail and chat programs escape characters, and wrap long lines.
  const fragment = decodeURIComponent(address.slice(address.indexOf('#') + 1)).replace(/\s/g, '');
  const [, puzzle = '', version = '', input, ...rest] = fragment.split('/');
  if (!fragment.startsWith('/') || fragment === `/${puzzle}`) {
    throw new DamagedLink('This link holds no input. It may have been cut short.');
  }
  if (/^\d+$/.test(version) && Number(version) > VERSION) {
    throw new DamagedLink('This link was made by a newer Jumpboard. Update this one to open it.');
  }

  const path = fragment.slice(0, fragment.lastIndexOf('/'));
  if (input === undefined || Number(version) !== VERSION || rest.pop() !== checksum(path)) {
    throw new DamagedLink(DAMAGED);
  }
  if (!isPuzzleId(puzzle)) {
    throw new DamagedLink('This link is for a puzzle that this Jumpboard does not have.');
  }
  return { puzzle, input: unpack(input), ...readFields(rest) };
}

/** Takes a whole address, or just its fragment. */
export function decodeLink(address: string): Result<Link> {
  try {
    return { ok: true, ...readLink(address) };
  } catch (error) {
    return failure(error instanceof DamagedLink ? error.message : DAMAGED);
  }
}
