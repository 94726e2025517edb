// A worker's stack may hold only half as many calls as Node's. A program that fills it is run again
// with its functions made into generators, whose frames node/deep-stack.ts keeps in an array:
//
//   function f(n) { return g(n); }
//   function f(n) { return enter(88, function* (n) { return result(yield callable(g)(n)); }.call(this, n)) }
import type { AnyNode, CallExpression, Function as FunctionNode, Node, Program } from 'acorn';
import { ancestor, fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { isInChain, nodesThatCall, takesMemory, wrap } from './instrument.ts';
import { DEEP_ENDING } from './job.ts';
import { parseProgram } from './parse.ts';

/** What stepping.ts has added calls nothing of the program's. */
const RECORDER = /^\$host\.steps\.\w+$/;

/** Every node that holds what would mean something else inside a new function. */
function nodesThatCannotMove(tree: Program): Set<Node> {
  const nodes = new Set<Node>();
  function note(_node: Node, _state: unknown, ancestors: Node[]): void {
    for (const node of ancestors) {
      nodes.add(node);
    }
  }
  ancestor(tree, {
    Super: note,
    MetaProperty: note,
    Identifier: (node, ...rest) => node.name === 'arguments' && note(node, ...rest),
  });
  return nodes;
}

/** The generator has these too, since `var n` in a body is the same variable as the parameter. */
function namesOf(parameter: AnyNode): string[] {
  if (parameter.type === 'AssignmentPattern') {
    return namesOf(parameter.left);
  }
  return parameter.type === 'Identifier' ? [parameter.name] : [];
}

/** Parts of a call's frame in Node 20, before the function is optimised. */
const BYTES = { call: 72, parameter: 16, variable: 8, iterator: 72 };

/** About how much of Node's stack a call takes. `for...of` and `[a, b] =` each hold an iterator. */
function frameBytes({ params, body }: FunctionNode): number {
  let variables = 0;
  let loopDepth = 0;
  let unpacks = false;

  fullAncestor(body, (node, _state, ancestors) => {
    if (ancestors.some(({ type }) => type.includes('Function'))) {
      return;
    }
    const loops = ancestors.filter(({ type }) => type === 'ForOfStatement');
    const isDeclared = ancestors.some(
      (each) => each.type === 'VariableDeclarator' && node.end <= each.id.end,
    );
    variables += Number(node.type === 'Identifier' && isDeclared && node.name !== '$call');
    loopDepth = Math.max(loopDepth, loops.length);
    unpacks ||= node.type === 'ArrayPattern';
  });

  return (
    BYTES.call +
    BYTES.parameter * params.length +
    BYTES.variable * variables +
    BYTES.iterator * (loopDepth + Number(unpacks))
  );
}

/** Every line keeps its number. */
export function deepen(source: string): string {
  const tree = parseProgram(source);
  const text = new MagicString(source);
  const calling = nodesThatCall(tree);
  const fixed = nodesThatCannotMove(tree);

  function isDeepened(node: Node | undefined): boolean {
    if (!node?.type.includes('Function')) {
      return false;
    }
    const { async, generator, params, body } = node as FunctionNode;
    const isPlain = !async && !generator && !params.some((parameter) => calling.has(parameter));
    return isPlain && calling.has(body) && !fixed.has(node);
  }

  function deepenFunction(node: FunctionNode): void {
    if (isDeepened(node)) {
      const names = node.params.flatMap(namesOf);
      const start = `{return $host.enter(${frameBytes(node)}, function* (${[...names, '$this']}) `;
      const end = `.call(this, ${names}))${DEEP_ENDING}`;
      if (node.expression) {
        wrap(text, node.body, `${start}{return `, `}${end}`);
      } else {
        wrap(text, node.body, start, end);
      }
    }
  }

  function deepenCall(call: CallExpression, _state: unknown, ancestors: Node[]): void {
    const { callee } = call;
    const owner = ancestors.findLast(({ type }) => /Function|Class/.test(type));
    const isRecorders = RECORDER.test(source.slice(callee.start, callee.end));
    if (!isDeepened(owner) || isRecorders || isInChain(ancestors) || takesMemory(call)) {
      return;
    }

    if (callee.type === 'MemberExpression' && !callee.computed) {
      wrap(text, callee.object, '($this = ', ')');
      wrap(text, callee, '$host.callable(', ', $this)');
    } else if (callee.type === 'Identifier') {
      wrap(text, callee, '$host.callable(', ')');
    } else {
      return;
    }
    // A bare bracket would continue a line before it that has no semicolon.
    wrap(text, call, '$host.result(yield ', ')');
  }

  ancestor(tree, { Function: deepenFunction, CallExpression: deepenCall });
  return text.toString();
}
