// Problems of our own, each with a generator, a right solution and one with a planted mistake.
// The generators make small inputs, as a person who stress-tests would.

const program = (body) =>
  `#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n${body}\n}\n`;

const generator = (body) => `#include <bits/stdc++.h>
using namespace std;
int main(int, char** argv) {
  mt19937 random(atoi(argv[1]));
  auto between = [&](int low, int high) { return low + int(random() % (high - low + 1)); };
${body}
}
`;

const READ_LIST = '  int n; cin >> n; vector<int> a(n); for (int& x : a) cin >> x;';
const READ_COINS =
  '  int n, amount; cin >> n >> amount; vector<int> a(n); for (int& x : a) cin >> x;';
const READ_GRID = '  int n, m; cin >> n >> m; vector<string> g(n); for (auto& row : g) cin >> row;';

const listOf = (low, high) =>
  generator(`  int n = between(1, 8); cout << n << "\\n";
  for (int i = 0; i < n; i++) cout << between(${low}, ${high}) << " \\n"[i == n - 1];`);

const bestStretch = (start) =>
  program(`${READ_LIST}
  long long best = ${start};
  for (int i = 0; i < n; i++) { long long sum = 0; for (int j = i; j < n; j++) best = max(best, sum += a[j]); }
  cout << best << "\\n";`);

const components = (join) =>
  program(`  int n, m; cin >> n >> m; vector<int> up(n + 1); iota(up.begin(), up.end(), 0);
  auto root = [&](int x) { while (up[x] != x) x = up[x]; return x; };
  while (m--) { int u, v; cin >> u >> v; if (root(u) != root(v)) ${join} = root(v); }
  int count = 0; for (int x = 1; x <= n; x++) count += up[x] == x;
  cout << count << "\\n";`);

const islands = (directions) =>
  program(`${READ_GRID}
  const int down[] = {0, 1, 0, -1}, across[] = {1, 0, -1, 0};
  function<int(int, int)> sink = [&](int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= m || g[r][c] != '#') return 0;
    g[r][c] = '.';
    for (int d = 0; d < ${directions}; d++) sink(r + down[d], c + across[d]);
    return 1;
  };
  int count = 0; for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) count += sink(r, c);
  cout << count << "\\n";`);

export const PROBLEMS = [
  {
    name: 'Best stretch',
    input: '5\n3 -7 4 -1 5\n',
    generator: listOf(-10, 10),
    reference: bestStretch('a[0]'),
    wrong: bestStretch('0'),
  },
  {
    name: 'Longest rise',
    input: '7\n3 1 4 1 5 9 2\n',
    generator: listOf(1, 20),
    reference: program(`${READ_LIST}
  vector<int> ends; for (int x : a) { auto at = lower_bound(ends.begin(), ends.end(), x); if (at == ends.end()) ends.push_back(x); else *at = x; }
  cout << ends.size() << "\\n";`),
    wrong: program(`${READ_LIST}
  vector<int> ends; for (int x : a) { auto at = upper_bound(ends.begin(), ends.end(), x); if (at == ends.end()) ends.push_back(x); else *at = x; }
  cout << ends.size() << "\\n";`),
  },
  {
    name: 'Fewest coins',
    input: '4 63\n1 5 10 25\n',
    generator: generator(`  int n = between(1, 4); cout << n << " " << between(1, 60) << "\\n";
  for (int i = 0; i < n; i++) cout << between(1, 25) << " \\n"[i == n - 1];`),
    reference: program(`${READ_COINS}
  vector<int> best(amount + 1, 1e9); best[0] = 0;
  for (int c : a) for (int s = c; s <= amount; s++) best[s] = min(best[s], best[s - c] + 1);
  cout << (best[amount] < 1e9 ? best[amount] : -1) << "\\n";`),
    wrong: program(`${READ_COINS}
  sort(a.rbegin(), a.rend()); int used = 0; for (int c : a) used += amount / c, amount %= c;
  cout << (amount ? -1 : used) << "\\n";`),
  },
  {
    name: 'Components',
    input: '7 4\n1 2\n2 3\n5 6\n4 3\n',
    generator:
      generator(`  int n = between(2, 8), m = between(0, 8); cout << n << " " << m << "\\n";
  while (m--) cout << between(1, n) << " " << between(1, n) << "\\n";`),
    reference: components('up[root(u)]'),
    wrong: components('up[u]'),
  },
  {
    name: 'Islands',
    input: '4 5\n##..#\n#...#\n..#..\n.##.#\n',
    generator:
      generator(`  int n = between(1, 6), m = between(1, 6); cout << n << " " << m << "\\n";
  while (n--) { for (int c = 0; c < m; c++) cout << ".#"[between(0, 1)]; cout << "\\n"; }`),
    reference: islands(4),
    wrong: islands(3),
  },
];
