// Turns a program into what QuickJS runs. Every line keeps its number.
import { type Function as FunctionNode, type Node, type Program, parse } from 'acorn';
import { ancestor } from 'acorn-walk';
import type { SourceFault } from '../../../judge/runner.ts';

export interface Prepared {
  readonly code: string;
  readonly type: 'module' | 'global';
}

/** Gives the text to put at each offset. */
function insertionsFor(tree: Program): [number, string][] {
  const openings: [number, string][] = [];
  const closings: [number, string][] = [];

  function mark({ start, end }: Node): void {
    openings.unshift([start, '{$host.mark();']);
    closings.push([end, '}']);
  }

  // QuickJS notes where it is only at some operations, and a bare loop may have none of them.
  // Stopped as it jumps back, it names the operation before the loop, so a mark goes there too.
  function markLoop(loop: Node & { body: Node }, _state: unknown, ancestors: Node[]): void {
    mark(loop.body);
    // A label must stay next to its loop.
    const outside = ancestors.findLastIndex(
      (node) => node !== loop && node.type !== 'LabeledStatement',
    );
    mark(ancestors[outside + 1] ?? loop);
  }

  // QuickJS does not tell of a rejected promise that nothing handles, so rejections.ts keeps track.
  function watchAsync({ async, body, expression }: FunctionNode): void {
    if (async && !expression) {
      openings.unshift([body.start, '{try']);
      closings.push([body.end, 'catch(error){throw $host.rejected(error)}}']);
    }
  }

  ancestor(tree, {
    WhileStatement: markLoop,
    DoWhileStatement: markLoop,
    ForStatement: markLoop,
    ForOfStatement: markLoop,
    Function: watchAsync,
    CatchClause: ({ body }) => openings.unshift([body.start + 1, '$host.handled();']),
  });
  return [...closings, ...openings].sort(([first], [second]) => first - second);
}

/** Throws a SyntaxError if the source is not JavaScript. */
export function prepare(source: string): Prepared {
  const text = source.replace(/^#!/, '//');
  const isModule = /^\s*(import[\s{*]|export\s)/m.test(text);
  const tree = parse(text, { ecmaVersion: 'latest', sourceType: isModule ? 'module' : 'commonjs' });

  let code = '';
  let copied = 0;
  for (const [offset, insertion] of insertionsFor(tree)) {
    code += text.slice(copied, offset) + insertion;
    copied = offset;
  }
  code += text.slice(copied);

  // As in Node, a program without `import` is the body of a function.
  return isModule
    ? { code, type: 'module' }
    : { code: `(function () {${code}\n})()`, type: 'global' };
}

export function explainSyntaxError(error: SyntaxError, source: string): SourceFault {
  const { pos, loc } = error as SyntaxError & { pos: number; loc: { line: number } };
  const text = source.trimEnd();
  if (pos >= text.length) {
    const message = 'the program ends too soon. Look for a bracket that is not closed';
    return { line: text.split('\n').length, message };
  }
  const [token] = /^(\w+|.)/s.exec(text.slice(pos)) ?? [];
  const said = error.message.replace(/ \(\d+:\d+\)$/, '');
  const message = said === 'Unexpected token' ? `"${token}" was not expected here` : said;
  return { line: loc.line, message: `SyntaxError: ${message}` };
}
