// Model-written solutions to WERTYU, in the styles that contest programs have. By each file's name:
// the verdict that it must get, and its source.

const KEYS = String.raw`"${'`'}1234567890-=QWERTYUIOP[]\\ASDFGHJKL;'ZXCVBNM,./"`;

/** `meant` decodes one character. */
const MEANT = `const char* keys = ${KEYS};
char meant(char c) { int i; for (i = 1; keys[i]; i++) if (keys[i] == c) return keys[i - 1]; return c; }`;

const c = (code) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n${MEANT}\n${code}\n`;
const cpp = (code, headers = ['bits/stdc++.h']) =>
  `${headers.map((name) => `#include <${name}>\n`).join('')}using namespace std;\n${MEANT}\n${code}\n`;
const python = (code) =>
  `import sys\nkeys = ${KEYS}\ntable = str.maketrans(keys[1:], keys[:-1])\n${code}\n`;
const javascript = (code) =>
  `const keys = ${KEYS};\nconst meant = (text) => text.replace(/\\S/g, (c) => keys[keys.indexOf(c) - 1]);\n${code}\n`;

const COPY = 'for (int c; (c = getchar()) != EOF;) putchar(meant(c));';

export const PROGRAMS = {
  'sizes.c': [
    'accepted',
    c(`int main() {
      struct { size_t count, guard; } s = {0, 7};
      sscanf("12", "%lu", &s.count);
      if (s.guard != 7 || sizeof(long) != 8 || strlen("") - 1 < 1UL << 40) return 1;
      for (int c; (c = getchar()) != EOF;) printf("%c%s", (long)meant(c), "");
      return 0;
    }`),
  ],
  'argument-order.c': [
    'accepted',
    c(`int put(int second, int first) {
      if (first != EOF) putchar(meant(first));
      if (second != EOF) putchar(meant(second));
      return second != EOF;
    }
    int main() { while (put(getchar(), getchar())); return 0; }`),
  ],
  'deep.c': [
    'accepted',
    c(`int down(int n) { if (n == 0) return 0; int below = down(n - 1); return below ^ (below >> 1) ^ n; }
    volatile int depth = 200000, kept;
    int main() { kept = down(depth); ${COPY} return 0; }`),
  ],
  'endless-recursion.c': [
    'crash',
    c(`int down(int n) { volatile int here = n; return n < 0 ? 0 : down(n + 1) + here; }
    int main() { return down(getchar() & 1); }`),
  ],
  'no-ampersand.c': ['crash', c('int n;\nint main() { sscanf("5", "%d", n); return 0; }')],
  'overrun.c': [
    'memory fault',
    c(`char line[40];
    void take(char* to) { int n = 0, c; while (n < 44 && (c = getchar()) != EOF) putchar(to[n++] = meant(c)); }
    int main() { take(line); ${COPY} return 0; }`),
  ],
  'sleeper.c': ['time-out', c(`#include <unistd.h>\nint main() { sleep(20); ${COPY} return 0; }`)],

  'exceptions.cpp': [
    'accepted',
    cpp(`int main() {
      cin.exceptions(cin.failbit);
      try { for (;;) { char c; cin.get(c); cout << meant(c); } } catch (const exception&) {}
    }`),
  ],
  'deep-lambda.cpp': [
    'accepted',
    cpp(`int main() {
      function<int(int)> down = [&](int n) { if (n == 0) throw 5; return down(n - 1) + 1; };
      try { return down(40000); } catch (int) { ${COPY} }
    }`),
  ],
  'narrow-find.cpp': [
    'crash',
    cpp(`int main() {
      string all = keys;
      for (char c; cin.get(c);) { unsigned at = all.find(c); cout << (at == string::npos ? c : all.at(at - 1)); }
    }`),
  ],
  'gcc-only.cpp': [
    'accepted',
    cpp(
      `using namespace __gnu_pbds;
      struct Key { int place; char c; bool operator<(const Key& o) { return place < o.place; } };
      int main() {
        tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> places;
        gp_hash_table<int, char> typed; vector<Key> all; bitset<256> seen;
        for (int c; (c = getchar()) != EOF;) typed[places.size()] = c, places.insert(places.size());
        for (auto [place, c] : typed) all.push_back({(int)places.order_of_key(place), c});
        sort(all.begin(), all.end());
        for (Key key : all) seen.reset(), seen[key.c] = 1, putchar(meant(seen._Find_first()));
      }`,
      ['bits/extc++.h', 'immintrin.h'],
    ),
  ],
  'missing-include.cpp': [
    'compile error',
    cpp(`int main() { vector<int> v; reverse(v.begin(), v.end()); ${COPY} }`, [
      'iostream',
      'vector',
    ]),
  ],
  'mixed-output.cpp': [
    'wrong answer',
    cpp(`int main() {
      ios::sync_with_stdio(false); cin.tie(0);
      for (string line; getline(cin, line); puts("")) for (char c : line) cout << meant(c);
    }`),
  ],
  'mixed-input.cpp': [
    'wrong answer',
    cpp(`int main() { ios::sync_with_stdio(false); putchar(meant(cin.get())); ${COPY} }`),
  ],

  'wrapped-output.py': [
    'accepted',
    python(`import io
out = io.TextIOWrapper(sys.stdout.buffer)
assert sys.maxsize > 2 ** 62
out.write(sys.stdin.read().translate(table))`),
  ],
  'thread.py': [
    'accepted',
    python(`import threading
def down(n):
    return 0 if n == 0 else down(n - 1) + 1
def main():
    down(50000)
    sys.stdout.write(sys.stdin.read().translate(table))
sys.setrecursionlimit(10 ** 6)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()`),
  ],
  'past-the-end.py': ['crash', python('while True:\n    print(input().translate(table))')],

  'lines.js': [
    'accepted',
    javascript(`const seen = [];
      require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
        for (const place of [4, 19, 23, 26, 1, 3, 6, 29, 13]) seen[place] = true;
        seen.length = 0;
        console.log(seen[13] ? '' : meant(line));
      });`),
  ],
  'endless-recursion.js': ['crash', javascript('const down = (n) => down(n + 1) + 1;\ndown(0);')],
};
