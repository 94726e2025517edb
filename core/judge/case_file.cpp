#include "judge/case_file.hpp"

#include <utility>

namespace jumpboard {
namespace {

struct Printer final : Listener {
    StringList cases;
    Writer writer;

    void start() override { cases.clear(); }

    void hear(const AnsweredCase& answered) override {
        writer.clear();
        answered.content.print(writer);
        cases.push_back(writer.text());
    }
};

}  // namespace

StringList print_cases(const Edition& edition, const Source& source) {
    Printer printer;
    run(edition, source, printer);
    return std::move(printer.cases);
}

std::string join_cases(const Layout& layout, const StringList& cases) {
    Writer file;
    if (layout.counted) {
        file << cases.size() << '\n';
    }
    for (const std::string_view text : cases) {
        file << layout.before_case << text << layout.after_case;
    }
    file << layout.closing;
    return std::move(file).take();
}

}  // namespace jumpboard
