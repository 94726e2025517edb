// Links: a puzzle's literal text in an address's fragment. docs/links.md gives the format.
import CRC32 from 'crc-32';
import { deflateSync, Inflate } from 'fflate';
import { MAX_INPUT_BYTES } from '../generated/types.ts';
import {
  BOOLEAN,
  DATA,
  OBJECT,
  optional,
  PUZZLE_ID,
  STRING,
  type Type,
  wholeNumber,
  wrongArgument,
} from './arguments.ts';
import { failure, isPuzzleId } from './basics.ts';
import { type Data, toBytes, toText } from './bytes.ts';
import type { PuzzleId, Result } from './types.ts';

const VERSION = 1;
const ANY_PROBLEM = 'any';
/** A number in a link has at most nine digits. */
const MAX_NUMBER = 999_999_999;

/** The tightest packing takes seconds on a larger text, whose link is too long for a chat anyway. */
const LARGE_BYTES = 500_000;

const WORD: Type = {
  name: 'one word',
  holds: (value) => typeof value === 'string' && /^[\w-]+$/.test(value),
};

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
  /** The user's program. */
  readonly source?: Content;
  /** The id of the known mistake that is switched on in Watch. */
  readonly mistake?: string;
  /** Opens with the answer hidden. */
  readonly hidden?: boolean;
  /** Opens in the view for a projector. */
  readonly present?: boolean;
  /** The level at which a game's puzzle was dealt. */
  readonly level?: string;
  /** A challenge: the time in which the sender won the game, and the hints that they took. */
  readonly seconds?: number;
  readonly hints?: number;
  /** The alias of the judge whose rules apply, where that is not the puzzle's first. */
  readonly judge?: string;
  /** A cryptogram's pinned letters, each cipher letter before its plain one, as in "ztih". */
  readonly pins?: string;
  /** A cryptogram's cases are cracked as one text, with one key. */
  readonly together?: boolean;
  /** Makes the link an assignment, even if it is empty. */
  readonly instructions?: Content;
}

class DamagedLink extends Error {}

const DAMAGED = 'This link is cut short or damaged. Ask for it again, or for the input as a file.';

function pack(data: Data): string {
  const bytes = toBytes(data);
  if (bytes.length > MAX_INPUT_BYTES) {
    throw new RangeError('A link cannot hold more than 64 MiB, the most that Jumpboard reads.');
  }
  const deflated = deflateSync(bytes, { level: bytes.length > LARGE_BYTES ? 1 : 9, dictionary });
  const binary = Array.from(deflated, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function packIfGiven(data: Data | null | undefined): string | undefined {
  return data === undefined || data === null ? undefined : pack(data);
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

function fragmentOf(tab: string, segments: readonly string[]): string {
  const path = ['', tab, VERSION, ...segments].join('/');
  return `#${path}/${checksum(path)}`;
}

function wrongField(link: Link<Data>): string | undefined {
  return wrongArgument({
    puzzle: [link.puzzle, PUZZLE_ID],
    input: [link.input, DATA],
    case: [link.case, optional(wholeNumber(1, MAX_NUMBER))],
    step: [link.step, optional(wholeNumber(0, MAX_NUMBER))],
    mode: [link.mode, optional(WORD)],
    method: [link.method, optional(wholeNumber(0, MAX_NUMBER))],
    output: [link.output, optional(DATA)],
    source: [link.source, optional(DATA)],
    mistake: [link.mistake, optional(WORD)],
    hidden: [link.hidden, optional(BOOLEAN)],
    present: [link.present, optional(BOOLEAN)],
    level: [link.level, optional(WORD)],
    seconds: [link.seconds, optional(wholeNumber(0, MAX_NUMBER))],
    hints: [link.hints, optional(wholeNumber(0, MAX_NUMBER))],
    judge: [link.judge, optional(WORD)],
    pins: [link.pins, optional(WORD)],
    together: [link.together, optional(BOOLEAN)],
    instructions: [link.instructions, optional(DATA)],
  });
}

/** The fragment, from its "#". Throws rather than make a link that would not open as given. */
export function encodeLink(link: Link<Data>): string {
  const wrong = wrongArgument({ link: [link, OBJECT] }) ?? wrongField(link);
  if (wrong !== undefined) {
    throw new TypeError(wrong);
  }

  const fields = {
    case: link.case,
    step: link.step,
    mode: link.mode,
    method: link.method,
    output: packIfGiven(link.output),
    source: packIfGiven(link.source),
    mistake: link.mistake,
    hidden: link.hidden ? 1 : undefined,
    present: link.present ? 1 : undefined,
    level: link.level,
    seconds: link.seconds,
    hints: link.hints,
    judge: link.judge,
    pins: link.pins,
    together: link.together ? 1 : undefined,
    instructions: packIfGiven(link.instructions),
  };
  const named = Object.entries(fields)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => `${name}=${value}`);

  return fragmentOf(link.puzzle, [pack(link.input), ...named]);
}

/** One step of a program's run on an input. */
export interface LinkedStep {
  readonly input: string;
  readonly step: number;
}

/** A link to the Any problem tab, which holds a problem's text where a puzzle's has its input. */
export function encodeProblemLink(problem: string, at?: LinkedStep): string {
  const fields = at ? [`step=${at.step}`, `run=${pack(at.input)}`] : [];
  return fragmentOf(ANY_PROBLEM, [pack(problem), ...fields]);
}

const NUMBER_FIELDS = ['case', 'step', 'method', 'seconds', 'hints'] as const;
const FLAG_FIELDS = ['hidden', 'present', 'together'] as const;
const PACKED_FIELDS = ['output', 'source', 'instructions'] as const;
const WORD_FIELDS = ['mode', 'mistake', 'level', 'judge', 'pins'] as const;

function isOneOf<Name extends string>(name: unknown, names: readonly Name[]): name is Name {
  return names.some((each) => each === name);
}

function readFields(segments: string[]): Partial<Link> {
  const fields: { -readonly [Name in keyof Link]?: Link[Name] } = {};
  // Unknown names are skipped, so that a later release can add one without a new version.
  for (const [name, value = ''] of segments.map((segment) => segment.split('='))) {
    if (isOneOf(name, NUMBER_FIELDS) && /^\d{1,9}$/.test(value)) {
      fields[name] = Number(value);
    } else if (isOneOf(name, WORD_FIELDS)) {
      fields[name] = value;
    } else if (isOneOf(name, FLAG_FIELDS) && value === '1') {
      fields[name] = true;
    } else if (isOneOf(name, PACKED_FIELDS)) {
      fields[name] = unpack(value);
    }
  }
  return fields;
}

/** Checks what all links have in common. The input is still packed. */
function readSegments(address: string): { puzzle: string; input: string; rest: string[] } {
  // Mail and chat programs escape characters, wrap long lines, and take in a sentence's punctuation.
  const fragment = decodeURIComponent(address.slice(address.indexOf('#') + 1))
    .replace(/\s/g, '')
    .replace(/(?<=[a-z\d])[^a-z\d]+$/i, '');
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
  return { puzzle, input, rest };
}

function readLink(address: string): Link {
  const { puzzle, input, rest } = readSegments(address);
  if (puzzle === ANY_PROBLEM) {
    throw new DamagedLink(
      'This link holds a whole problem, and not an input. Open it in a browser.',
    );
  }
  if (!isPuzzleId(puzzle)) {
    throw new DamagedLink('This link is for a puzzle that this Jumpboard does not have.');
  }
  return { puzzle, input: unpack(input), ...readFields(rest) };
}

function unlessDamaged<Content extends object>(read: () => Content): Result<Content> {
  try {
    return { ok: true, ...read() };
  } catch (error) {
    return failure(error instanceof DamagedLink ? error.message : DAMAGED);
  }
}

/** Takes a whole address, or just its fragment. */
export function decodeLink(address: string): Result<Link> {
  const wrong = wrongArgument({ address: [address, STRING] });
  if (wrong !== undefined) {
    return failure(wrong);
  }

  return unlessDamaged(() => readLink(address));
}

export function decodeProblemLink(address: string): Result<{ problem: string; step?: LinkedStep }> {
  return unlessDamaged(() => {
    const { input, rest } = readSegments(address);
    const { step } = readFields(rest);
    const run = rest.find((field) => field.startsWith('run='))?.slice('run='.length);
    const problem = toText(unpack(input));
    return step === undefined || run === undefined
      ? { problem }
      : { problem, step: { step, input: toText(unpack(run)) } };
  });
}
