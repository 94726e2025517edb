// Adds to a program the calls to node/checks.ts, which watch its time and its memory.
// A worker cannot be asked from outside where it is, or how much it holds.
import type {
  AnyNode,
  BlockStatement,
  CallExpression,
  Function as FunctionNode,
  Node,
  Program,
} from 'acorn';
import { ancestor } from 'acorn-walk';
import type MagicString from 'magic-string';
import { FUEL } from './job.ts';

/** The loops of each function have their own fuel, since a local variable is much the quickest. */
const OWN_FUEL = `let $fuel = ${FUEL};`;
/** A pass through a loop uses one unit of fuel, or this much if it calls what may be slow. */
const FUEL_FOR_CALLS = 16;

const MAKES_ARRAY =
  /^((\w+\d(Clamped)?)?Array|\.(slice|concat|map|split|from|alloc\w*|toSorted|toReversed))$/;
const MAKES_STRING = /^\.(repeat|join|padStart|padEnd|toUpperCase|toLowerCase)$/;
const ADDS_ITEM = /^\.(push|unshift|set|add)$/;
const LITERAL = /^(Array|Object)Expression$/;
/** Such as `queue` or `this.items`. */
const PLAIN_NAME = /^[\w$]+(\.#?[\w$]+)*$/;

/** Inner nodes must be wrapped first, which is the order of a walk. */
export function wrap(text: MagicString, node: Node, before: string, after: string): void {
  // The space keeps the new text apart from a keyword, as in `return[]`.
  text.prependRight(node.start, ` ${before}`).appendLeft(node.end, after);
}

/** Wrapping a part of `a?.b.c()` would cut the chain. */
export function isInChain(ancestors: readonly Node[]): boolean {
  return ancestors.some(({ type }) => type === 'ChainExpression');
}

/** Gives "f" for `f`, and ".f" for `a.f`. */
function nameOf(node: AnyNode): string {
  if (node.type === 'MemberExpression' && !node.computed) {
    return `.${nameOf(node.property)}`;
  }
  return node.type === 'Identifier' ? node.name : '';
}

/** Such a call is known by its name, which must therefore stay in place. */
export function takesMemory({ callee }: CallExpression): boolean {
  const name = nameOf(callee);
  return name === '.fill' || name === '.push' || MAKES_ARRAY.test(name) || MAKES_STRING.test(name);
}

/** Every node that has a call somewhere inside it. Those of Math are quick, and call nothing. */
export function nodesThatCall(tree: Program): Set<Node> {
  const nodes = new Set<Node>();
  function note({ callee }: { callee: AnyNode }, _state: unknown, ancestors: Node[]): void {
    if (callee.type !== 'MemberExpression' || nameOf(callee.object) !== 'Math') {
      for (const node of ancestors) {
        nodes.add(node);
      }
    }
  }
  ancestor(tree, { CallExpression: note, NewExpression: note });
  return nodes;
}

export function addChecks(tree: Program, text: MagicString): void {
  const calling = nodesThatCall(tree);
  const looping = new Set<Node | undefined>();
  let emptyArrays = 0;
  const lineOf = (node: Node): number | undefined => node.loc?.start.line;

  /** "use strict" must stay first. */
  function beginWith({ body }: BlockStatement | Program, statements: string): void {
    const first = body.find((statement) => !('directive' in statement));
    if (first !== undefined) {
      text.prependLeft(first.start, `;${statements};`);
    }
  }

  function checkLoop(loop: Node & { body: Node }, _state: unknown, ancestors: Node[]): void {
    looping.add(ancestors.findLast(({ type }) => type.includes('Function')));
    const fuel = calling.has(loop) ? FUEL_FOR_CALLS : 1;
    const check = `if (($fuel -= ${fuel}) < 0) $fuel = $host.inLoop(${lineOf(loop)});`;
    wrap(text, loop.body, `{${check}`, '}');
  }

  function checkFunction(node: FunctionNode): void {
    const { body } = node;
    // Only a function that calls can be part of a recursion.
    const check = calling.has(body)
      ? `($callFuel -= ${FUEL_FOR_CALLS}) < 0 && ($callFuel = $host.inFunction(${lineOf(node)}))`
      : '';
    if (body.type === 'BlockStatement') {
      beginWith(body, looping.has(node) ? OWN_FUEL + check : check);
    } else if (check !== '') {
      wrap(text, body, `(${check}, `, ')');
    }
  }

  /** The collection is named again, and not wrapped, so that an error still quotes its name. */
  function checkGrowth(addition: Node, member: AnyNode): void {
    if (member.type === 'MemberExpression' && member.object.type !== 'Super') {
      const collection = text.original.slice(member.object.start, member.object.end);
      if (PLAIN_NAME.test(collection)) {
        wrap(text, addition, '$host.added(', `, ${collection})`);
      }
    }
  }

  function checkCall(
    call: Node & Pick<CallExpression, 'callee' | 'arguments'>,
    _state: unknown,
    ancestors: Node[],
  ): void {
    const { callee } = call;
    const name = nameOf(callee);
    if (isInChain(ancestors)) {
      return;
    }

    // These two can take all memory before they return.
    const [first] = call.arguments;
    if (name === '.fill' && callee.type === 'MemberExpression' && callee.object.type !== 'Super') {
      wrap(text, callee.object, '$host.toFill(', ')');
    } else if (name === '.from' && first?.type === 'ObjectExpression') {
      wrap(text, first, '$host.toFill(', ')');
    }

    if (name === '.push' && LITERAL.test(first?.type ?? '')) {
      wrap(text, call, '$host.pushedObject(', ')');
    } else if (MAKES_ARRAY.test(name)) {
      wrap(text, call, '$host.madeArray(', ')');
    } else if (MAKES_STRING.test(name)) {
      wrap(text, call, '$host.madeString(', ')');
    }
    if (ADDS_ITEM.test(name)) {
      checkGrowth(call, callee);
    }
  }

  ancestor(tree, {
    Program: (program) => beginWith(program, OWN_FUEL),
    WhileStatement: checkLoop,
    DoWhileStatement: checkLoop,
    ForStatement: checkLoop,
    ForOfStatement: checkLoop,
    ForInStatement: checkLoop,
    Function: checkFunction,
    CallExpression: checkCall,
    NewExpression: checkCall,
    ArrayExpression(node) {
      if (node.elements.length === 0) {
        wrap(text, node, `$host.madeEmpty(${emptyArrays++}, `, ')');
      } else if (node.elements.some((element) => element?.type === 'SpreadElement')) {
        wrap(text, node, '$host.madeArray(', ')');
      }
    },
    AssignmentExpression(node) {
      const { left, right } = node;
      // Filling a table with numbers is the commonest hot loop, and is left alone.
      const isNew = LITERAL.test(right.type) || calling.has(right);
      if (isNew && left.type === 'MemberExpression' && left.computed) {
        checkGrowth(node, left);
      }
    },
    ThrowStatement(node) {
      wrap(text, node.argument, `$host.thrown(${lineOf(node)}, (`, '))');
    },
    CatchClause({ param, body }) {
      if (!param) {
        wrap(text, body, '($error) {$host.caught($error);', '}');
      } else if (param.type === 'Identifier') {
        wrap(text, body, `{$host.caught(${param.name});`, '}');
      }
    },
  });
}
