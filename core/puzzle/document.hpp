// An input that has been read: its cases, where each stands in the text, and what was assumed.
#pragma once

#include <functional>

#include "puzzle/adapter.hpp"
#include "text/source.hpp"

namespace jumpboard {

struct Reading {
    std::string_view data;        ///< the text inside its frame
    std::string_view case_count;  ///< the line that counts the cases, if there is one
    Notes notes;
};

/// Calls `read` on the text as it stands and, unless that is clean, on the text inside its frame.
/// Returns the last reading that did not fail, or refuses if all did.
Reading try_readings(const Source& source, DataTest is_data,
                     const std::function<void(Reader&)>& read);

/// A document holds at most this many cases at a time, and reads its text again for the others.
inline constexpr int max_cases_held = 100'000;

template <IsPuzzle P>
class Document : public Reading {
public:
    using Case = typename P::Case;
    using Judge = typename Adapter<P>::Judge;

    /// A document with no case yet.
    Document(const Source& text, const Judge& rules)
        : Reading{text.text()}, source(text), judge(rules) {}

    /// Reads the source, or refuses.
    void read() {
        const auto read_cases = [&](Reader& reader) {
            std::vector<Located<Case>> first_cases;
            Cases<Case> cases([&](int /*attempt*/, int index, Located<Case>& each) {
                if (index == 0) {
                    first_cases.clear();
                }
                if (index < max_cases_held) {
                    first_cases.push_back(std::move(each));
                }
            });
            P::read(reader, judge, cases);
            size_ = cases.size();
            attempt_ = cases.attempt();
            held_ = std::move(first_cases);
        };
        static_cast<Reading&>(*this) = try_readings(source, P::about.is_data, read_cases);
    }

    [[nodiscard]] int size() const { return size_; }

    /// Refuses if there is no such case. The result is valid until another case is asked for.
    [[nodiscard]] const Located<Case>& located(int index) const {
        if (index < 0 || index >= size_) {
            refuse(concat("There is no such case: the input has ", size_, '.'));
        }
        if (index < first_held_ || index >= first_held_ + std::ssize(held_)) {
            hold_from(index - (index % max_cases_held));
        }
        return held_[index - first_held_];
    }

    [[nodiscard]] const Case& at(int index) const { return located(index).content; }

    /// Calls `use(index, located)` for each case in turn.
    void for_each(const std::function<void(int, const Located<Case>&)>& use) const {
        if (size_ > max_cases_held) {
            read_again(use);
            return;
        }
        for (int index = 0; index < size_; ++index) {
            use(index, held_[index]);
        }
    }

    /// The cases without their places.
    [[nodiscard]] std::vector<Case> contents() const {
        std::vector<Case> all;
        all.reserve(size_);
        for_each([&](int /*index*/, const Located<Case>& each) { all.push_back(each.content); });
        return all;
    }

    /// Each case in the judge's form.
    [[nodiscard]] Strings written_cases() const {
        Strings texts;
        texts.reserve(size_);
        for_each([&](int /*index*/, const Located<Case>& each) {
            texts.push_back(Adapter<P>::write(each.content));
        });
        return texts;
    }

    const Source& source;
    Judge judge;

private:
    void read_again(const auto& use) const {
        Reader reader(data, {});
        Cases<Case> cases([&](int attempt, int index, Located<Case>& each) {
            if (attempt == attempt_) {
                use(index, each);
            }
        });
        P::read(reader, judge, cases);
    }

    void hold_from(int first) const {
        held_.clear();
        first_held_ = first;
        read_again([&](int index, Located<Case>& each) {
            if (index >= first && index < first + max_cases_held) {
                held_.push_back(std::move(each));
            }
        });
    }

    int size_ = 0;
    int attempt_ = 0;  ///< the reader's attempt that gave the cases
    mutable int first_held_ = 0;
    mutable std::vector<Located<Case>> held_;
};

/// `source` must outlive the document.
template <IsPuzzle P>
Document<P> read_document(const Source& source,
                          const typename Adapter<P>::Judge& judge = P::judges.front()) {
    Document<P> document(source, judge);
    document.read();
    return document;
}

}  // namespace jumpboard
