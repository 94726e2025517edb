// Which variables a program declares, and which of them can be seen from a place in it.
import type { AnyNode, Function as FunctionNode, Node, Program, VariableDeclarator } from 'acorn';
import { ancestor, fullAncestor } from 'acorn-walk';
import type { VariableName } from './job.ts';

interface Declared extends VariableName {
  readonly start: number;
}

const HAS_SCOPE = /^(Program|BlockStatement|StaticBlock|SwitchStatement|For\w*Statement)$/;
const IS_MODULE = /^\(*(await )?(require|import)\([^()]*\)+(\.\w+)*$/;

export function lineOf(node: Node): number {
  return node.loc?.start.line ?? 0;
}

export function isFunction(node: Node): node is FunctionNode {
  return node.type.includes('Function');
}

export function namesIn(pattern: AnyNode | null | undefined): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((each) => namesIn('value' in each ? each.value : each));
    default:
      return [];
  }
}

export class Scopes {
  readonly #declared = new Map<Node | undefined, Declared[]>();
  /** By function, the names that it or a function inside it uses. */
  readonly #used = new Map<Node, Set<string>>();
  /** By name, the lines whose steps may assign to it. */
  readonly #setOn = new Map<string, number[]>();

  constructor(
    private readonly tree: Program,
    private readonly source: string,
  ) {
    const noteTarget = (target: AnyNode, ancestors: readonly Node[]): void => {
      const statement = ancestors.findLastIndex(({ type }) => /Statement|Declaration/.test(type));
      const lines = ancestors.slice(statement).map(lineOf);
      for (const name of namesIn(target)) {
        this.#setOn.set(name, [...(this.#setOn.get(name) ?? []), ...lines]);
      }
    };
    const noteLeft = ({ left }: { left: AnyNode }, _state: unknown, ancestors: Node[]): void =>
      noteTarget(left, ancestors);
    ancestor(tree, {
      AssignmentExpression: noteLeft,
      ForOfStatement: noteLeft,
      ForInStatement: noteLeft,
      UpdateExpression: ({ argument }, _state, ancestors) => noteTarget(argument, ancestors),
    });
    ancestor(tree, {
      VariableDeclarator: (node, _state, ancestors) => this.#noteDeclarator(node, ancestors),
      Function: (node) => this.#declare(node, node.params.flatMap(namesIn), node),
      CatchClause: (node) => this.#declare(node, namesIn(node.param), node),
    });
    fullAncestor(tree, (node, _state, ancestors) => {
      const name = node.type === 'ThisExpression' ? 'this' : namesIn(node as AnyNode)[0];
      for (const owner of name === undefined ? [] : ancestors.filter(isFunction)) {
        this.#used.set(owner, (this.#used.get(owner) ?? new Set<string>()).add(name as string));
      }
    });

    // Outside strict mode, an assignment to an unknown name makes a global variable.
    const known = new Set([...this.#declared.values()].flat().map(({ name }) => name));
    const unknown = [...this.#setOn.keys()].filter((name) => !known.has(name));
    this.#declare(tree, unknown, tree);
  }

  get globals(): VariableName[] {
    return this.#declared.get(this.tree) ?? [];
  }

  /** The local variables that are declared before `end`. Of an outer function's, those in use. */
  seenFrom(ancestors: readonly Node[], end: number): VariableName[] {
    const own = ancestors.findLastIndex(isFunction);
    const used = this.#used.get(ancestors[own] as Node);
    const seen = ancestors.flatMap((scope, index) =>
      (scope === this.tree ? [] : (this.#declared.get(scope) ?? [])).filter(({ name, start }) =>
        index >= own ? start < end : used?.has(name),
      ),
    );
    const self = used?.has('this') ? [{ name: 'this', id: 'this', line: 0 }] : [];
    const innermost = new Map(seen.map((each) => [each.name, each]));
    return [
      ...self,
      ...seen.map((each) => ({ ...each, isHidden: innermost.get(each.name) !== each })),
    ];
  }

  #noteDeclarator(node: VariableDeclarator, ancestors: readonly AnyNode[]): void {
    const [outer, declaration] = ancestors.slice(-3);
    const isVar = declaration?.type === 'VariableDeclaration' && declaration.kind === 'var';
    const scope = ancestors.findLast((each) =>
      isVar ? isFunction(each) : HAS_SCOPE.test(each.type),
    );
    const isLoopVariable = outer !== undefined && 'left' in outer && outer.left === declaration;
    if (!IS_MODULE.test(this.source.slice(node.init?.start ?? node.end, node.end))) {
      this.#declare(scope ?? this.tree, namesIn(node.id), node, !node.init && !isLoopVariable);
    }
  }

  #declare(scope: Node, names: readonly string[], node: Node, startsUnset = false): void {
    const known = this.#declared.get(scope) ?? [];
    const fresh = names.filter((name) => !known.some((each) => each.name === name));
    const declared = fresh.map((name) => ({
      name,
      id: `${name} ${node.start}`,
      start: node.start,
      line: lineOf(node),
      setOn: startsUnset ? (this.#setOn.get(name) ?? []) : undefined,
    }));
    this.#declared.set(scope, [...known, ...declared]);
  }
}
