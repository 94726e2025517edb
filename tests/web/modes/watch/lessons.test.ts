// Steps every lesson's traces against its header, as Watch shows it.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { toBytes } from '../../../../wasm/api/bytes.ts';
import { stackAfter, stepsAfterStride } from '../../../../web/src/modes/watch/call-stack.ts';
import { withFlaw } from '../../../../web/src/modes/watch/flaw.ts';
import {
  highlightedLines,
  isFolded,
  lineOf,
  remarksOf,
} from '../../../../web/src/modes/watch/listing.ts';
import { pages } from '../../../../web/src/puzzles/catalog.ts';
import { flagsRows } from '../../../../web/src/puzzles/jolly-jumpers/lesson-rows.ts';
import { engine } from '../../support.ts';

/** `stackAfter` replays a trace from its start, so long ones would be slow. */
const STEPS_CHECKED = 400;

const readCore = (puzzle, file) =>
  readFileSync(new URL(`../../../../core/puzzles/${puzzle}/${file}`, import.meta.url), 'utf8');

const LESSONS = [];
const WRONG_LESSONS = [];
for (const [puzzle, page] of Object.entries(pages)) {
  const { METHODS } = await page.watch();
  LESSONS.push(...METHODS.map((method, number) => ({ puzzle, number, ...method })));

  for (const flaw of JSON.parse(readCore(puzzle, 'flaws.json'))) {
    const exposed = engine.call('expose', { puzzle, mistake: flaw.mistake });
    const method = withFlaw(METHODS[exposed.method], flaw);
    WRONG_LESSONS.push({ ...method, puzzle, name: flaw.mistake, flaw, exposed });
  }
}

function traceOf(puzzle, input, method = 0, mistake = undefined) {
  return engine.call('trace', { puzzle, input: toBytes(input), index: 0, method, mistake }).trace;
}

function wrongTraceOf(mistake) {
  const { puzzle, exposed } = WRONG_LESSONS.find(({ name }) => name === mistake);
  const trace = traceOf(puzzle, exposed.input, exposed.method, mistake);
  return { ...trace, parting: trace.steps[exposed.wrongStep - 1] };
}

function inputsOf(puzzle) {
  const traps = engine.call('traps', { puzzle }).traps.map(({ input }) => input);
  const generated = [1, 2, 3, 4, 5, 6].flatMap((seed) =>
    ['small', 'tricky'].map((kind) => engine.generate(puzzle, { seed, kind }).input),
  );
  return [pages[puzzle].example, ...traps, ...generated].filter(({ length }) => length < 300);
}

const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const valueNamed = (variables, wanted) => variables.find(({ name }) => name === wanted).value;

describe.each([...LESSONS, ...WRONG_LESSONS])('$puzzle: $name', (lesson) => {
  const { puzzle, number, file, header, lines: pseudo, flaw, exposed, changed } = lesson;
  const source = header.split('\n');
  const lines = highlightedLines(header);
  const inputs = flaw ? [exposed.input, pages[puzzle].example] : inputsOf(puzzle);
  const traces = inputs.map((input) => traceOf(puzzle, input, number, flaw?.mistake));

  /** The head of the function that a line is in. */
  const headAbove = (line) =>
    source[source.slice(0, line).findLastIndex((text) => text.includes('watch.call(')) - 1];

  function* everyStep() {
    for (const trace of traces) {
      for (const [index, step] of trace.steps.slice(0, STEPS_CHECKED).entries()) {
        yield { trace, index, step, stack: stackAfter(trace, index + 1) };
      }
    }
  }

  test('shows the very header that is compiled', () => {
    const taught = readCore(puzzle, flaw?.file ?? file);
    const compiled = flaw ? taught.replace(flaw.replace.join('\n'), flaw.with.join('\n')) : taught;
    expect(lines.map(({ text }) => text).join('\n')).toBe(compiled);
    // A report that ran over two lines would be half folded.
    const reports = lines.filter(({ text }) => /\bwatch\./.test(text));
    expect(reports.filter((line) => !isFolded(line) || !line.text.endsWith(';'))).toEqual([]);
  });

  test('each step lights a statement beside its report, inside the running function', () => {
    const faults = [];
    for (const { trace, step, stack } of everyStep()) {
      const [{ call, place, since }] = stack;
      const text = source[place.line - 1];
      const { event } = trace.steps[since];
      const reports = [source[place.line - 2], source[place.line]];
      const literal = /return (true|false|std::nullopt);/.exec(text)?.[1];
      const checks = {
        statement: /\w/.test(text) && !isFolded(lines[place.line - 1]),
        report: reports.some((report) => report.includes(`Event::${snakeCase(event)}`)),
        function: headAbove(place.line).includes(` ${call.function}(`),
        returns: place.returned === null || text.includes('return '),
        literal: !literal || place.returned === literal.replace('std::nullopt', 'none'),
        pseudocode: pseudo[event] > 0 || changed?.header.includes(place.line),
      };
      if (!Object.values(checks).every(Boolean)) {
        faults.push({ event: step.event, text, ...checks });
      }
    }
    expect(faults.slice(0, 3)).toEqual([]);
  });

  test('the stack is that of pushing each call and popping each return', () => {
    let naive = [];
    for (const { trace, index, stack } of everyStep()) {
      const { call, returned } = trace.places[index];
      naive = index === 0 ? [] : naive;
      if (naive[0] !== call) {
        naive.unshift(call);
      }
      expect(stack.map(({ place }) => place.call).join()).toBe(naive.join());
      if (stack.length > 1) {
        expect(source[lineOf(lines, stack[1]) - 1]).toContain(`${stack[0].call.function}(`);
      }
      if (returned !== null) {
        naive.shift();
      }
      if (trace.finished && index + 1 === trace.total) {
        expect(naive).toEqual([]);
      }
    }
  });

  test('over and out skip just the deeper steps, in both directions', () => {
    const [trace] = traces;
    const stacks = [0, ...trace.steps.keys()].map((_, done) =>
      stackAfter(trace, done).map(({ place }) => place.call),
    );
    for (let done = 1; done < stacks.length; done++) {
      const [running, caller] = stacks[done];
      const stops = {
        over: (stack) => stack.length <= stacks[done].length,
        out: (stack) =>
          caller === undefined ? !stack.includes(running) : stack.length < stacks[done].length,
      };
      for (const [stride, stopsAt] of Object.entries(stops)) {
        const next = stacks.findIndex((stack, at) => at > done && stopsAt(stack));
        const last = stacks.findLastIndex((stack, at) => at < done && stopsAt(stack));
        expect(stepsAfterStride(trace, done, stride, 1)).toBe(next < 0 ? trace.total : next);
        expect(stepsAfterStride(trace, done, stride, -1)).toBe(last);
      }
    }
  });
});

describe.each(WRONG_LESSONS)('$puzzle with $name', ({ puzzle, name, header, changed, exposed }) => {
  test('is checked to its end, and prints what the known wrong solver prints', () => {
    const { answer, finished, total } = wrongTraceOf(name);
    expect([finished, total <= STEPS_CHECKED]).toEqual([true, true]);
    expect(answer).toBe(exposed.wrongOutput.replace(/^Game #1: /, ''));
    expect(answer).not.toBe(traceOf(puzzle, exposed.input, exposed.method).answer);
  });

  test('marks all that is new in the source, which is a few lines', () => {
    const taught = LESSONS.find((each) => each.puzzle === puzzle && each.number === exposed.method);
    const kept = header.split('\n').filter((_, index) => !changed.header.includes(index + 1));
    expect(kept.filter((line) => !taught.header.split('\n').includes(line))).toEqual([]);
    expect([1, 2, 3, 4]).toContain(changed.header.length);
  });
});

test.each(Object.keys(pages))('%s offers just the mistakes that the core can play', (puzzle) => {
  const input = toBytes(pages[puzzle].example);
  const playable = engine
    .call('mistakes', { puzzle })
    .mistakes.map(({ id }) => id)
    .filter((mistake) => engine.call('trace', { puzzle, input, index: 0, method: 0, mistake }).ok);
  const offered = WRONG_LESSONS.filter((each) => each.puzzle === puzzle).map(({ name }) => name);
  expect(offered).not.toEqual([]);
  expect(offered.toSorted()).toEqual(playable.toSorted());
});

test('a search that marks squares refuses one, backs out, and never wins', () => {
  const { steps, parting } = wrongTraceOf('marks-visited');
  expect(parting.event).toBe('refused');
  expect(steps.slice(0, steps.indexOf(parting))).toContainEqual(
    expect.objectContaining({ event: 'arrive', square: parting.square }),
  );
  expect(steps.map(({ event }) => event).join(' ')).toMatch(
    /refused deadEnd takeBack.*impossible$/,
  );
});

test('a search that stops at the first king tries no other', () => {
  const { steps } = wrongTraceOf('first-king-only');
  expect(steps.filter(({ event }) => event === 'tryKing')).toHaveLength(1);
});

test('a search that tries one candidate goes wrong at its clash, on the changed line', () => {
  const { steps, places, parting } = wrongTraceOf('first-candidate-only');
  const { changed } = WRONG_LESSONS.find(({ name }) => name === 'first-candidate-only');
  expect(parting).toEqual(steps.find(({ event }) => event === 'clash'));
  expect(changed.header).toContain(places[steps.indexOf(parting)].line);
});

test('seeing through pieces goes wrong at the piece before the king, not at a harmless one', () => {
  const { steps, parting } = wrongTraceOf('sees-through-pieces');
  const blockers = steps.filter(({ event }) => event === 'blocked');
  const rest = steps.slice(steps.indexOf(parting)).map(({ event }) => event);
  expect(blockers.indexOf(parting)).toBeGreaterThan(0);
  expect(rest.join(' ')).toMatch(/^blocked (emptySquare )*check/);
});

test("a bishop's calls are the squares of its path, and a check skips its other paths", () => {
  const trace = traceOf('check-the-check', '8/8/8/4B3/8/8/1k6/7K\n');
  const lines = highlightedLines(LESSONS.find(({ puzzle }) => puzzle === 'check-the-check').header);
  const check = trace.steps.findIndex(({ event }) => event === 'check') + 1;

  const signatures = stackAfter(trace, check).map(
    ({ call }) => `${call.function}(${call.arguments.map(({ value }) => value).join(' ')})`,
  );
  expect(signatures).toEqual([
    'path(b2 down_left)',
    'path(c3 down_left)',
    'path(d4 down_left)',
    'bishop()',
    'gives_check()',
    'scan(black)',
    'find_checks()',
  ]);
  const remarks = remarksOf(lines, stackAfter(trace, check + 3));
  expect([...remarks.values()]).toEqual(['false', 'true', 'skipped', 'skipped']);
  expect(trace.calls.filter(({ arguments: [, next] }) => next?.value === 'never')).not.toEqual([]);
});

test('the opening board of Checkers has a dead end, and a chain that passes a square twice', () => {
  const trace = traceOf('checkers', pages.checkers.example);
  const squares = trace.answer.trim().split('\n');
  expect(new Set(squares).size).toBeLessThan(squares.length);
  expect(trace.steps.map(({ event }) => event)).toContain('takeBack');

  const deepest = stackAfter(trace, trace.steps.findIndex(({ event }) => event === 'allTaken') + 1);
  const calls = deepest.slice(0, -1).map(({ call }) => valueNamed(call.arguments, 'here'));
  expect(calls.reverse()).toEqual(squares.map((square) => `(${square})`));
});

test("on the opening board of chess, a rook's path comes within 15 steps", () => {
  const trace = traceOf('check-the-check', pages['check-the-check'].example);
  const stacks = [...Array(16).keys()].map((done) =>
    stackAfter(trace, done).map(({ call }) => call.function),
  );
  expect(stacks.map(String)).toContain('path,path,path,rook,gives_check,scan,find_checks');
});

test('the flag that is being set is in view, wherever its jump is', () => {
  const list = Array.from({ length: 30 }, (_, at) => (at % 2 ? 30 - (at - 1) / 2 : 1 + at / 2));
  const { steps } = traceOf('jolly-jumpers', `30 ${list.join(' ')}\n`, 1);
  const values = BigInt64Array.from(list, BigInt);
  for (let jump = 0; jump < 29; jump++) {
    const first = Math.min(jump, 22);
    const { tiles } = flagsRows({ values, begun: steps.slice(0, jump + 2), share: 1 });
    const flag = tiles(first, first + 8).find(({ row, look }) => row === 2 && look === 'current');
    expect(flag.value).toBe(`${29 - jump}⚑`);
    expect([0, 1, 2, 3, 4, 5, 6, 7]).toContain(flag.place - first);
  }
});

test('the plot holds the counts of real runs, on boards that can be won', () => {
  const races = engine.call('act', { puzzle: 'checkers', action: 'races', request: null }).result;
  for (const { board, checkers, searchSteps, trailSteps } of races) {
    const input = `${board.squares.length}\n${board.squares.join('\n')}\n`;
    const [search, trail] = [0, 1].map((method) => traceOf('checkers', input, method));
    expect([search.total, trail.total]).toEqual([searchSteps, trailSteps]);
    expect(search.answer.trim().split('\n')).toHaveLength(checkers + 1);
  }
  expect(races.at(-1).searchSteps).toBeGreaterThan(10_000 * races.at(-1).trailSteps);
});
