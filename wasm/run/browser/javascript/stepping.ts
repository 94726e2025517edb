// Adds to a program the calls to node/steps.ts, by which its run is recorded. Each call hands over
// a function that reads the variables, since nothing else can see into a scope:
//
//   let b = a + 1;
//   $host.steps.at($call, 7, ($n) => $n === 0 ? a : $n === 1 ? b : 0); let b = a + 1;
import type {
  AnyNode,
  AwaitExpression,
  BlockStatement,
  ForInStatement,
  ForOfStatement,
  Function as FunctionNode,
  Node,
  Program,
  YieldExpression,
} from 'acorn';
import { ancestor } from 'acorn-walk';
import MagicString from 'magic-string';
import type { FunctionHead } from '../../../judge/steps/recording.ts';
import { wrap } from './instrument.ts';
import type { Site, StepPlan, VariableName } from './job.ts';
import { parseProgram } from './parse.ts';
import { isFunction, lineOf, namesIn, Scopes } from './scopes.ts';

/** These do nothing themselves, or take their steps at their conditions. */
const NO_STEP = /^((Block|Empty|Try|While|DoWhile)Statement|(Function|Import)Declaration)$/;
const LIST_OF_STATEMENTS = /^(Program|BlockStatement|StaticBlock|SwitchStatement|SwitchCase)$/;
const CALLS_AT_ONCE =
  /^(map|flatMap|filter|forEach|from|some|every|sort|toSorted|(reduce|find|replace)\w*)$/;

function readerOf(variables: readonly VariableName[]): string {
  return `($n) => ${variables.map(({ name }, index) => `$n === ${index} ? ${name} : `).join('')}0`;
}

/** A short callback, as in `map((x) => x + 1)`, is part of the step that passes it. */
function hasSteps(ancestors: readonly AnyNode[]): boolean {
  const index = ancestors.findLastIndex(isFunction);
  const call = ancestors[index - 1];
  const callee = call?.type === 'CallExpression' ? call.callee : undefined;
  const [method = ''] = callee?.type === 'MemberExpression' ? namesIn(callee.property) : [];
  return !(
    (ancestors[index] as FunctionNode | undefined)?.expression && CALLS_AT_ONCE.test(method)
  );
}

/** Whether a `finally` of the same function runs after this. */
function isBeforeFinally(ancestors: readonly AnyNode[]): boolean {
  const inFunction = ancestors.slice(ancestors.findLastIndex(isFunction) + 1, -1);
  return inFunction.some((each) => each.type === 'TryStatement' && each.finalizer);
}

function nameOf(node: FunctionNode, parent: AnyNode | undefined): string {
  const holder = parent?.type === 'VariableDeclarator' ? parent.id : undefined;
  const key = parent !== undefined && 'key' in parent ? parent.key : undefined;
  return namesIn(node.id ?? holder ?? key)[0] ?? 'function';
}

/** Where the part of a statement ends that runs before any statement inside it. */
function endOfHead(node: AnyNode): number {
  if (node.type === 'IfStatement' || node.type === 'SwitchStatement') {
    return node.start;
  }
  return 'body' in node && !Array.isArray(node.body) ? (node.body?.start ?? node.end) : node.end;
}

class Stepper {
  readonly text: MagicString;
  readonly sites: Site[] = [];
  readonly heads: FunctionHead[] = [];
  readonly scopes: Scopes;

  constructor(tree: Program, source: string) {
    this.text = new MagicString(source);
    this.scopes = new Scopes(tree, source);
    const atTest = (node: { test: Node }, _state: unknown, ancestors: AnyNode[]): void =>
      this.#before(node.test, 'at', ancestors);

    ancestor(tree, {
      Statement: (node, _state, ancestors) => this.#statement(node, ancestors),
      WhileStatement: atTest,
      DoWhileStatement: atTest,
      ForStatement: ({ test, update }, _state, ancestors) => {
        this.#before(update, 'at', ancestors);
        // The test goes on with the step of the start or the update, whose variables it shows.
        this.#before(test, update ? 'see' : 'at', ancestors);
      },
      ForOfStatement: (node, _state, ancestors) => this.#rounds(node, ancestors),
      ForInStatement: (node, _state, ancestors) => this.#rounds(node, ancestors),
      ReturnStatement: (node, _state, ancestors) => {
        const leave = `$host.steps.${isBeforeFinally(ancestors) ? 'leaveLater' : 'leave'}`;
        return node.argument
          ? wrap(this.text, node.argument, `${leave}($call, (`, '))')
          : wrap(this.text, node, `{${leave}($call);`, '}');
      },
      TryStatement: (node, _state, ancestors) => {
        if (node.finalizer && !isBeforeFinally(ancestors)) {
          wrap(this.text, node, 'try {', '} finally {$host.steps.leaveIfDue($call)}');
        }
      },
      AwaitExpression: (node, _state, ancestors) => this.#suspension(node, ancestors),
      YieldExpression: (node, _state, ancestors) => this.#suspension(node, ancestors),
      Function: (node, _state, ancestors) => this.#function(node, ancestors),
    });

    this.heads.push({ name: '', line: 1, parameters: [] });
    const start = `$host.steps.start(${this.heads.length - 1}, ${readerOf(this.scopes.globals)})`;
    this.#enclose(tree, start);
  }

  /** The arguments that name a new site. */
  #siteAt(line: number, ancestors: readonly Node[], end: number): string {
    const variables = this.scopes.seenFrom(ancestors, end);
    return `${this.sites.push({ line, variables }) - 1}, ${readerOf(variables)}`;
  }

  #statement(node: AnyNode, ancestors: readonly AnyNode[]): void {
    const parent = ancestors.at(-2)?.type ?? '';
    const isInner = /^(Labeled|Export)/.test(parent);
    if (NO_STEP.test(node.type) || isInner || 'directive' in node) {
      return;
    }
    const site = this.#siteAt(lineOf(node), ancestors.slice(0, -1), endOfHead(node));
    const [open, close] = LIST_OF_STATEMENTS.test(parent) ? [';', ''] : ['{', '}'];
    wrap(this.text, node, `${open}$host.steps.at($call, ${site});`, close);
  }

  #before(part: Node | null | undefined, call: 'at' | 'see', ancestors: readonly Node[]): void {
    if (part) {
      const site = this.#siteAt(lineOf(part), ancestors, part.end);
      wrap(this.text, part, `($host.steps.${call}($call, ${site}), `, ')');
    }
  }

  #rounds(loop: ForOfStatement | ForInStatement, ancestors: readonly Node[]): void {
    const site = this.#siteAt(lineOf(loop), ancestors, loop.body.start);
    const waits = 'await' in loop && loop.await;
    const end = waits ? ';$host.steps.suspend($call);}' : '}';
    wrap(this.text, loop.body, `{$host.steps.at($call, ${site});`, end);
    if (waits) {
      wrap(this.text, loop.right, '$host.steps.suspend($call, ', ')');
    }
  }

  #suspension(node: AwaitExpression | YieldExpression, ancestors: readonly AnyNode[]): void {
    if (node.argument && hasSteps(ancestors)) {
      wrap(this.text, node.argument, '$host.steps.suspend($call, ', ')');
      wrap(this.text, node, '$host.steps.resume($call, ', ')');
    }
  }

  #function(node: FunctionNode, ancestors: readonly AnyNode[]): void {
    if (!hasSteps(ancestors)) {
      return;
    }
    const { body, params } = node;
    const name = nameOf(node, ancestors.at(-2));
    const head =
      this.heads.push({ name, line: lineOf(node), parameters: params.flatMap(namesIn) }) - 1;
    const enter = `$host.steps.enter(${head}, ${this.#siteAt(lineOf(node), ancestors, body.start)})`;
    if (body.type === 'BlockStatement') {
      this.#enclose(body, enter);
    } else {
      const step = `$host.steps.at($call, ${this.#siteAt(lineOf(body), ancestors, body.end)})`;
      wrap(
        this.text,
        body,
        `{const $call = ${enter}; ${step}; return $host.steps.leave($call, `,
        ')}',
      );
    }
  }

  /** "use strict" must stay first. */
  #enclose({ body }: BlockStatement | Program, enter: string): void {
    const first = body.find((statement) => !('directive' in statement));
    const last = body.at(-1);
    if (first !== undefined && last !== undefined) {
      this.text.prependRight(first.start, `;const $call = ${enter};`);
      this.text.appendLeft(last.end, ';$host.steps.leave($call);');
    }
  }
}

/** Every line keeps its number. */
export function withSteps(source: string): { source: string; plan: StepPlan } {
  const { text, sites, heads, scopes } = new Stepper(parseProgram(source), source);
  return { source: text.toString(), plan: { sites, heads, globals: scopes.globals } };
}
