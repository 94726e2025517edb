// Reads a program as CommonJS or as an ES module, and makes either the body of a function.
import { type AnyNode, type ImportDeclaration, type Program, parse } from 'acorn';
import { simple } from 'acorn-walk';
import type MagicString from 'magic-string';
import type { SourceFault } from '../../../judge/runner.ts';

type ParseError = SyntaxError & { pos: number; loc: { line: number } };

function parseAs(source: string, sourceType: 'commonjs' | 'module'): Program {
  return parse(source, {
    ecmaVersion: 'latest',
    sourceType,
    locations: true,
    preserveParens: true,
  });
}

/** As in Node, a program is a module if it has syntax that only a module may have. */
export function parseProgram(source: string): Program {
  try {
    return parseAs(source, 'commonjs');
  } catch (asScript) {
    try {
      return parseAs(source, 'module');
    } catch (asModule) {
      // The reading that came further is the one that was meant.
      throw (asModule as ParseError).pos > (asScript as ParseError).pos ? asModule : asScript;
    }
  }
}

export function explainSyntaxError(error: SyntaxError, source: string): SourceFault {
  const { pos, loc } = error as ParseError;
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

function declarationsFor({ source, specifiers }: ImportDeclaration, text: MagicString): string[] {
  const module = `$host.importSync(${source.raw})`;
  return specifiers.map((specifier) => {
    const { name } = specifier.local;
    if (specifier.type === 'ImportSpecifier') {
      const { start, end } = specifier.imported;
      return `const { ${text.original.slice(start, end)}: ${name} } = ${module};`;
    }
    const member = specifier.type === 'ImportDefaultSpecifier' ? '.default' : '';
    return `const ${name} = ${module}${member};`;
  });
}

/** Gives the text of a function. Every line keeps its number. */
export function asFunction(tree: Program, text: MagicString): string {
  function replace(start: number, end: number, replacement: string): void {
    const lineEnds = text.original.slice(start, end).replace(/[^\n]/g, '');
    text.update(start, end, replacement + lineEnds);
  }

  function unexport(node: AnyNode & { declaration?: AnyNode | null }): void {
    const { start, end, declaration } = node;
    const isValue =
      node.type === 'ExportDefaultDeclaration' &&
      !('id' in node.declaration && node.declaration.id);
    replace(start, declaration?.start ?? end, isValue ? 'const $default =' : ';');
  }

  const imports: string[] = [];
  simple(tree, {
    ImportDeclaration(node) {
      imports.push(...declarationsFor(node, text));
      replace(node.start, node.end, ';');
    },
    ImportExpression: ({ start }) => replace(start, start + 'import'.length, '$host.import'),
    MetaProperty: ({ meta, start, end }) =>
      meta.name === 'import' && replace(start, end, '$host.meta'),
    ExportNamedDeclaration: unexport,
    ExportDefaultDeclaration: unexport,
    ExportAllDeclaration: unexport,
  });

  const body = text.toString().replace(/^#!/, '//');
  return tree.sourceType === 'module'
    ? `() => async function () {'use strict';${imports.join('')}${body}\n}.call()`
    : `(exports, require, module, __filename, __dirname) => void function () {${body}\n}.call(exports)`;
}
