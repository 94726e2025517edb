// The variables of one call, or the global ones. Each is read again only once its memory changes.
import { isGroup, itemsByKey, type Value } from '../../../../judge/steps/value.ts';
import type { Seen } from '../../steps/history.ts';
import type { Entry } from './dwarf.ts';
import { Reading, type TouchedLists } from './reading.ts';
import { type Shape, shapeOf } from './shapes.ts';
import type { FunctionSymbol, Location, VariableSymbol } from './symbols.ts';
import type { WatchedMemory } from './watched-memory.ts';

/** What all calls of one run share. */
export interface Scene {
  readonly memory: WatchedMemory;
  readonly lists: TouchedLists;
  /** Goes up at each step. */
  clock: number;
}

interface Known {
  readonly value: Value;
  readonly reading: Reading;
  clock: number;
}

function isShown(shape: Shape): boolean {
  const isEmpty = 'fields' in shape && shape.fields.length === 0;
  return shape.kind === 'reference' ? isShown(shape.target()) : shape.kind !== 'hidden' && !isEmpty;
}

export class Variables {
  /** The Wasm locals that hold addresses, by their indexes. */
  readonly #locals: number[] = [];
  #known: Map<VariableSymbol, Known> | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly owner?: FunctionSymbol,
  ) {}

  /** A variable-length array gets a local of its own when it is made. */
  setLocal(local: number, address: number): void {
    this.#locals[local] = address;
    for (const variable of this.owner?.variables ?? []) {
      const { location } = variable;
      if (location.local === local && location.moves.length === 0) {
        this.unset(variable);
      }
    }
  }

  /** Marks a local variable as never set, since what its memory holds is left over. */
  unset(variable: VariableSymbol): void {
    const { location, scope } = variable;
    const isOnStack = location.local !== undefined && !location.moves.includes('follow');
    const address = isOnStack && scope ? this.#addressOf(location) : undefined;
    if (address !== undefined) {
      this.scene.memory.unset(address, this.#shapeOf(variable).size);
      this.#known?.delete(variable);
    }
  }

  *read(variables: readonly VariableSymbol[]): Generator<Seen> {
    for (const variable of variables) {
      const value = this.#valueOf(variable);
      if (value === undefined) {
        continue;
      }
      if (variable.name === 'this' && this.owner?.isLambda) {
        const captured = isGroup(value) && value.kind === 'record' ? itemsByKey(value) : [];
        yield* Array.from(captured, ([name, each]) => ({ name, value: each }));
      } else {
        yield { name: variable.name, value, id: variable };
      }
    }
  }

  #valueOf(variable: VariableSymbol): Value | undefined {
    const { memory, lists, clock } = this.scene;
    this.#known ??= new Map();
    const known = this.#known.get(variable);
    const isUntouched = (range: [number, number]): boolean => memory.storesIn(range)?.length === 0;
    if (known?.clock === clock - 1 && known.reading.ranges.every(isUntouched)) {
      known.clock = clock;
      return known.value;
    }

    const address = this.#addressOf(variable.location);
    const shape = this.#shapeOf(variable);
    if (address === undefined || !isShown(shape)) {
      return undefined;
    }
    const reading = new Reading(memory, lists);
    const value = reading.valueAt(address, shape);
    this.#known.set(variable, { value, reading, clock });
    return value;
  }

  #shapeOf({ type }: VariableSymbol): Shape {
    const lengthIn = (variable: Entry): number => {
      const location = this.owner?.locations.get(variable);
      const address = location && this.#addressOf(location);
      return address === undefined ? 0 : this.scene.memory.word(address);
    };
    return shapeOf(type, lengthIn);
  }

  /** Undefined while the variable has no memory. */
  #addressOf({ local, moves }: Location): number | undefined {
    const { memory } = this.scene;
    let address = local === undefined ? 0 : this.#locals[local];
    for (const move of moves) {
      if (address === undefined || address >= memory.bytes.length - 8) {
        return undefined;
      }
      address = move === 'follow' ? memory.word(address) : address + move;
    }
    return address;
  }
}
