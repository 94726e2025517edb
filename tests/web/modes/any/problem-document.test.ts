// What continues a problem, what starts another, and that nothing given is ever lost.
import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { decodeLink, decodeProblemLink } from '../../../../wasm/api/link.ts';
import { BLANK, parseProblem, problemText } from '../../../../wasm/judge/problems/own-problem.ts';
import { EXAMPLE } from '../../../../web/src/modes/any/example.ts';
import { ProblemDocument, WHOLE_TEXT } from '../../../../web/src/modes/any/problem-document.ts';
import {
  linkTo,
  listParts,
  sharedPart,
  USUALLY_SHARED,
} from '../../../../web/src/modes/any/problem-link.ts';
import { memoryStore } from '../../support.ts';

const TYPED = { pasted: false, selected: 0 };
const SUMS = {
  input: '3\n1 1 2\n',
  // The same as the example's, which must not make it pass for the example's.
  output: '4\n',
  program: 'print(sum(map(int, open(0).read().split()[2:])))\n',
  reference: 'input()\nprint(sum(int(word) for word in input().split()))\n',
};
const WORDS = {
  input: 'level\nstone\n',
  output: 'yes\nno\n',
  program: '#include <stdio.h>\nint main() { puts("yes"); puts("no"); }\n',
  reference: 'import sys\nfor s in sys.stdin.read().splitlines(): answer(s == s[::-1])\n',
};

function ordersOf(items) {
  return items.length <= 1
    ? [items]
    : items.flatMap((item, place) =>
        ordersOf(items.toSpliced(place, 1)).map((rest) => [item, ...rest]),
      );
}
const ORDERS = ordersOf(Object.keys(SUMS));

function paste(problems, texts, order = Object.keys(texts)) {
  for (const part of order) {
    if (part === 'input' || part === 'output') {
      problems.writeSample(0, part, texts[part], WHOLE_TEXT);
    } else {
      problems.writeProgram(part, texts[part], WHOLE_TEXT);
    }
    problems.autosave.flush();
    // The newest draft is known by its time.
    vi.setSystemTime(Date.now() + 1000);
  }
}

const textsOf = ({ input, output, program, reference }) => ({
  input,
  output,
  program: program.source,
  reference: reference.source,
});
const saved = ({ drafts }) => drafts.list().map(({ input }) => parseProblem(input));
const open = (store = memoryStore()) => new ProblemDocument(() => store);

describe('over the example', () => {
  test.each(ORDERS)('%s, %s, %s and %s make a problem with nothing of it', (...order) => {
    const store = memoryStore();
    // A reload after each paste must change nothing.
    for (const part of order) {
      paste(open(store), SUMS, [part]);
    }
    const atOnce = open();
    paste(atOnce, SUMS, order);

    for (const { problem } of [open(store), atOnce]) {
      expect(textsOf(problem.value)).toEqual(SUMS);
      expect(problem.value).toMatchObject({ format: null, name: '', statement: '', readyMade: [] });
      expect(problem.value.program.language).toBeUndefined();
    }
  });

  test('a sample alone clears the rest, in one step of Undo', () => {
    const problems = open();
    paste(problems, SUMS, ['input']);
    expect({ ...problems.problem.value, id: '' }).toEqual({ ...BLANK, input: SUMS.input });
    expect(problems.problem.value.id).not.toBe(EXAMPLE.id);

    problems.document.undo();
    expect(problemText(problems.problem.value)).toBe(problemText(EXAMPLE));
  });

  test('an edit of its sample keeps the problem, but emptying the box does not', () => {
    const problems = open();
    problems.writeSample(0, 'input', EXAMPLE.input.replace('27', '29'), TYPED);
    expect(problems.problem.value.format).toBe(EXAMPLE.format);
    problems.writeSample(0, 'input', '', TYPED);
    expect(problems.problem.value.format).toBeNull();
  });

  test('a program that was typed into it stays', () => {
    const problems = open();
    const mended = `${EXAMPLE.program.source}// Mended.\n`;
    problems.writeProgram('program', mended, TYPED);
    paste(problems, SUMS, ['input']);
    expect(textsOf(problems.problem.value)).toMatchObject({ program: mended, reference: '' });
  });

  test('a format or a name that was given before the sample stays', () => {
    const problems = open();
    problems.writeFormat('n\na[n]\n', EXAMPLE.format, WHOLE_TEXT);
    problems.writeText('name', 'Sums');
    paste(problems, SUMS, ['input']);
    expect(problems.problem.value).toMatchObject({ format: 'n\na[n]\n', name: 'Sums' });
  });
});

describe("over the user's own problem", () => {
  test.each(ORDERS)('%s, %s, %s and %s leave both problems saved whole', (...order) => {
    const store = memoryStore();
    paste(open(store), SUMS, ['input', 'output', 'program', 'reference']);
    const problems = open(store);
    paste(problems, WORDS, order);

    expect(textsOf(problems.problem.value)).toEqual(WORDS);
    expect(saved(problems).map(textsOf)).toEqual(expect.arrayContaining([WORDS, SUMS]));
    expect(saved(problems)).toHaveLength(2);
  });

  test('another sample takes the old output with it, and keeps the format and the programs', () => {
    const problems = open();
    paste(problems, SUMS);
    problems.writeFormat('n\na[n]\n', '', WHOLE_TEXT);
    paste(problems, { input: '2\n40 50\n' });
    expect(textsOf(problems.problem.value)).toEqual({ ...SUMS, input: '2\n40 50\n', output: '' });
    expect(problems.problem.value.format).toBe('n\na[n]\n');
  });

  test.each([
    ['replaced', (problems) => problems.writeSample(1, 'input', '1\n9\n', WHOLE_TEXT)],
    ['removed', (problems) => problems.removeSample(1)],
  ])('a later sample that is %s stays in the version before', (_, discard) => {
    const problems = open();
    paste(problems, SUMS);
    problems.addSample();
    problems.writeSample(1, 'input', '2\n40 50\n', WHOLE_TEXT);
    discard(problems);
    problems.autosave.flush();
    expect(saved(problems)).toHaveLength(2);
    expect(saved(problems).map(({ samples }) => samples[0]?.input)).toContain('2\n40 50\n');
  });

  test('a mended program that is pasted again makes no second copy', () => {
    const problems = open();
    paste(problems, SUMS);
    paste(problems, { program: SUMS.program.replace('[2:]', '[1:]') });
    expect(saved(problems)).toHaveLength(1);
  });

  test('two browser tabs that edit it each keep their own', () => {
    const store = memoryStore();
    paste(open(store), SUMS);
    for (const [problems, name] of [
      [open(store), 'One'],
      [open(store), 'Other'],
    ]) {
      problems.writeText('name', name);
      problems.autosave.flush();
    }
    expect(
      saved(open(store))
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['One', 'Other']);
  });
});

describe('version 1 of the format', () => {
  const recorded = JSON.parse(
    readFileSync(new URL('../../../data/problem-version-1.json', import.meta.url), 'utf8'),
  );

  test('a recorded problem opens whole, from storage and from its link', () => {
    const { version, ...problem } = recorded.problem;
    expect(open(memoryStore(recorded.storage)).problem.value).toEqual(problem);
    expect(parseProblem(decodeProblemLink(recorded.link).problem)).toEqual(problem);
  });

  test('a later version or damaged text is left alone', () => {
    expect(parseProblem('{"version":2}')).toBeUndefined();
    expect(parseProblem('{"version":1,"samples":[null],"program":7}').samples).toEqual([
      { input: '', output: '' },
    ]);
    const entry = JSON.stringify({ input: '{"version":2}', output: '', savedAt: 1 });
    expect(open(memoryStore({ 'jumpboard/1/any/later': entry })).problem.value.id).toBe(EXAMPLE.id);
  });
});

describe('a link', () => {
  test('holds what Share says, and no program unless asked', () => {
    const shared = sharedPart(EXAMPLE, USUALLY_SHARED);
    expect(listParts(shared)).toEqual([
      'the name',
      'the statement',
      'the sample',
      'the format',
      'the reference solution',
    ]);
    const { fragment } = linkTo(shared);
    expect(parseProblem(decodeProblemLink(fragment).problem)).toEqual(shared);
    expect(shared.program.source).toBe('');

    expect(decodeProblemLink(fragment.slice(0, -12)).error.message).toMatch(/cut short/);
    expect(decodeLink(fragment).error.message).toMatch(/whole problem/);
  });

  test('is refused for a package, and for too much text', () => {
    expect(linkTo({ ...EXAMPLE, package: 'a' }).error.message).toMatch(/package's tests/);
    expect(linkTo({ ...EXAMPLE, input: '1 '.repeat(3e6) }).error.message).toMatch(/too large/);
  });
});

describe('opening a package', () => {
  const opened = { ...BLANK, id: 'p', package: 'p', input: '1\n' };

  test('takes along a program that was pasted over the example', () => {
    const problems = open();
    problems.writeProgram('program', SUMS.program, WHOLE_TEXT);
    problems.openPackage(opened);
    expect(problems.problem.value.program.source).toBe(SUMS.program);
  });

  test.each([
    ['a sample', (problems) => problems.writeSample(0, 'input', SUMS.input, WHOLE_TEXT)],
    ['a package', (problems) => problems.openPackage({ ...opened, id: 'q', package: 'q' })],
  ])('leaves a program saved with the problem that began with %s', (_, begin) => {
    const problems = open();
    begin(problems);
    problems.writeProgram('program', SUMS.program, WHOLE_TEXT);
    problems.openPackage(opened);

    expect(problems.problem.value.program.source).toBe('');
    const saved = problems.drafts.list().map(({ input }) => parseProblem(input).program.source);
    expect(saved).toContain(SUMS.program);
  });
});
