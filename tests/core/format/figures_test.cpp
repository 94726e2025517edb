#include "format/formats.hpp"

namespace jumpboard::test {
namespace {

/// A figure a line, as "KIND NAMES: ROW / ROW".
std::string drawn(const std::string& format, const std::string& input) {
    std::string text;
    for (const format::Figure& figure : api::draw_input({format, {input}}).figures) {
        text += names_of(figure.kind)[static_cast<int>(figure.kind)];
        for (const std::string& name : figure.names) {
            text += " " + name;
        }
        if (figure.kind == format::FigureKind::graph) {
            text += concat(" from ", figure.first_node, " to ", figure.last_node);
        }
        for (const auto& row : figure.rows) {
            text += &row == figure.rows.data() ? ":" : " /";
            for (const std::string& cell : row) {
                text += " " + cell;
            }
        }
        text += '\n';
    }
    return text;
}

TEST_CASE("an input is drawn as its format shows it") {
    CHECK(drawn("n q\na[n]\nrepeat q: l r\n1 <= n, q, a <= 9\n1 <= l <= r <= n",
                "2 1\n5 6\n1 2\n") == "values n q: 2 1\narray a: 5 6\ntable l r: 1 2\n");
    CHECK(drawn("n\nrepeat n: row\n1 <= n <= 9\nrow is [.#]+\n|row| = n", "2\n.#\n##\n") ==
          "values n: 2\ngrid row: . # / # #\n");
    CHECK(drawn("a[2][2]\n0 <= a <= 99", "1 20\n3 4\n") == "grid a: 1 20 / 3 4\n");
    CHECK(drawn("INT(1,9,n) NEWLINE REP(2) INT(0,n-1,a) SPACE INT(0,n-1,b) SPACE INT(1,99,w) "
                "NEWLINE END",
                "3\n1 2 10\n2 1 20\n") ==
          "values n: 3\ngraph a b w from 0 to 2: 1 2 10 / 2 1 20\n");
    CHECK(drawn("t\nrepeat t\n  n\n  a[n]\n1 <= t, n, a <= 9", "1\n2\n3 4\n") ==
          "values t: 1\nvalues n: 2\narray a: 3 4\n");
    CHECK(drawn("n\n1 <= n <= 9", "10\n").empty());
}

}  // namespace
}  // namespace jumpboard::test
