// Where a build that records gets its probes.
import { toText } from '../../../../api/bytes.ts';
import { customSections, findSection, Reader, SECTION } from '../lowering/binary.ts';
import type { ProbedFunction, ProbePlan } from '../lowering/probes.ts';
import { SIGNS } from './buffers.ts';
import { type FunctionSymbol, type Site, type Symbols, symbolsOf } from './symbols.ts';

const FUNCTION_NAMES = 1;

/** The probes give a function or a site by its index here. */
export interface Plan extends ProbePlan {
  readonly symbols: Symbols;
  readonly sites: readonly Site[];
}

function signsIn(binary: Uint8Array): Map<number, number> {
  const reader = new Reader(customSections(binary).get('name') ?? new Uint8Array());
  while (reader.byte() !== FUNCTION_NAMES) {
    reader.sized();
  }
  reader.number();
  const signs = reader.list((): [number, number] => {
    const [index, name] = [reader.number(), toText(reader.sized())];
    return [index, SIGNS.findIndex((sign) => sign.name.test(name))];
  });
  return new Map(signs.filter(([, sign]) => sign >= 0));
}

export function planFor(binary: Uint8Array, source: string): Plan {
  const symbols = symbolsOf(binary, source);
  // Debugging information counts from the start of the code section.
  const start = findSection(binary, SECTION.code).content;
  const sites: Site[] = [];

  const probed = ({ sites: own, locations }: FunctionSymbol, id: number): ProbedFunction => ({
    id,
    locals: new Set([...locations.values()].flatMap(({ local }) => local ?? [])),
    sites: new Map([...own].map(([at, site]) => [start + at, site && sites.push(site) - 1])),
  });
  const functions = new Map(
    symbols.functions.map((each, id) => [start + each.end, probed(each, id)]),
  );
  return { symbols, sites, functions, signs: signsIn(binary) };
}
