#include "api/cases.hpp"

#include <algorithm>
#include <utility>

#include "api/lookup.hpp"
#include "judge/case_file.hpp"
#include "judge/run.hpp"
#include "text/phrase.hpp"

namespace jumpboard::api {
namespace {

int count_line_breaks(std::string_view text) {
    return count_byte(text, '\n');
}

class Outliner final : public Listener {
public:
    Outliner(std::string_view text, const Layout& layout)
        : text_(text), lines_between_answers_(count_line_breaks(layout.between_answers)) {}

    void start() override {
        outline_ = {};
        counted_ = text_.data();
        line_ = 1;
        output_line_ = 1;
    }

    void hear(const AnsweredCase& answered) override {
        outline_.first_lines.push_back(line_of(answered.text.data()));
        outline_.last_lines.push_back(line_of(end_of(answered.text).data()));
        outline_.judged.push_back(answered.judged ? 1 : 0);
        outline_.output_lines.push_back(output_line_);
        outline_.answer_sizes.push_back(count_line_breaks(answered.answer));
        output_line_ += outline_.answer_sizes.back() + lines_between_answers_;

        auto& outcomes = outline_.outcomes;
        const auto index = std::ranges::find(outcomes, answered.outcome) - outcomes.begin();
        if (index == std::ssize(outcomes)) {
            outcomes.push_back(answered.outcome);
        }
        outline_.outcome_of.push_back(static_cast<int>(index));
    }

    Outline take() { return std::move(outline_); }

private:
    /// Places come in order, so each line break is counted once.
    int line_of(const char* place) {
        line_ += count_line_breaks({counted_, place});
        counted_ = place;
        return line_;
    }

    std::string_view text_;
    int lines_between_answers_;
    Outline outline_;
    const char* counted_ = nullptr;
    int line_ = 1;
    int output_line_ = 1;
};

void require_same_reading(const Edition& edition, const std::string& text,
                          const StringList& cases) {
    try {
        if (cases.empty() || print_cases(edition, Source(text)) == cases) {
            return;
        }
    } catch (const Refusal& refusal) {
        refuse(phrase("That edit would make the input unreadable. ", refusal.error.message));
    }
    refuse("That edit would change where one case ends and the next begins.");
}

}  // namespace

Outline outline(const Input& request) {
    const Source source(request.input.data);
    const Edition edition = plain_edition(find_edition(request.puzzle, source).entry);
    Outliner outliner(source.text(), edition.layout());
    Solution solution = run(edition, source, outliner);

    Outline reply = outliner.take();
    reply.output.data = std::move(solution.output);
    reply.notes = source.report(solution.notes);
    return reply;
}

Inspected inspect(const CaseRequest& request) {
    const Source source(request.input.data);
    Inspected reply;
    with_case(
        find_edition(request.puzzle, source), source, request.index,
        [&](const AnyCase& found) { reply = {found.value(), found.evidence(request.focus)}; });
    return reply;
}

Traced trace(const TraceRequest& request) {
    const Source source(request.input.data);
    Traced reply;
    with_case(find_edition(request.puzzle, source), source, request.index,
              [&](const AnyCase& found) { reply.trace = found.trace(request.method); });
    return reply;
}

File splice(const SpliceRequest& request) {
    const Source source(request.input.data);
    const Edition edition = find_edition(request.puzzle, source);
    const bool from_nothing = is_all_blank(source.text()) && !edition.entry.about().is_data("");
    const StringList before =
        from_nothing || source.text().empty() ? StringList() : print_cases(edition, source);
    if (request.index < 0 || request.remove < 0 || request.remove > before.size() - request.index) {
        refuse(phrase("The input has only ", counted(before.size(), "case"), '.'));
    }

    StringList inserted;
    for (Value& given : request.insert) {
        Writer writer;
        edition.entry.print(given, writer);
        inserted.push_back(writer.text());
    }

    const StringList after = before.spliced(request.index, request.remove, inserted);
    std::string text = join_cases(edition.layout(), after);
    require_same_reading(edition, text, after);
    return {{std::move(text)}};
}

File tidy(const Input& request) {
    const Source source(request.input.data);
    const Edition edition = find_edition(request.puzzle, source);
    return {{join_cases(edition.layout(), print_cases(edition, source))}};
}

}  // namespace jumpboard::api
