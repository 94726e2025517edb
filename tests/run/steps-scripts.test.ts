// Recording Python and JavaScript.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { textOf } from '../../wasm/judge/steps/value.ts';
import { load } from '../../wasm/run/browser/python/runtime.ts';
import { pythonFiles } from '../../wasm/toolchain/runtimes.ts';
import { recorded } from './stepping.ts';
import { loadJavaScript } from './web-worker.ts';

const runtimes = { python: await load(await pythonFiles()), javascript: await loadJavaScript() };
const python = (source, options) => recorded(runtimes.python, 'python', source, options);
const javascript = (source, options) =>
  recorded(runtimes.javascript, 'javascript', source, options);

const itemAt = (list, index) => list.items[list.keys.indexOf(`${index}`)];

function programsIn(file, separator) {
  const text = readFileSync(new URL(file, import.meta.url), 'utf8');
  return text
    .split(separator)
    .slice(1)
    .map((each) => each.split(/\n(.*)/s, 2));
}

describe('Python', () => {
  test('a step is a line, with what it read, set and printed', async () => {
    const source = `def twice(x):
    return 2 * x
n = int(input())
total = 0
for i in range(n):
    total += twice(i)
    print(total)
if n < 0:
    print("never")`;
    const run = await python(source, { input: '2\nrest\n', expected: '0\n3\n' });
    expect(run.lines).toEqual([1, 3, 4, 5, 6, 1, 2, 6, 7, 5, 6, 1, 2, 6, 7, 5, 8]);
    expect([run.history('total'), run.returned]).toEqual([
      ['0', '2'],
      ['0', '2'],
    ]);
    expect([run.reads, run.prints]).toEqual([
      [[3, 2]],
      [
        [7, '0\n'],
        [7, '2\n'],
      ],
    ]);
    expect(run.opening).toEqual({ step: 15, reason: 'wrong output' });
    expect(run.recording.linesNotRun).toEqual([9]);
  });

  test('the usual types are shown, and no method of the program is called', async () => {
    const values = [
      ['[1, 2.5, None, True]', '[1, 2.5, None, True]'],
      ['("a", b"b")', `("a", b'b')`],
      ['{(1, 2): {3}}', '{(1, 2): {3}}'],
      ['deque([1])', '[1]'],
      ['Counter("aa")', '{"a": 2}'],
      ['Point()', '{x: 1}'],
      ['10 ** 5000', '(a number of 16610 bits)'],
    ];
    const start =
      'from collections import *\nclass Point:\n def __init__(self): self.x = 1\n def __repr__(self): print("!")\n';
    const run = await python(start + values.map(([code], n) => `a${n} = ${code}`).join('\n'));
    expect(values.map(([code], n) => [code, textOf(run.last(`a${n}`))])).toEqual(values);
    expect([run.prints, run.difference]).toEqual([[], undefined]);
  });

  test('a change is seen through any name, and at any depth', async () => {
    const run = await python('a = [(1, []), [2]]\nb = a[1]\nb[0] = 3\na[0][1].append(4)\nb.pop()');
    expect(run.history('a')).toEqual([
      '[(1, []), [2]]',
      '[(1, []), [3]]',
      '[(1, [4]), [3]]',
      '[(1, [4]), []]',
    ]);
  });

  test('a huge list keeps the part that was touched', async () => {
    const run = await python('t = [[0] * 500 for _ in range(500)]\nt[300][400] = 6\nt[300][9] = 1');
    expect(run.lines).toEqual([1, 2, 3]);
    expect(itemAt(run.last('t'), 300).keys.slice(8)).toEqual(['9', '400', '499']);
  });

  test.each([
    'import sys\nfor line in sys.stdin:\n  sys.stdout.write(line)',
    'import sys\nfor line in sys.stdin.buffer:\n  sys.stdout.buffer.write(line)',
    'out = open("a.out", "w")\nfor line in open("a.in"):\n  out.write(line)',
    'import os\nfor line in open(0, "rb"):\n  os.write(1, line)',
  ])('reading and printing are told at their lines: %s', async (source) => {
    const run = await python(source, { input: 'a\nbc\n' });
    expect([run.reads, run.prints]).toEqual([
      [
        [2, 2],
        [2, 5],
      ],
      [
        [3, 'a\n'],
        [3, 'bc\n'],
      ],
    ]);
  });

  test("a long list is compared without the program's __eq__", async () => {
    const run = await python(
      'class P:\n def __eq__(p, q): print(q.x)\na = [None] * 50\na[30] = P()',
    );
    expect([textOf(itemAt(run.last('a'), 30)), run.lines]).toEqual(['{}', [1, 3, 4]]);
  });

  test('a yield is no return, and an OrderedDict keeps its order', async () => {
    const run = await python(
      'import collections\ndef keys(): yield "a"\nd = collections.OrderedDict(a=1, b=2)\nd.move_to_end(*keys())',
    );
    expect([run.returned, run.history('d').at(-1)]).toEqual([[], '{"b": 2, "a": 1}']);
  });

  test('an error opens at the line that raised it, where a variable was never set', async () => {
    const run = await python('def f(k):\n  if k: y = 1\n  return y\nf(0)');
    expect([run.opening.reason, run.openingLine, run.last('y')]).toEqual(['stop', 3, null]);
  });

  test.each([
    [998, 'accepted'],
    [999, 'crash'],
  ])('a recursion %i deep ends as it does unrecorded', async (depth, verdict) => {
    const run = await python(`def f(n):\n  return n and f(n - 1)\nf(${depth})`);
    expect([run.verdict, run.difference]).toEqual([verdict, undefined]);
  });

  test('an endless loop keeps its last steps', async () => {
    const run = await python('n = 0\nwhile n != 7: n = (n + 2) % 4', { seconds: 0.2 });
    expect([run.verdict, run.difference]).toEqual(['time-out', undefined]);
    expect(new Set(run.history('n'))).toEqual(new Set(['0', '2']));
  });

  // Some of these take millions of steps, so they are made smaller.
  const programs = programsIn('python-programs.txt', /^#### /m).map(([name, source]) => [
    name,
    source.replace(/\b([1-5])00_?000\b/g, '$1000'),
  ]);

  test.each(programs)('recording changes nothing: %s', async (_name, source) => {
    const run = await python(source, { input: '5\n3 1 4 1 5\nthe quick brown fox\n' });
    expect(run.difference).toBeUndefined();
  });
});

describe('JavaScript', () => {
  test('a step is a line, with what it read, set and printed', async () => {
    const source = `function twice(x) {
      return 2 * x
    }
    const n = Number(require('fs').readFileSync(0, 'utf8'))
    let sum
    sum = 0
    for (let i = 0; i < n; i++) {
      sum += twice(i)
      console.log(sum)
    }
    if (n < 0)
      console.log('never')`;
    const run = await javascript(source, { input: '2\n', expected: '0\n3\n' });
    expect(run.lines).toEqual([4, 5, 6, 7, 8, 1, 2, 8, 9, 7, 8, 1, 2, 8, 9, 7, 11]);
    expect(run.history('sum')).toEqual(['never set', '0', '2']);
    expect([run.history('i'), run.returned]).toEqual([
      ['0', '1', '2'],
      ['0', '2'],
    ]);
    expect([run.reads, run.prints]).toEqual([
      [[4, 2]],
      [
        [9, '0\n'],
        [9, '2\n'],
      ],
    ]);
    expect(run.opening).toEqual({ step: 15, reason: 'wrong output' });
    expect(run.recording.linesNotRun).toEqual([12]);
  });

  test('the usual types are shown, and no getter is called', async () => {
    const values = [
      ["[1, , 'b', 2n, undefined]", '[1, ?, "b", 2n, undefined]'],
      ['new Int32Array(2)', '[0, 0]'],
      ["new Map([['k', new Set([1])]])", '{"k": {1}}'],
      ['{ x: null, get y() { console.log(1) } }', '{x: null, y: undefined}'],
    ];
    const run = await javascript(values.map(([code], n) => `a${n} = ${code}`).join('\n'));
    expect(values.map(([code], n) => [code, textOf(run.last(`a${n}`))])).toEqual(values);
    expect(run.prints).toEqual([]);
  });

  test('a huge array keeps the part that was touched', async () => {
    const run = await javascript(
      'const t = Array.from({ length: 500 }, () => Array(500).fill(0));\nt[300][400] = 6',
    );
    expect(itemAt(itemAt(run.last('t'), 300), 400)).toBe('6');
  });

  test.each([
    "lines.on('line', (line) => {\nconsole.log(line) })",
    "lines.on('line', (line) =>\nconsole.log(line))",
    '(async () => { for await (const line of lines)\nconsole.log(line) })()',
  ])('readline gives its lines one by one: %s', async (use) => {
    const start = "const lines = require('readline').createInterface(process.stdin);";
    const run = await javascript(start + use, { input: 'a\nbc\n' });
    expect([run.reads, run.prints]).toEqual([
      [
        [1, 2],
        [1, 5],
      ],
      [
        [2, 'a\n'],
        [2, 'bc\n'],
      ],
    ]);
  });

  test('a variable that was given undefined has been set, and a hidden one keeps its value', async () => {
    const run = await javascript(
      '{ let a, y = 5;\na = [][0];\nfor (let y = 0; y < 1; y++)\na = y;\na = y; }',
    );
    expect(run.history('a')).toEqual(['never set', 'undefined', '0', '5']);
    expect(run.history('y')).toEqual(['5', '0', '1']);
  });

  test('a call returns after its finally', async () => {
    const run = await javascript(
      'function f() {\ntry { return 1 }\nfinally { console.log(2) }\n}\nconsole.log(f())',
    );
    expect([run.returned, run.prints]).toEqual([
      ['1'],
      [
        [3, '2\n'],
        [5, '1\n'],
      ],
    ]);
  });

  test('an error opens at the line that threw it', async () => {
    const run = await javascript('const f = (a) => {\n return a.b.c;\n};\nf({});');
    expect([run.opening.reason, run.openingLine]).toEqual(['stop', 2]);
  });

  test('a deep recursion is recorded', async () => {
    const run = await javascript(
      'function f(n) {\n return n && f(n - 1);\n}\nconsole.log(f(7000));',
    );
    expect([run.verdict, run.difference, run.openingLine]).toEqual(['accepted', undefined, 4]);
  });

  test('an endless loop keeps its last steps', async () => {
    const run = await javascript('let n = 0;\nwhile (n !== 7)\n n = (n + 2) % 4;', {
      seconds: 0.2,
    });
    expect([run.verdict, run.difference]).toEqual(['time-out', undefined]);
    expect(new Set(run.history('n'))).toEqual(new Set(['0', '2']));
  });

  test.each(programsIn('javascript-programs.txt', /^=== /m))(
    'recording changes nothing: %s',
    async (_name, source) => {
      const run = await javascript(source, { input: '1 2\n3\n4 5 6\n' });
      expect(run.difference).toBeUndefined();
    },
  );
});
