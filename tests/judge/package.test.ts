// Opening, saving and verifying problem packages.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { toBytes, toText } from '../../wasm/api/bytes.ts';
import { treeAt } from '../../wasm/cli/file-trees.ts';
import { PACKAGE_LIMITS } from '../../wasm/judge/package/contents.ts';
import { openPackage } from '../../wasm/judge/package/open.ts';
import { packageFiles } from '../../wasm/judge/package/save.ts';
import { describeVerified, verifiedCsv, verify } from '../../wasm/judge/package/verify.ts';
import { EMPTY_PROBLEM, sample, stored } from '../../wasm/judge/problems/description.ts';
import { engine, scratchFolder } from '../api/support.ts';
import { crash, fakeTools, program, sum, TIME_OUT } from './fakes.ts';

const decode = (input) => engine.call('decode', { input });
const link = (target) => ({ target });

function asTrees(files) {
  return Object.entries(files).map(([name, content]) => ({ name, ...stored(content) }));
}

function asZip(files, name = 'sums.kpp') {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    content.target ? [toBytes(content.target), { os: 3, attrs: 0o120777 << 16 }] : toBytes(content),
  ]);
  return asTrees({ [name]: zipSync(Object.fromEntries(entries)) });
}

async function onDisk(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content.target) {
      symlinkSync(content.target, path);
    } else {
      writeFileSync(path, content);
    }
  }
  return [await treeAt(folder)];
}

async function opened(trees) {
  const result = await openPackage(trees, decode);
  expect(result.error).toBeUndefined();
  return result.description;
}

/** With each test's files as text. */
async function inFull(description) {
  const text = async (file) => file && toText(await file.read());
  const tests = description.tests.map(async (each) => ({
    ...each,
    input: await text(each.input),
    answer: await text(each.answer),
  }));
  return { ...description, tests: await Promise.all(tests) };
}

const LEGACY = {
  'problem.yaml':
    '\ufeffvalidation: custom\r\nvalidator_flags: near 1E-6\r\nlimits:\r\n  memory: 256\r\n',
  'problem_statement/problem.sv.tex': '\\problemname{Summor}',
  'problem_statement/problem.en.tex':
    '\\problemname{Sums}\n% A remark\n\\section*{Input}\nAn \\emph{even} $n \\le 9$.',
  'data/sample/1.in': '1\n5\n',
  'data/sample/1.ans': '5\n',
  'data/secret/testdata.yaml': 'output_validator_flags: loose\ninput_validator_flags: most=9',
  'data/secret/easy/testdata.yaml': 'input_validator_flags: most=2',
  'data/secret/easy/2.in': '2\n1 1\n',
  'data/secret/easy/2.ans': '2\n',
  'data/invalid_input/3.in': 'x',
  'input_format_validators/shape.ctd': 'INT(1, 9)',
  'input_format_validators/limits.cc': '#include "tools.h"\nint main() {}',
  'input_format_validators/tools.h': '// Tools',
  'input_format_validators/old.viva': '<n>',
  'input_format_validators/limits.cc.bak': '',
  'output_validators/near/a.cc': 'int near();',
  'output_validators/near/b.cc': 'int main() {}',
  'submissions/accepted/a.py': 'print(5)',
  'submissions/accepted/b.cpp': 'int main() {}',
  'submissions/accepted/c.py': 'print 5',
  'submissions/accepted/notes.txt': '',
  'submissions/wrong_answer/d.kt': '',
};

describe('opening', () => {
  test('a legacy package', async () => {
    const description = await inFull(await opened(asTrees(LEGACY)));
    expect(description).toMatchObject({
      title: 'Sums',
      statement: 'Input\n\nAn even n ≤ 9.',
      isVetted: true,
      mayMindCase: false,
      seconds: undefined,
      timeMultiplier: 5,
      memoryMegabytes: 256,
      flags: ['near', '1E-6', 'loose'],
      tests: [
        { name: 'sample/1', isSample: true, answer: '5\n', flags: ['near', '1E-6'] },
        { name: 'secret/easy/2', flags: undefined, validatorFlags: { 'limits.cc': ['most=2'] } },
      ],
      validators: [
        { name: 'shape.ctd', format: 'INT(1, 9)' },
        { name: 'limits.cc', files: { 'tools.h': toBytes('// Tools') } },
        { name: 'old.viva', reason: expect.stringContaining('not in C') },
      ],
      checker: { name: 'near', source: 'int main() {}', files: { 'a.cc': toBytes('int near();') } },
      references: [{ name: 'accepted/b.cpp' }, { name: 'accepted/a.py' }],
    });
    expect(description.submissions.slice(2)).toMatchObject([
      { expected: 'accepted', program: { reason: 'It is in Python 2.' } },
      { expected: 'wrong answer', program: { name: 'wrong_answer/d.kt' } },
    ]);
  });

  test('a statement loses its TeX', async () => {
    const tex = String.raw`\illustration{0.4}{cat}{\href{https://a.example}{Photo} by Ann}%
See \href{https://a.example}{this}: $1 \leq a_1, \ldots \le 2 \cdot 100\,000$, for \$5.`;
    const files = { 'problem.yaml': '', 'problem_statement/problem.tex': tex };
    expect((await opened(asTrees(files))).statement).toBe(
      'See this: 1 ≤ a_1, … ≤ 2 · 100000, for $5.',
    );
  });

  test('programs share the header that lies beside them', async () => {
    const files = ['a.c', 'b.c', 'tools.h'].map((name) => [`submissions/accepted/${name}`, '//']);
    const { references } = await opened(
      asTrees({ 'problem.yaml': '', ...Object.fromEntries(files) }),
    );
    expect(references[0].files['tools.h']).toEqual(toBytes('//'));
    expect(references[0].files['tools.h']).toBe(references[1].files['tools.h']);
  });

  test('a package of 2025-09', async () => {
    const description = await opened(
      asTrees({
        'problem.yaml':
          'problem_format_version: 2025-09\nname: {de: Summen, en: Sums}\nlimits: {time_limit: 1.5}\nconstants: {most: 9}',
        'statement/problem.en.md': 'At most {{most}}. <script>',
        'data/test_group.yaml': 'output_validator_args: [float_tolerance, 1e-6]',
        'data/secret/1.in': '',
        'data/secret/1.yaml': 'input_validator_args: {check: [--few]}',
        'input_validators/check.py': 'MOST = {{most}}',
        'output_validator/main.py': 'import near',
        'output_validator/near.py': '',
        'submissions/brute_force/a.c': '',
      }),
    );
    expect(description).toMatchObject({
      title: 'Sums',
      statement: 'At most 9. <script>',
      seconds: 1.5,
      flags: ['float_tolerance', '1e-6'],
      tests: [{ validatorFlags: { 'check.py': ['--few'] } }],
      validators: [{ source: 'MOST = 9' }],
      checker: { source: 'import near' },
      submissions: [{ expected: 'time-out or crash' }],
    });
  });

  test('a folder, a zip and a zip with a top folder are the same problem', async () => {
    const inFolder = Object.fromEntries(
      Object.entries(LEGACY).map(([path, text]) => [`sums/${path}`, text]),
    );
    const expected = await inFull(await opened(asTrees(LEGACY)));
    const junk = { '__MACOSX/sums/problem.yaml': '', 'sums/data/sample/._1.in': '' };
    for (const trees of [
      await onDisk(LEGACY),
      asZip(LEGACY),
      asZip({ ...inFolder, ...junk }, 'a.ZIP'),
    ]) {
      expect(await inFull(await opened(trees))).toEqual(expected);
    }
  });

  test('a folder of .in files with .ans or .out', async () => {
    const files = { 'a.in': '1', 'a.out': '2', 'more/b.in': '3', 'more/b.ans': '4', 'c.in': '5' };
    const { tests, notes } = await inFull(await opened(asTrees(files)));
    expect(tests.map(({ name, answer }) => [name, answer])).toEqual([
      ['a', '2'],
      ['c', undefined],
      ['more/b', '4'],
    ]);
    expect(notes).toEqual(['Tests with no .ans or .out file: 1, such as c.']);
  });

  test.each([asZip, onDisk])('links are followed, but never out of the package', async (pack) => {
    const { tests, validators, notes } = await inFull(
      await opened(
        await pack({
          'private.txt': 'not of the package',
          'sums/problem.yaml': '',
          'sums/data/sample/1.in': 'one',
          'sums/data/secret/a/2.in': link('../../sample/1.in'),
          'sums/data/secret/b': link('a'),
          'sums/data/secret/c.in': link('../../../private.txt'),
          'sums/data/secret/d.in': link('d.in'),
          'sums/data/secret/up': link('..'),
          'sums/input_validators/v.py': link('../../private.txt'),
        }),
      ),
    );
    expect(tests.map(({ name, input }) => `${name} ${input}`)).toEqual([
      'sample/1 one',
      'secret/a/2 one',
      'secret/b/2 one',
    ]);
    expect(notes).toEqual([expect.stringMatching(/links lead to nothing in the package: 2/)]);
    expect(validators).toEqual([{ name: 'v.py', reason: expect.stringContaining('link') }]);
  });

  test('a folder may link to a header that a whole contest shares', async () => {
    const { validators } = await opened(
      await onDisk({
        'tools.h': '// Tools',
        'sums/problem.yaml': '',
        'sums/input_validators/v/v.c': 'int main() {}',
        'sums/input_validators/v/tools.h': link('../../../tools.h'),
      }),
    );
    expect(validators).toMatchObject([{ files: { 'tools.h': toBytes('// Tools') } }]);
  });

  test.each(['\r', '\r\n'])('a text may end its lines with %j', async (end) => {
    const files = {
      'problem.yaml': `name: A${end}license: b`,
      'generators/input.format': `n${end}m`,
    };
    expect(await opened(asTrees(files))).toMatchObject({ title: 'A', format: { text: 'n\nm' } });
  });

  test.each([
    ['print 5', true],
    ['print(raw_input())', true],
    ['#!/usr/bin/env python2\nprint(1 / 2)', true],
    ['"""We\nprint the sum."""\nprint(1)', false],
    ['xrange = range\nprint(*xrange(2))', false],
  ])('%j is Python 2: %s', async (source, isOld) => {
    const files = { 'problem.yaml': '', 'submissions/accepted/a.py': source };
    expect((await opened(asTrees(files))).references).toHaveLength(isOld ? 0 : 1);
  });

  test('a test is left out if no program may print its answer', async () => {
    const files = { 'a.in': '1', 'b.in': '2', 'a.ans': '1', 'b.ans': new Uint8Array(9e6) };
    expect(await opened(asTrees(files))).toMatchObject({
      tests: [{ name: 'a' }],
      notes: [expect.stringMatching(/answers are longer.*such as b/)],
    });
  });

  const yaml = (text) => asTrees({ 'problem.yaml': text });
  const sized = (size, ...names) => names.map((name) => ({ name, size, read: crash }));
  const many = Array.from({ length: PACKAGE_LIMITS.files + 1 }, (_, n) => `${n}.in`);
  const laughs = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}]`);
  test.each([
    [/is interactive/, yaml('validation: custom interactive')],
    [/is interactive/, yaml('type: [scoring, interactive]')],
    [/is multi-pass/, yaml('type: multi-pass')],
    [/problem.yaml cannot be read as YAML.*line 1/, yaml('name: [a')],
    [/problem.yaml cannot be read as YAML/, yaml(['k0: &k0 [a]', ...laughs].join('\n'))],
    [/problem.yaml is larger than 0.1 MB/, yaml('#'.repeat(200_000))],
    [/time limit must be a number above 0, but is "1,5"/, yaml('limits:\n  time_limit: 1,5')],
    [/holds no problem/, asTrees({ 'a.txt': '' })],
    [/holds 2 problems/, asTrees({ 'a/problem.yaml': '', 'b/problem.yaml': '' })],
    [/leads out of it/, asZip({ '../a.in': '' })],
    [/cannot be unpacked/, asTrees({ 'a.zip': 'not a zip' })],
    [/more than 10000 files/, sized(1, ...many)],
    [/nested more than 16 deep/, sized(1, `${'a/'.repeat(16)}1.in`)],
    [/nested more than 16 deep/, asZip({ 'a/1.in': '', 'a/b': link('../b'), 'b/a': link('../a') })],
    [/zip is larger than 200 MB/, sized(201e6, 'a.zip')],
    [/larger than 1000 MB/, sized(600e6, 'a.txt', 'b.txt')],
    [
      /larger than 1000 MB/,
      [...sized(600e6, 'a.txt'), { name: 'b.txt', size: 5, link: async () => 'a.txt' }],
    ],
    [
      /more than 500 programs/,
      [
        ...yaml(''),
        ...sized(1, ...many.slice(0, 501).map((name) => `submissions/accepted/${name}.c`)),
      ],
    ],
    [/test a is larger than 64 MB/, sized(65e6, 'a.in')],
  ])('refuses: %s', async (message, trees) => {
    expect((await openPackage(trees, decode)).error.message).toMatch(message);
  });
});

describe('saving', () => {
  const reopened = async (description) => opened(asZip(await packageFiles(description)));
  const code = (name, language) => ({ name, language, source: `// ${name}\n` });

  test("a user's problem opens again as it was", async () => {
    const own = {
      ...EMPTY_PROBLEM,
      title: 'Sums: "1" # 2',
      statement: 'Add them.',
      seconds: 2,
      tests: [sample('sample/1', '1\n5\n', '5\n'), sample('sample/2', '1\n6\n')],
      format: { text: 'n\na[n]\n', isGuess: true },
      generator: code('make.js', 'javascript'),
      validators: [code('legal.py', 'python')],
      flags: ['float_tolerance', '1e-6'],
    };
    const reference = code('Reference solution', 'c++');
    const checker = code('check.c', 'c');
    expect(
      await inFull(await reopened({ ...own, references: [reference], checker })),
    ).toMatchObject({
      ...(await inFull(own)),
      references: [{ ...reference, name: 'accepted/Reference_solution.cpp' }],
      checker: { language: 'c', source: checker.source, followsKattis: false },
      submissions: [{ expected: 'accepted' }],
    });
  });

  test.each(['reference.py', 'a.py'])(
    "a user's %s stays the reference of a package",
    async (name) => {
      const own = code(name, 'python');
      const first = await opened(asTrees(LEGACY));
      const again = await reopened({ ...first, isVetted: false, references: [own] });
      expect(again).toMatchObject({
        references: [{ source: own.source }],
        checker: { followsKattis: true },
      });
      expect(again.submissions.map(({ program }) => program.source)).toContain('print(5)');
    },
  );

  test("a jury's package keeps its flags, its headers, and the validator that cannot be run", async () => {
    const first = await opened(asTrees(LEGACY));
    const { submissions, checker, ...rest } = await inFull(first);
    expect(await inFull(await reopened(first))).toMatchObject({
      ...rest,
      checker: { ...checker, name: 'output_validator' },
    });
  });
});

describe('verifying', () => {
  const tests = [sample('1', '1\n1\n', '1\n'), sample('2', '1\n2\n', '2\n')];
  const byTest = (first, second) => (input) => (sum(input) === 1 ? first : second);

  test('each verdict is compared with its folder', async () => {
    const submissions = [
      ['wrong answer', program('slow, then wrong', byTest(TIME_OUT, 0))],
      ['accepted', program('right', sum)],
      ['accepted', program('wrong', byTest(1, 0))],
      ['accepted', program('=broken')],
      ['accepted', { name: 'kotlin', reason: 'No compiler.' }],
      ['wrong answer', program('not wrong', sum)],
      ['time-out', program('slow', byTest(1, TIME_OUT))],
      ['crash', program('crashing', crash)],
      ['rejected', program('rejected', crash)],
    ].map(([expected, each]) => ({ expected, program: each }));

    const { rows } = await verify({ ...EMPTY_PROBLEM, tests, submissions }, fakeTools());
    expect(rows.map((row) => [row.program, row.verdict, row.test, row.agrees])).toEqual([
      ['right', 'accepted', '', true],
      ['wrong', 'wrong answer', '2', false],
      ['=broken', 'compile error', '', false],
      ['kotlin', 'not judged', '', null],
      ['slow, then wrong', 'wrong answer', '2', true],
      ['not wrong', 'accepted', '', false],
      ['slow', 'time-out', '2', true],
      ['crashing', 'crash', '1', true],
      ['rejected', 'crash', '1', true],
    ]);
    expect(describeVerified(rows)).toMatch(/5 of 8\. 1 more/);
    expect(verifiedCsv(rows)).toMatch(/^program,verdict,expected,.*\n"'=broken",/s);
  });

  test('Python gets more time, unless it should be too slow', async () => {
    const slow = program('slow.py', (input, { seconds }) => (seconds < 3 ? TIME_OUT : sum(input)));
    const submissions = [
      { expected: 'accepted', program: slow },
      { expected: 'accepted', program: { ...slow, language: 'c' } },
      { expected: 'time-out', program: slow },
    ];
    const { rows } = await verify(
      { ...EMPTY_PROBLEM, seconds: 1, tests, submissions },
      fakeTools(),
    );
    expect(rows.map(({ verdict }) => verdict)).toEqual(['accepted', 'time-out', 'time-out']);
  });

  test('a checker that fails judges nobody', async () => {
    const submissions = [{ expected: 'accepted', program: program('right', sum) }];
    const checker = program('c.py', crash);
    const { rows } = await verify({ ...EMPTY_PROBLEM, tests, submissions, checker }, fakeTools());
    expect(rows).toMatchObject([
      { verdict: 'not judged', detail: expect.stringContaining('checker') },
    ]);
  });
});
