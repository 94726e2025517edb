// Recording C and C++.
import { expect, test } from 'vitest';
import { textOf } from '../../wasm/judge/steps/value.ts';
import { runtime } from './clang.ts';
import { recorded } from './stepping.ts';

const c = (source, options) => recorded(runtime, 'c', source, options);
/** The source's lines keep their numbers. */
const cpp = (source, options) =>
  recorded(runtime, 'c++', `#include <bits/stdc++.h>\nusing namespace std; ${source}`, options);

test('a step is a line, with what it read, set and printed', async () => {
  const run = await c(
    `#include <stdio.h>
    int twice(int x) {
      return 2 * x;
    }
    int unused(void) { return 1; }
    int main(void) {
      int n, sum;
      scanf("%d", &n);
      sum = 0;
      for (int i = 0; i < n; i++) {
        sum += twice(i);
        printf("%d\\n", sum);
      }
      if (n < 0)
        puts("never");
    }`,
    { input: '2\n', expected: '0\n3\n' },
  );
  expect(run.lines).toEqual([6, 8, 9, 10, 11, 2, 3, 11, 12, 10, 11, 2, 3, 11, 12, 10, 14]);
  expect(run.history('sum')).toEqual(['never set', '0', '2']);
  expect(run.history('i')).toEqual(['0', '1', '2']);
  expect(run.returned).toEqual(['0', '2', '0']);
  expect(run.reads).toEqual([[8, 1]]);
  expect(run.prints).toEqual([
    [12, '0\n'],
    [12, '2\n'],
  ]);
  expect(run.opening).toEqual({ step: 15, reason: 'wrong output' });
  expect(run.recording.linesNotRun.toSorted()).toEqual([15, 5]);
  expect(run.difference).toBeUndefined();
});

test('the usual types are shown', async () => {
  const declarations = [
    ['long long a = -(1LL << 60)', '-1152921504606846976'],
    ['unsigned a = -1', '4294967295'],
    ['__int128 a = -((__int128)1 << 100)', '-1267650600228229401496703205376'],
    ['float a = 0.1f', '0.1'],
    ['long double a = -2.5', '-2.5'],
    ["char a = 'x'", "'x'"],
    ['bool a = true', 'true'],
    ['Colour a = green', 'green'],
    ['char a[9] = "hi"', '"hi"'],
    ['const char* a = "text"', '"text"'],
    ['int a[2][2] = {{1, 2}, {3, 4}}', '[[1, 2], [3, 4]]'],
    ['int* a = new int[3]; a[1] = 7', '[?, 7, ?]'],
    ['Node* a = new Node{1, new Node{2, nullptr}}', '{value: 1, next: {value: 2, next: NULL}}'],
    ['string a = "short"', '"short"'],
    ["string a(30, 'z')", `"${'z'.repeat(30)}"`],
    ['vector<vector<int>> a{{1}, {}, {2, 3}}', '[[1], [], [2, 3]]'],
    ['vector<bool> a{true, false}', '[true, false]'],
    ['pair<char, double> a{65, 1.5}', "('A', 1.5)"],
    ['tuple<int, string, char> a{1, "b", 99}', `(1, "b", 'c')`],
    ['array<int, 2> a{5, 6}', '[5, 6]'],
    ['set<int> a{3, 1, 2}', '{1, 2, 3}'],
    ['multiset<char, greater<>> a{97, 98, 97}', "{'b', 'a', 'a'}"],
    ['map<char, long long> a{{97, 1}, {98, 2}}', "{'a': 1, 'b': 2}"],
    ['map<string, vector<int>> a{{"k", {1}}}', '{"k": [1]}'],
    ['unordered_map<int, int> a{{4, 5}}', '{4: 5}'],
    ['unordered_set<string> a{"s"}', '{"s"}'],
    [
      'queue<int> a; for (int i = 0; i < 1026; i++) { a.push(i); if (i > 2) a.pop(); }',
      '[1023, 1024, 1025]',
    ],
    ['stack<int> a; a.push(1); a.push(2)', '[1, 2]'],
    ['priority_queue<int> a; a.push(1); a.push(2)', '[2, 1]'],
    ['list<int> a{8, 9}', '[8, 9]'],
    ['bitset<3> a(1)', '[1, 0, 0]'],
  ];
  const blocks = declarations.map(
    ([code], n) => `{ ${code.replace(/\ba\b/g, `a${n}`)};\n seen++; }`,
  );
  const types = 'enum Colour { red, green }; struct Node { int value; Node* next; }; int seen;';
  const run = await cpp(`${types} int main() {\n${blocks.join('\n')}\n}`);
  const shown = declarations.map(([code], n) => [
    code,
    textOf(run.last(`a${n}`) ?? 'missing', 200),
  ]);
  expect(shown).toEqual(declarations);
});

test('a variable is never set until a store, in each round and each call', async () => {
  const run = await c(`#include <stdio.h>
    void f(int first) {
      int kept;
      if (first) kept = 5;
      first = 0;
    }
    int main(void) {
      f(1);
      f(0);
      for (int i = 0; i < 2; i++) {
        int count, a[i + 2];
        a[0] = i;
        count = 9;
      }
    }`);
  expect(run.history('kept')).toEqual(['5', 'never set']);
  expect(run.history('count')).toEqual(['never set', '9', 'never set', '9']);
  expect(run.history('a')).toEqual(['[?, ?]', '[0, ?]', '[?, ?, ?]', '[1, ?, ?]']);
});

test('arguments, caught values and arrays of variable length are never falsely unset', async () => {
  const run = await cpp(`struct Item { int id; int get() {
      return id; } };
    Item pool[3];
    int larger(pair<int, int> both, int least) {
      return max(both.first, least);
    }
    int main() {
      int n = 2;
      int cells[n];
      cells[0] = larger({3, 4}, 5);
      larger({6, 7}, 8);
      try { throw 9; }
      catch (int caught) {
        n += caught + pool[0].get();
      }
    }`);
  expect([run.history('both'), run.history('least')]).toEqual([
    ['(3, 4)', '(6, 7)'],
    ['5', '8'],
  ]);
  expect([run.history('n'), run.history('cells')]).toEqual([
    ['2', '11'],
    ['[?, ?]', '[5, ?]'],
  ]);
  expect([run.history('caught'), run.history('this')]).toEqual([['9'], ['{id: 0}']]);
});

test('the first read of what was never set is noted', async () => {
  const run = await c(
    'int main() {\n int a[2][2], s = 0;\n a[0][0] = s;\n s += a[0][0];\n s += a[1][0];\n}',
  );
  expect(run.recording.notes).toEqual([
    { step: 5, message: 'a[1][0] is read, but has not been set' },
  ]);
});

test('a recursion that runs out of stack shows no argument that it never got', async () => {
  const run = await c(
    'int f(int n) {\n char big[100000] = {1};\n printf("%s", big + 1);\n return f(n + 1) + big[n % 9];\n}\nint main() { f(1); }',
  );
  expect([run.verdict, run.opening.reason]).toEqual(['crash', 'stop']);
  // A slow machine keeps only the outermost call and the last ones.
  const [outermost, first, ...later] = run.history('n').map(Number);
  expect([outermost, first > 1, later.length > 0]).toEqual([1, true, true]);
  expect(later).toEqual(later.map((_value, index) => first + index + 1));
});

test('a huge array keeps the part that was touched', async () => {
  const run = await cpp(`int table[1000][1000]; int main() {
    memset(table, -1, sizeof table);
    vector<vector<int>> rows(500, vector<int>(500));
    table[700][800] = 5;
    rows[300][400] = 6;
    return 0;
  }`);
  const at = (list, index) => list.items[list.keys.indexOf(`${index}`)];
  expect(run.last('table').keys).toEqual(['0', '1', '2', '3', '4', '5', '6', '7', '700', '999']);
  expect(at(at(run.last('table'), 700), 800)).toBe('5');
  expect(at(at(run.last('rows'), 300), 400)).toBe('6');
});

test('a loop in a macro, a lambda, a reference and an exception are followed', async () => {
  const run = await cpp(`
    #define rep(i, n) for (int i = 0; i < n; i++)
    void fail(vector<int>& v) { v[0] = 9; throw 1; }
    int main() {
      vector<int> own(2);
      rep(k, 2) own[k] = k + 1;
      try { fail(own); } catch (int) {
        int total = 0;
        auto add = [&](int x) {
          total += x;
        };
        add(4);
      }
    }`);
  expect(run.history('own')).toEqual(['[0, 0]', '[1, 0]', '[1, 2]', '[9, 2]']);
  expect(run.recording.calls.map(({ head, depth }) => [head.name, depth])).toEqual([
    ['main', 1],
    ['fail', 2],
    ['lambda', 2],
  ]);
  expect(run.history('total')).toEqual(['0', '4', '0', '4']);
});

test.each([
  ['cin and cout', '', 'cin', 'cout'],
  ['streams that are not synced', 'ios::sync_with_stdio(false); cin.tie(0);', 'cin', 'cout'],
  ['named files', 'ifstream in("a.in"); ofstream out("a.out");', 'in', 'out'],
  ['freopen', 'freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);', 'cin', 'cout'],
])('reading and printing are told at their lines, through %s', async (_name, setUp, from, to) => {
  const run = await cpp(
    `int main() { ${setUp} int a, b; char text[9];
    ${from} >> a;
    ${to} << a << ' '; sprintf(text, "%d", a); sscanf(text, "%d", &b);
    ${from} >> b;
    ${to} << b << '\\n';
  }`,
    { input: '12 345\n' },
  );
  expect(run.reads).toEqual([
    [3, 2],
    [5, 6],
  ]);
  expect(run.prints).toEqual([
    [4, '12 '],
    [6, '345\n'],
  ]);
});

test('nothing is said of who printed what, if two buffers were mixed', async () => {
  const run = await cpp(
    'int main() { ios::sync_with_stdio(false);\n printf("a");\n cout << "b"; }',
    {
      expected: 'ab',
    },
  );
  expect([run.verdict, run.prints, run.opening.reason]).toEqual(['wrong answer', undefined, 'end']);
});

test('a crash opens at its line, with what was still in the buffer', async () => {
  const run = await c('#include <stdio.h>\nint main() { int z = 0;\n printf("a");\n z = 1 / z;\n}');
  expect([run.opening.reason, run.openingLine, run.prints]).toEqual(['stop', 4, [[3, 'a']]]);
});

test('a memory fault opens at the round that made it', async () => {
  const run = await c('int a[3], s; int main() {\n for (int i = 0; i < 5; i++)\n s += a[i];\n}');
  expect([run.verdict, run.opening]).toEqual(['memory fault', { step: 9, reason: 'fault' }]);
});

test('an endless loop keeps its last steps', async () => {
  const run = await c('int main() { int n = 0;\n while (n != 7)\n n = (n + 2) % 4;\n}', {
    seconds: 0.2,
  });
  expect([run.verdict, run.difference]).toEqual(['time-out', undefined]);
  expect(run.recording.skipped + run.lines.length).toBe(run.recording.total);
  expect(new Set(run.history('n'))).toEqual(new Set(['0', '2']));
});

test('a long run keeps the steps around its first wrong character', async () => {
  const run = await c(
    `#include <stdio.h>
    int main() { int s = 0;
      for (int i = 0; i < 50000; i++) s++;
      printf("%d", s);
      for (int i = 0; i < 50000; i++) s++;
    }`,
    { expected: '7' },
  );
  expect([run.openingLine, run.prints]).toEqual([4, [[4, '50000']]]);
  expect(run.lines.length).toBeLessThanOrEqual(50_000);
});

test('a run that differs says so', async () => {
  const run = await cpp('int main() { random_device next; cout << next() << next(); }');
  expect(run.difference).toBe('It printed something else.');
});
