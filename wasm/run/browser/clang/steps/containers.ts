// Where libc++ 19 keeps the items of its containers, on wasm64. tests/run/steps-clang.test.ts
// fails if that changes.
import { aligned, type Layout, type Shape } from './shapes.ts';

/** Reads a pointer or a size. */
type Word = (address: number) => number;

const SHORT_STRING = { sizeAt: 23, isLong: 0x80 };
const DEQUE = { blockBytes: 4096, fewestItems: 16 };
const TREE_NODE = { left: 0, right: 8, item: 25 };
/** No balanced tree is deeper, so this one is damaged, or in the middle of a change. */
const MOST_TREE_DEPTH = 64;

export interface Items {
  readonly size: number;
  /** The address of each, in order. */
  addresses(): Iterable<number>;
}

export function stringAt(address: number, word: Word, bytes: Uint8Array): [number, number] {
  const last = bytes[address + SHORT_STRING.sizeAt] ?? 0;
  return last & SHORT_STRING.isLong ? [word(address), word(address + 8)] : [address, last];
}

/** The start and the end of its items. */
export function vectorAt(address: number, word: Word): [number, number] {
  return [word(address), word(address + 8)];
}

function dequeAt(address: number, item: Shape, word: Word): Items {
  const blocks = word(address + 8);
  const start = word(address + 32);
  const size = word(address + 40);
  const perBlock = Math.max(DEQUE.fewestItems, Math.floor(DEQUE.blockBytes / item.size));
  return {
    size,
    *addresses() {
      for (let place = start; place < start + size; place++) {
        yield word(blocks + 8 * Math.floor(place / perBlock)) + (place % perBlock) * item.size;
      }
    },
  };
}

function chainOf(first: number, size: number, next: number, item: Shape, word: Word): Items {
  return {
    size,
    *addresses() {
      for (let node = first, left = size; left > 0; node = word(node + next), left--) {
        yield node + aligned(16, item);
      }
    },
  };
}

function treeAt(address: number, item: Shape, word: Word): Items {
  function* inOrder(node: number, depth: number): Generator<number> {
    if (depth > MOST_TREE_DEPTH) {
      throw new RangeError('The tree has a cycle.');
    }
    if (node !== 0) {
      yield* inOrder(word(node + TREE_NODE.left), depth + 1);
      yield node + aligned(TREE_NODE.item, item);
      yield* inOrder(word(node + TREE_NODE.right), depth + 1);
    }
  }
  return { size: word(address + 16), addresses: () => inOrder(word(address + 8), 0) };
}

/** For the containers whose items do not lie in a row. */
export function scatteredAt(address: number, layout: Layout, item: Shape, word: Word): Items {
  switch (layout) {
    case 'deque':
      return dequeAt(address, item, word);
    case 'list':
      return chainOf(word(address + 8), word(address + 16), 8, item, word);
    case 'hash table':
      return chainOf(word(address + 16), word(address + 24), 0, item, word);
    default:
      return treeAt(address, item, word);
  }
}
