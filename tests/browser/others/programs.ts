// Faulty programs for Jolly Jumpers. Each `wrong` one looks only at the last gap.

export const PROGRAMS = [
  {
    language: 'C++',
    wrong: `#include <bits/stdc++.h>
using namespace std;
int main() {
    int n;
    while (cin >> n) {
        vector<int> a(n);
        for (int &x : a) cin >> x;
        bool jolly = n == 1 || abs(a[n - 1] - a[n - 2]) < n;
        puts(jolly ? "Jolly" : "Not jolly");
    }
}
`,
    badIndex: `#include <iostream>
int a[2];
int main() {
    int i = 2;
    try { throw i; } catch (int) { std::cout << a[i]; }
}
`,
    indexFault: /line 5: index 2 is outside/,
    endless: '#include <iostream>\nint main() {\n    while (true) {}\n}\n',
    deep: `#include <iostream>
int depth(int n) {
    volatile int below = n == 0 ? -1 : depth(n - 1);
    return below + 1;
}
int main() { std::cout << depth(200000); }
`,
  },
  {
    language: 'Python',
    wrong: `import sys
for line in sys.stdin:
    n, *a = map(int, line.split())
    print("Jolly" if n == 1 or abs(a[-1] - a[-2]) < n else "Not jolly")
`,
    badIndex: 'import sys\na = [0, 0]\nprint(a[2])\n',
    indexFault: /line 3: IndexError: index 2 is outside a/,
    endless: 'import sys\nprint()\nwhile True: pass\n',
    deep: `import functools, sys, threading
sys.setrecursionlimit(10 ** 7)
@functools.cache
def depth(n):
    return n and depth(n - 1)
threading.stack_size(1 << 30)
threading.Thread(target=depth, args=[10 ** 6]).start()
`,
  },
  {
    language: 'JavaScript',
    wrong: `const text = require('fs').readFileSync(0, 'utf8');
for (const line of text.trim().split('\\n')) {
  const [n, ...a] = line.trim().split(/\\s+/).map(Number);
  console.log(n === 1 || Math.abs(a[n - 1] - a[n - 2]) < n ? 'Jolly' : 'Not jolly');
}
`,
    badIndex: "const fs = require('fs');\nconst a = [[0], [0]];\nconsole.log(a[2][0]);\n",
    indexFault: /line 3: TypeError.*index outside an array/,
    endless: "const fs = require('fs');\nconsole.log();\nwhile (true) {}\n",
    deep: 'const depth = (n) => n && depth.call(null, n - 1) + 1;\nconsole.log(depth(1e6));\n',
  },
];
