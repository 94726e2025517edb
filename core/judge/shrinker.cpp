#include "judge/shrinker.hpp"

#include "judge/case_file.hpp"
#include "judge/run.hpp"

namespace jumpboard {
namespace {

/// Looks for a variant within the cases as they go by.
class CaseShrinker final : public Listener {
public:
    CaseShrinker(const Edition& edition, const StringList& cases, int first_number, int from)
        : edition_(edition), cases_(cases), first_number_(first_number), from_(from) {}

    void start() override {
        number_ = first_number_;
        found_.reset();
    }

    void hear(const AnsweredCase& answered) override {
        for (int own = std::max(0, from_ - number_); !found_; ++own) {
            Writer variant;
            const int offered = answered.content.print_variant(own, variant);
            if (own >= offered) {
                number_ += offered;
                return;
            }
            if (variant.text() != cases_[answered.index]) {
                const std::string text = join_cases(
                    edition_.layout(), cases_.spliced(answered.index, 1, {variant.text()}));
                if (is_legal_input(edition_, text)) {
                    found_ = {text, number_ + own};
                }
            }
        }
    }

    std::optional<SimplerInput> take() { return std::move(found_); }

private:
    const Edition& edition_;
    const StringList& cases_;
    int first_number_;
    int from_;
    int number_ = 0;
    std::optional<SimplerInput> found_;
};

}  // namespace

bool is_legal_input(const Edition& edition, std::string_view text) {
    try {
        const Source source(text);
        const Solution solution = run(edition, source);
        return solution.cases > 0 && solution.notes.all().empty();
    } catch (const Refusal&) {
        return false;
    }
}

std::optional<SimplerInput> simpler_input(const Edition& edition, const Source& source, int from) {
    const StringList cases = print_cases(edition, source);

    Variants<StringList> fewer(from);
    if (cases.size() > 1) {
        fewer.offer_chunks(cases.size(),
                           [&](int first, int count) { return cases.without(first, count); });
    }
    if (const auto& kept = fewer.chosen()) {
        return SimplerInput{join_cases(edition.layout(), *kept), from};
    }

    CaseShrinker shrinker(edition, cases, fewer.offered(), from);
    run(edition, source, shrinker);
    return shrinker.take();
}

}  // namespace jumpboard
