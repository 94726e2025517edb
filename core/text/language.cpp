#include "text/language.hpp"

#include <algorithm>

#include "text/ascii.hpp"
#include "text/sentence.hpp"

namespace jumpboard {
namespace {

/// For each language, pieces of code that are typical of it, with "|" between them. One that starts
/// with a line break must start its line. C compiles `auto x = 0.5` too, but as an int.
constexpr std::array<std::string_view, 5> signs = {
    "\n#include|\n#define|main(|main (|scanf(|scanf (|printf(|printf (|getchar(|gets(|puts(|"
    "return 0;",
    "std::|using namespace|<iostream>|<bits/|<cstdio>|<vector>|<string>|<algorithm>|<fstream>|"
    "cin >>|cin>>|cout <<|cout<<|\nauto |(auto |; auto ",
    "\ndef |\nimport |\nfrom |\nelif |\nexcept|\ntry:|print(|input(|sys.std|open(0)| in range(|"
    "while True:|.split()|.strip()|map(int",
    "console.log(|require(|\nfunction |\nconst |\nlet |\nvar |"
    "process.std|readFileSync|readline(|=> | === ",
    "import java.|public class |static void main|System.out.|System.in|String[] |new Scanner(",
};

int count_signs(std::string_view list, std::string_view code) {
    int found = 0;
    while (!list.empty()) {
        const std::string_view sign = list.substr(0, list.find('|'));
        found += contains(code, sign) ? 1 : 0;
        list.remove_prefix(std::min(sign.size() + 1, list.size()));
    }
    return found;
}

}  // namespace

std::optional<Language> language_of(std::string_view text) {
    constexpr std::size_t sample_size = 16384;

    // Lines at Python's prompt are left out: people paste them together with a printed board.
    std::string code;
    for (text = text.substr(0, sample_size); !text.empty();) {
        if (const std::string_view line = take_nonblank_line(text); !line.starts_with(">>>")) {
            code.append("\n").append(line);
        }
    }

    std::array<int, signs.size()> scores{};
    std::ranges::transform(signs, scores.begin(),
                           [&](std::string_view list) { return count_signs(list, code); });
    // C++ and Java programs use C's words too.
    for (const Language relative : {Language::cpp, Language::java}) {
        int& score = scores[static_cast<int>(relative)];
        score += score > 0 ? scores[static_cast<int>(Language::c)] : 0;
    }

    // One sign may be a coincidence. Brackets are required too, since prose seldom has them.
    const auto best = std::ranges::max_element(scores);
    const bool has_brackets = code.find_first_of("(<") != std::string::npos;
    if (*best < 2 || !has_brackets) {
        return std::nullopt;
    }
    return static_cast<Language>(best - scores.begin());
}

std::string describe_program(Language language) {
    constexpr std::array names = {"C", "C++", "Python", "JavaScript", "Java"};
    return concat("This looks like a program in ", names[static_cast<int>(language)],
                  ", not an input. Give the text that the program would read.");
}

}  // namespace jumpboard
