#include "format/formats.hpp"

namespace jumpboard::test {
namespace {

struct Example {
    const char* format;
    const char* legal;
    const char* illegal;
};

void check_example(const Example& example) {
    CAPTURE(example.format);
    CHECK(fault_in(example.format, example.legal).empty());
    const std::string fault = fault_in(example.format, example.illegal);
    CHECK_THAT(fault, Contains("of the format") && !StartsWith("format"));
    CHECK(inputs_of(example.format).size() == 90);
}

TEST_CASE("each part of the language tells a legal input from an illegal one") {
    check_example(GENERATE(values<Example>({
        {"n\na[n]\n0 <= n <= 3\n1 <= a <= n", "0\n", "2\n1 3\n"},
        {"n a\n2 <= n <= 3\n1 <= a <= n", "2 1\n", "1 1\n"},
        {"k a[k]\n0 <= k <= 3\n1 <= a <= 9", "2 1 9\n", "2\n1 9\n"},
        {"a[]\n1 <= a <= 9", "1 2 3", "\n"},
        {"n m\na[n][m]\n1 <= n, m <= 3\n0 <= a <= 1", "1 2\n0 1\n", "2 1\n0 1\n"},
        {"repeat until end: a b\n0 <= a < b <= 9", "1 2\n3 4\n\n", "1 2\n4 4\n"},
        {"repeat until \"0 0\"\n  a b\n0 <= a, b <= 2", "0 1\n0 0\n", "0 1\n"},
        {"repeat until \"0\": n\n1 <= n <= 5", "1\n0\n", "0\n"},
        {"q\nrepeat q\n  one of\n    1 l r\n    \"ASK\" r\n    -1\n1 <= q <= 9\n1 <= l <= r <= 5",
         "3\n1 2 3\nASK 1\n-1\n", "1\n1 3 2\n"},
        {"one of\n  1 x y\n  2 y x\n1 <= x, y <= 5\nx < y", "2 4 3\n", "2 3 4\n"},
        {"k\nif k > 1: x\nelse\n  \"none\"\n1 <= k, x <= 2", "1\nnone\n", "2\nnone\n"},
        {"a\n\"\"\nb\n1 <= a, b <= 5", "1\n\n2\n", "1\n2\n"},
        {"n\na[n]\nn\na[n]\n1 <= a <= n <= 5", "1\n1\n2\n2 2\n", "2\n2 2\n1\n2\n"},
        {"n\na[n]\nb[n]\n1 <= n, a, b <= 5\na != b", "2\n1 2\n2 1\n", "2\n1 2\n3 2\n"},
        {"n\np[n]\n1 <= n <= 9\n0 <= p < i", "2\n0 1\n", "2\n0 2\n"},
        {"n\na[n]\n1 <= n, a <= 9\na_i < a_{i+1}", "2\n1 2\n", "2\n2 2\n"},
        {"n\na[n]\n1 <= n, a <= 9\na[1] = 4, a[n] > 2", "2\n4 3\n", "2\n4 2\n"},
        {"n\na[n]\nu v\n2 <= n <= 5\n1 <= a, u, v <= n\na[u] != a[v]", "2\n1 2\n2 1\n",
         "3\n1 2 1\n1 3\n"},
        {"n m\n1 <= n, m <= 9\nn * m % 2 = 0 or n = 1", "1 3\n", "3 3\n"},
        {"mod mod2\n1 <= mod, mod2 <= 9\nmod2 mod 2 = 0", "3 4\n", "3 5\n"},
        {"n k\n1 <= n, k <= 9\nn mod k = 1", "7 3\n", "6 3\n"},
        {"n MOD\n1 <= n, MOD <= 9\nn MOD MOD = 1", "7 3\n", "6 3\n"},
        {"a b\n1 <= a, b <= 99\ngcd(a, b) = 1 and not a > max(b, 5)", "5 2\n", "4 2\n"},
        {"t\nrepeat t: n\n1 <= t, n <= 9\nsum n <= 10", "2\n5 \n5\n", "2\n5\n6\n"},
        {"s t\ns, t is [a-c]+\n1 <= |s| <= |t| <= 3", "a cb\r\n", "ab c\n"},
        {"c\nc is YES|NO WAY", "NO WAY\n", "NO\n"},
        {"n m\nrepeat n: row\n1 <= n, m <= 3\nrow is [.#]+  # a wall\n|row| = m", "1 2\n.#\n",
         "1 2\n#\n"},
        {"p\np has 2 decimals\n0 < p < 1", "0.25\n", "0.255\n"},
        {"p\n0.001 <= p <= 0.999", "0.125\n", "1\n"},
        {"n\nrepeat n: x y\n1 <= n, x, y <= 3\ndistinct x y", "2\n1 2\n2 1\n", "2\n1 2\n1 2\n"},
        {"n\na[n]\n1 <= n, a <= 9\nsorted a", "2\n2 2\n", "2\n2 1\n"},
        {"n\na[n]\n1 <= n <= 9\npermutation a", "2\n2 1\n", "2\n2 2\n"},
        {"m\nrepeat m: u v\n1 <= m, u, v <= 4\nsimple u v", "1\n2 1\n", "2\n1 2\n2 1\n"},
        {"n m\nrepeat m: u v\n1 <= n, m <= 5\n0 <= u, v < n\nconnected u v", "2 2\n0 0\n1 0\n",
         "3 2\n0 1\n1 0\n"},
        {"x\n1 <= x <= 10^30", "1000000000000000000000000000000\n",
         "1000000000000000000000000000001\n"},
    })));
}

TEST_CASE("each part of checktestdata tells a legal input from an illegal one") {
    check_example(GENERATE(values<Example>({
        {"# two\nINT(1, 5, n) SPACE INT(-n^2, n/2) NEWLINE", "3 -9\n", "3 2\n"},
        {"FLOATP(0, 1, 1, 3) NEWLINE EOF", "0.5\n", "1\n"},
        {"FLOAT(0, 99) NEWLINE", "1e+1\n", "1e+\n"},
        {"FLOAT(-1e3, 1e3, x, FIXED) NEWLINE ASSERT(x != 0)", "-0.0001\n", "0.0\n"},
        {"STRING(\"go\\072\") REGEX(\"[a-z]+\\.\", s) NEWLINE ASSERT(STRLEN(s) == 3)", "go:ab.\n",
         "go:abc\n"},
        {"INT(1, 5, n) NEWLINE REPI(i, n, SPACE) INT(1, 5, a[i]) END NEWLINE ASSERT(UNIQUE(a))",
         "2\n1 2\n", "2\n1 1\n"},
        {"SET(last = 0) REP(3) INT(last + 1, 9, last) NEWLINE END", "1\n2\n9\n", "1\n3\n3\n"},
        {"WHILEI(i, !ISEOF) INT(0, 9) NEWLINE END ASSERT(1 <= i && i <= 2)", "1\n2\n", "1\n2\n3\n"},
        {"IF(MATCH(\"x\")) STRING(\"x\") ELSE INT(0, 9) END NEWLINE", "x\n", "y\n"},
        {"INT(0, 9) WHILE(MATCH(\" \")) SPACE INT(0, 9) END NEWLINE", "1 2 3\n", "1 x\n"},
        {"INT(0, 5, n) NEWLINE WHILE(n != 0) INT(0, 5, n) NEWLINE END", "2\n0\n", "0\n2\n"},
        {"REPI(i, 2) INT(1, 9, a[i, 0]) NEWLINE END INT(1, 9, x) NEWLINE ASSERT(INARRAY(x, a))",
         "3\n4\n4\n", "3\n4\n5\n"},
        {"REP(2) UNSET(a) REPI(i, 2, SPACE) INT(1, 2, a[i]) END NEWLINE ASSERT(UNIQUE(a)) END",
         "1 2\n2 1\n", "1 2\n2 2\n"},
    })));
}

TEST_CASE("a limit may be written as statements write it") {
    const std::string limit = GENERATE(
        as<std::string>(), "1 ≤ n ≤ 2·10^5", "1≤N≤2⋅10⁵", "$1 \\le n \\leq 2 \\cdot 10^{5}$",
        "(1 <= n <= 200,000).", "1 ⩽ n ⩽ 200\u202F000", "\\(1 \\leq n \\leq 200\\,000\\)",
        "2e5 >= n > 0", "0 < n < 200001;", "- `1 <= n <= 2 * 10**5`",
        "1 <= n <= \\frac{800(1000 - 500)}{2}", "n ≥ 1, |n| ≤ 2×10^5",
        "The first line has one integer n (1 ≤ n ≤ 2·10^5) (see below).",
        "It's an integer $n$, where $1 \\le n \\le 200\\,000$.", "1 <= n <= 5\n1 <= n <= 2e5",
        "Constraints\n1≤𝑛≤2⋅10^5\n- All input values are integers.", "1 ≤ n ≤ (105) + 199895");
    CAPTURE(limit);
    const std::string format = "n\n" + limit;
    CHECK(fault_in(format, "1").empty());
    CHECK(fault_in(format, "200000").empty());
    CHECK_THAT(fault_in(format, "0"), EndsWith("but n is 0."));
    CHECK_THAT(fault_in(format, "200001"), EndsWith("but n is 200001."));
}

TEST_CASE("a statement's commas, subscripts and sums are understood") {
    const std::string format = R"(t
repeat t
  n k
  a[n]
1 ≤ t ≤ 100
1 ≤ k ≤ n, n ≤ 9, −5 ≤ ai ≤ n(n−1)/2
It is guaranteed that the sum of n over all test cases does not exceed 4.
)";
    CHECK(fault_in(format, "2\n3 3\n-5 3 0\n1 1\n0\n").empty());
    CHECK_THAT(fault_in(format, "1\n3 3\n-5 4 0\n"), StartsWith("3:4: Line 6 of the format"));
    CHECK_THAT(fault_in(format, "2\n3 3\n0 0 0\n2 1\n0 0\n"), EndsWith("but the sum is 5."));
}

TEST_CASE("limits mean what a statement means by them") {
    const auto [format, legal, illegal] = GENERATE(table<std::string, std::string, std::string>({
        {"n\n1 ≤ n ≤ 2.5·10^5", "250000", "1.5"},
        {"x\n0.000001 <= x <= 1", "0.000001", "0.0000001"},
        {"x y\n0.1 <= x, y <= 1\nx + y <= 0.3", "0.1 0.2", "0.1 0.21"},
        {"l r\n1 <= l <= r <= 10\n1 <= l <= r <= 99", "50 60", "50 100"},
        {"a b\n1 <= a, b <= 10^30\ngcd(a, b) = 1", "100000000000000000000 3",
         "100000000000000000000 5"},
        {"a[2][2]\n0 <= a <= 9\na[i][j-1] < a[i][j]", "3 4\n1 2", "3 4\n2 1"},
    }));
    CHECK(fault_in(format, legal + "\n").empty());
    CHECK_THAT(fault_in(format, illegal + "\n"), Contains("of the format"));
}

TEST_CASE("an illegal input is told by its place and by the format's line") {
    const std::string format = "n\na[n]\n1 <= n <= 5\n1 <= a <= n\ndistinct a";
    CHECK(fault_in(format, "2\n1 3\n") ==
          "2:3: Line 4 of the format asks for 1 <= a <= n, but a is 3 and n is 2.");
    CHECK(fault_in(format, "2\n1 x\n") ==
          "2:3: Line 2 of the format expects a whole number for a here, but the input has \"x\".");
    CHECK(fault_in(format, "2\n1\n") ==
          "2:2: Line 2 of the format expects a whole number for a here, but the input has ended.");
    CHECK(fault_in(format, "2\n1 1\n") ==
          "2:3: Line 5 of the format asks for distinct a, which does not hold here.");
}

TEST_CASE("a fault in a format has a line, a column and a sentence") {
    const auto [format, start] = GENERATE(table<std::string, std::string>({
        {"", "1:1: A format starts with the lines of the input"},
        {"n\na[m]", "2:3: The shape has no value called \"m\""},
        {"n\n1 <= n", "1:1: \"n\" has no upper limit"},
        {"s\ns is [a-z]+", "1:1: \"s\" has no longest length"},
        {"s\ns is [a-z", "2:6: This pattern ends too soon"},
        {"n\n1 <= n <= 5 +", "2:14: Expected a number or a name here"},
        {"n\n1 <= n <= 2⋅105", "2:13: A raised digit is often lost"},
        {"n\nAn integer n (1≤n≤109).", "2:19: A raised digit is often lost"},
        {"a[2]\nThe two numbers (1 <= a <= 5) are distinct.", "2:1: A sentence's \"distinct\""},
        {"a[2]\nThere are two distinct numbers (1 <= a <= 5).", "2:1: A sentence's \"distinct\""},
        {"n m\n1 <= H <= 5",
         "2:6: The shape has no value called \"H\" by this point. It has n, m."},
        {"n\n- 1 <= n <= 5", "2:1: This dash may be a bullet or a minus"},
        {"n\n1 <= n <= 5\nAll values are integers", "3:1: This is not a constraint"},
        {"n\nrepeat n\nx\n1 <= n, x <= 5", "2:1: Nothing belongs to this line"},
        {"n\n  x\n1 <= n, x <= 5", "2:3: This line is not indented like the others"},
        {"a[3]\nk\n1 <= a <= k <= 5", "3:1: \"a\" is a list that has ended"},
        {"n\n1 <= n <= 5\ndistinct n", "3:1: These values must be the items of one list"},
        {"n\n1 <= n <= 10^10^10", "2:19: What comes before this has no value"},
        {"n\n1 <= n <= " + std::string(200, '('), "2:61: This is nested too deeply"},
        {"a[2][2]\n0 <= a <= 9\na[i][i] = 0", "3:3: Only the row at hand can be named"},
        {"a[2][2]\n0 <= a <= 9\na_{i,j} = a_{j,i}", "3:14: Only the row at hand can be named"},
        {"n\n(1 < n < 5) < 3", "2:16: Several conditions cannot be compared"},
        {"repeat 1: u u v\n1 <= u <= 2\nv is a\ntree u v", "4:1: The two ends of an edge"},
        {"INT(1, n) NEWLINE", "1:8: \"n\" is never read or set"},
        {"INT(1, 1e5e+3)", "1:11: Expected"},
        {"INT(1, 2)\nFLOAT(0, 1, x, SCIENTIFIC)", "2:16: Expected FIXED"},
        {"REP(2) INT(1, 2)", "1:17: Expected \"END\" here"},
    }));
    CHECK_THAT(fault_in(format, "1\n"), StartsWith("format " + start));
}

}  // namespace
}  // namespace jumpboard::test
