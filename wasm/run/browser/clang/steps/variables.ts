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

/** Of the variables whose shapes depend on no length that is known only as the program runs. */
const fixedShapes = new WeakMap<VariableSymbol, Shape>();

function isShown(shape: Shape): boolean {
  const isEmpty = 'fields' in shape && shape.fields.length === 0;
  return shape.kind === 'reference' ? isShown(shape.target()) : shape.kind !== 'hidden' && !isEmpty;
}

/** A struct is left out, since it may rightly be copied with some fields unset. */
function pathTo(offset: number, shape: Shape): string | undefined {
  if (shape.kind === 'array' && offset >= 0 && offset < shape.size) {
    const inner = pathTo(offset % shape.item.size, shape.item);
    return inner === undefined ? undefined : `[${Math.floor(offset / shape.item.size)}]${inner}`;
  }
  return offset === 0 && (shape.kind === 'scalar' || shape.kind === 'pointer') ? '' : undefined;
}

export class Variables {
  /** The Wasm locals that hold addresses, by their indexes. */
  readonly #locals: number[] = [];
  #known: Map<VariableSymbol, Known> | undefined;
  /** A variable-length array that has got its memory, and whose length may yet be stored. */
  #newArray: VariableSymbol | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly owner?: FunctionSymbol,
  ) {}

  /** True once the call has copied its arguments into their variables. */
  get hasArguments(): boolean {
    const { memory } = this.scene;
    return (this.owner?.variables ?? []).every((variable) => {
      const address = variable.unsetBy === 'call' ? this.#addressOf(variable.location) : undefined;
      if (address === undefined) {
        return true;
      }
      const shape = this.#shapeOf(variable);
      return (memory.isSet(address) && memory.isSet(address + shape.size - 1)) || !isShown(shape);
    });
  }

  setLocal(local: number, address: number): void {
    this.#locals[local] = address;
    for (const variable of this.owner?.variables ?? []) {
      if (variable.location.local === local && variable.unsetBy === 'call') {
        this.#unset(variable);
      } else if (variable.location.local === local && variable.unsetBy === 'allocation') {
        this.#unsetNewArray();
        this.#newArray = variable;
      }
    }
  }

  /** The call goes on from one address to another, past the declarations between them. */
  advance(from: number, to: number): void {
    this.#unsetNewArray();
    for (const variable of this.owner?.variables ?? []) {
      const declared = variable.scope?.from ?? 0;
      if (from < declared && declared <= to && variable.unsetBy === 'declaration') {
        this.#unset(variable);
      }
    }
  }

  /** Names the local number, or item of an array of numbers, that starts at an address. */
  nameAt(address: number): string | undefined {
    for (const variable of this.owner?.variables ?? []) {
      const start = variable.unsetBy && this.#addressOf(variable.location);
      const path =
        start === undefined ? undefined : pathTo(address - start, this.#shapeOf(variable));
      if (path !== undefined) {
        return variable.name + path;
      }
    }
    return undefined;
  }

  *read(variables: readonly VariableSymbol[]): Generator<Seen> {
    this.#unsetNewArray();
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

  #unsetNewArray(): void {
    if (this.#newArray !== undefined) {
      this.#unset(this.#newArray);
      this.#newArray = undefined;
    }
  }

  /** What a new variable's memory holds is left over. */
  #unset(variable: VariableSymbol): void {
    const address = this.#addressOf(variable.location);
    if (address !== undefined) {
      this.scene.memory.unset(address, this.#shapeOf(variable).size);
      this.#known?.delete(variable);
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

  #shapeOf(variable: VariableSymbol): Shape {
    return fixedShapes.get(variable) ?? this.#workOutShape(variable);
  }

  #workOutShape(variable: VariableSymbol): Shape {
    let isFixed = true;
    const shape = shapeOf(variable.type, (length: Entry) => {
      isFixed = false;
      const location = this.owner?.locations.get(length);
      const address = location && this.#addressOf(location);
      return address === undefined ? 0 : this.scene.memory.word(address);
    });
    if (shape.kind === 'pointer') {
      // It may point at a variable-length array.
      shape.target();
    }
    // `this` may point at the first of many objects, but means only that one.
    const isThis = variable.name === 'this' && shape.kind === 'pointer';
    const meant: Shape = isThis ? { ...shape, kind: 'reference' } : shape;
    if (isFixed) {
      fixedShapes.set(variable, meant);
    }
    return meant;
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
