// The program's own functions and variables, and the sites in its code at which a step may begin.
import { toBytes, toText } from '../../../../api/bytes.ts';
import type { FunctionHead } from '../../../../judge/steps/recording.ts';
import { withOwnNames } from '../dialect.ts';
import { SOURCE } from '../flags.ts';
import { Reader } from '../lowering/binary.ts';
import { AT, DROPPED, Dwarf, type Entry, type Range, TAG } from './dwarf.ts';
import { type Row, readLineRows } from './line-rows.ts';

const OP = { address: 0x03, deref: 0x06, plus: 0x23, frameBase: 0x91, wasm: 0xed };
const WASM_LOCAL = 0;

/** The variables that the compiler, or dialect.ts, has added. */
const NOT_THE_PROGRAMS = /^(__|\.|$)/;

/** An address is a fixed one or the value of a Wasm local, and then goes through each move. */
export interface Location {
  readonly local: number | undefined;
  readonly moves: readonly (number | 'follow')[];
}

export interface VariableSymbol {
  readonly name: string;
  readonly type: Entry | undefined;
  readonly location: Location;
  /** Where it is in scope. Left out for a parameter or a global. */
  readonly scope?: { readonly ranges: readonly Range[]; readonly from: number };
  /** What gives it new memory. Left out if that is not its own, or has its value from the start. */
  readonly unsetBy?: 'call' | 'declaration' | 'allocation';
}

export interface Site {
  readonly address: number;
  readonly line: number;
  readonly isClosingBrace: boolean;
}

export interface FunctionSymbol {
  readonly head: FunctionHead;
  /** Where its code ends. */
  readonly end: number;
  readonly isLambda: boolean;
  readonly returns: Entry | undefined;
  readonly variables: readonly VariableSymbol[];
  /** The locations of the compiler's variables too, since those hold the lengths of arrays. */
  readonly locations: ReadonlyMap<Entry, Location>;
  /** By the address of each row of the line table. A row of another file has no site. */
  readonly sites: ReadonlyMap<number, Site | undefined>;
}

export interface Symbols {
  readonly functions: readonly FunctionSymbol[];
  readonly globals: readonly VariableSymbol[];
  readonly linesWithCode: readonly number[];
}

export function isWithin(ranges: readonly Range[], address: number): boolean {
  return ranges.some(([start, end]) => start <= address && address < end);
}

/** Undefined for an expression that -O0 does not give to a variable in memory. */
function locationIn(expression: Uint8Array | undefined, base?: number): Location | undefined {
  const reader = new Reader(expression ?? new Uint8Array());
  const moves: (number | 'follow')[] = [];
  let local: number | undefined;
  while (reader.at < reader.bytes.length) {
    const op = reader.byte();
    if (op === OP.frameBase && base !== undefined) {
      local = base;
      moves.push(reader.signed());
    } else if (op === OP.wasm && reader.byte() === WASM_LOCAL) {
      local = reader.number();
    } else if (op === OP.address || op === OP.plus) {
      moves.push(op === OP.address ? reader.fixed(8) : reader.number());
    } else if (op === OP.deref) {
      moves.push('follow');
    } else {
      return undefined;
    }
  }
  const [first = DROPPED] = moves;
  return local === undefined && Number(first) >= DROPPED ? undefined : { local, moves };
}

function* descendantsOf(entry: Entry): Generator<Entry> {
  for (const child of entry.children) {
    yield child;
    yield* descendantsOf(child);
  }
}

function* declaredIn(scope: Entry): Generator<Entry> {
  for (const child of scope.children) {
    if (child.tag === TAG.block) {
      yield* declaredIn(child);
    } else if (child.tag === TAG.variable || child.tag === TAG.parameter) {
      yield child;
    }
  }
}

class SymbolReader {
  readonly #dwarf: Dwarf;
  readonly #rows: readonly Row[];
  readonly #ownFile: number;
  /** Columns count bytes. */
  readonly #lines: readonly Uint8Array[];

  constructor(binary: Uint8Array, source: string) {
    this.#dwarf = new Dwarf(binary);
    const { files, rows } = readLineRows(this.#dwarf.readerOf('.debug_line'));
    this.#rows = rows;
    this.#ownFile = files.indexOf(SOURCE) + 1;
    this.#lines = source.split('\n').map((line) => toBytes(line));
  }

  read(): Symbols {
    const own = [...descendantsOf(this.#dwarf.unit)].filter(
      (entry) => entry.number(AT.file) === this.#ownFile && !entry.number(AT.artificial),
    );
    const defined = own.filter(
      (entry) => entry.tag === TAG.function && entry.number(AT.lowPc) !== undefined,
    );
    const isGlobal = ({ tag, parent }: Entry): boolean =>
      tag === TAG.variable && (parent === this.#dwarf.unit || parent?.tag === TAG.namespace);

    const sites = this.#rows.flatMap((row) => this.#siteAt(row) ?? []);
    return {
      functions: defined.flatMap((entry) => this.#functionOf(entry) ?? []),
      globals: own
        .filter(isGlobal)
        .flatMap((entry) => this.#variableOf(entry, locationIn(entry.bytes(AT.location))) ?? []),
      linesWithCode: [
        ...defined.map((entry) => entry.number(AT.line) ?? 0),
        ...sites
          .filter((site) => !site.isClosingBrace && this.#isInOneOf(defined, site))
          .map(({ line }) => line),
      ],
    };
  }

  /** A function that nothing calls has been dropped, but its lines are still listed. */
  #isInOneOf(functions: readonly Entry[], { address }: Site): boolean {
    const holds = (entry: Entry): boolean => isWithin(this.#dwarf.rangesOf(entry), address);
    return address >= DROPPED || functions.some(holds);
  }

  #siteAt({ address, file, line, column }: Row): Site | undefined {
    const character = String.fromCharCode(this.#lines[line - 1]?.[column - 1] ?? 0);
    const isOwn = file === this.#ownFile && line > 0 && column > 0 && character !== '{';
    return isOwn ? { address, line, isClosingBrace: character === '}' } : undefined;
  }

  #variableOf(entry: Entry, location: Location | undefined): VariableSymbol | undefined {
    const name = withOwnNames(entry.name);
    return location && !NOT_THE_PROGRAMS.test(name)
      ? { name, type: entry.entry(AT.type), location }
      : undefined;
  }

  /** A local variable is in scope from the first code of its own line, or of a later one. */
  #scopeOf(entry: Entry, sites: readonly Site[]): VariableSymbol['scope'] {
    const ranges = this.#dwarf.rangesOf(entry.parent as Entry);
    const declared = entry.number(AT.line) ?? 0;
    const first = sites.find(({ address, line }) => line >= declared && isWithin(ranges, address));
    return { ranges, from: first?.address ?? DROPPED };
  }

  #unsetBy(entry: Entry, { local, moves }: Location): VariableSymbol['unsetBy'] {
    const line = toText(this.#lines[(entry.number(AT.line) ?? 0) - 1] ?? new Uint8Array());
    if (local === undefined || moves.includes('follow') || /\bcatch\b/.test(line)) {
      return undefined;
    }
    // Only a variable-length array, or an argument that its caller has copied, has a local of its own.
    if (moves.length === 0) {
      return entry.tag === TAG.parameter ? undefined : 'allocation';
    }
    return entry.tag === TAG.parameter ? 'call' : 'declaration';
  }

  #functionOf(entry: Entry): FunctionSymbol | undefined {
    const ranges = this.#dwarf.rangesOf(entry);
    const [range] = ranges;
    if (range === undefined) {
      return undefined;
    }
    const rows = this.#rows.filter(({ address }) => isWithin(ranges, address));
    const sites = new Map(rows.map((row) => [row.address, this.#siteAt(row)]));
    const ownSites = [...sites.values()].filter((site) => site !== undefined);
    // The frame's base is the value of a local, and not what that points at.
    const base = locationIn(entry.bytes(AT.frameBase)?.subarray(0, -1))?.local;

    const locations = new Map<Entry, Location>();
    const variables: VariableSymbol[] = [];
    for (const declared of declaredIn(entry)) {
      const location = locationIn(this.#dwarf.locationOf(declared), base);
      const variable = this.#variableOf(declared, location);
      const isParameter = declared.tag === TAG.parameter;
      if (location !== undefined) {
        locations.set(declared, location);
      }
      if (variable !== undefined && !(isParameter && entry.name === 'main')) {
        const scope = isParameter ? undefined : this.#scopeOf(declared, ownSites);
        variables.push({ ...variable, scope, unsetBy: this.#unsetBy(declared, variable.location) });
      }
    }

    const isLambda =
      /^operator\(\)/.test(entry.name) && !entry.entry(AT.specification)?.parent?.name;
    const head = {
      name: isLambda ? 'lambda' : withOwnNames(entry.name).replace(/(?<!^operator<?)<.*/, ''),
      line: entry.number(AT.line) ?? 0,
      parameters: variables
        .filter(({ name, scope }) => scope === undefined && name !== 'this')
        .map(({ name }) => name),
    };
    return {
      head,
      end: range[1],
      isLambda,
      returns: entry.entry(AT.type),
      variables,
      locations,
      sites,
    };
  }
}

export function symbolsOf(binary: Uint8Array, source: string): Symbols {
  return new SymbolReader(binary, source).read();
}
