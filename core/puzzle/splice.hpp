// Editing a document: only the spans of the changed cases are rewritten, and the count of cases.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzle/document.hpp"

namespace jumpboard {

/// Like JavaScript's splice: removes some cases at an index, and puts others in their place.
template <IsPuzzle P>
class Splice {
public:
    using Case = typename P::Case;

    Splice(const Document<P>& document, int index, int remove, const std::vector<Case>& insert)
        : document_(document), index_(index), remove_(remove), insert_(insert) {
        if (index < 0 || remove < 0 || remove > count() - index) {
            refuse(concat("The input has only ", count_of(count(), "case"), '.'));
        }
        for (const Case& each : insert) {
            // A curly quote in a new case will be read as a straight one.
            written_.emplace_back(Source(Adapter<P>::write(each)).text());
        }
        wanted_ = spliced(document.written_cases(), index, remove, written_);
    }

    /// The new text. It tries three edits, from the smallest up, and takes the first that reads
    /// back as the wanted cases: in the user's form, in the judge's form, and a rewrite of all
    /// cases. The last is needed when a second case joins a grid that has no sizes.
    [[nodiscard]] std::string apply() const {
        const Source& source = document_.source;
        if (count() > 0 && !wanted_.empty()) {
            for (const bool keep_form : {true, false}) {
                std::string text = source.edited(patches(keep_form));
                if (!misreading(text)) {
                    return text;
                }
            }
        }

        std::string text = source.edited({{document_.data, join_cases(layout, wanted_)}});
        if (const auto reason = wanted_.empty() ? std::nullopt : misreading(text)) {
            refuse(*reason);
        }
        return text;
    }

private:
    static constexpr Layout layout = P::about.layout;

    [[nodiscard]] int count() const { return document_.size(); }
    [[nodiscard]] std::string_view span(int index) const {
        return document_.located(index).span.text;
    }

    [[nodiscard]] std::vector<Patch> patches(bool keep_form) const {
        std::vector<Patch> all;
        if (!document_.case_count.empty() && std::ssize(wanted_) != count()) {
            all.push_back({document_.case_count, concat(wanted_.size())});
        }

        const std::string gap = concat('\n', layout.after_case, layout.before_case);
        std::string text;
        for (std::size_t each = 0; each < insert_.size(); ++each) {
            text += concat(each > 0 ? gap : "", new_span(each, keep_form));
        }

        const int next = index_ + remove_;
        if (remove_ > 0 && !insert_.empty()) {
            all.push_back({from_to(span(index_), span(next - 1)), text});
        } else if (next < count()) {
            all.push_back({from_to(span(index_), span(next).substr(0, 0)),
                           insert_.empty() ? "" : text + gap});
        } else {
            all.push_back({from_to(end_of(span(index_ - 1)), span(next - 1)),
                           insert_.empty() ? "" : gap + text});
        }
        return all;
    }

    /// A case takes the form of the one that it replaces, or of a neighbour that is a single line.
    [[nodiscard]] std::string new_span(std::size_t each, bool keep_form) const {
        const Located<Case>& model =
            document_.located(remove_ > 0 ? index_ : std::max(index_ - 1, 0));
        if (keep_form && (remove_ > 0 || !contains(model.span.text, "\n"))) {
            if (const auto changes = Adapter<P>::rewrite(model, insert_[each])) {
                return patched(model.span.text, *changes);
            }
        }
        return written_[each].substr(0, written_[each].size() - 1);
    }

    /// Why a text does not read as the wanted cases, if it does not.
    [[nodiscard]] std::optional<std::string> misreading(const std::string& text) const {
        try {
            if (read_document<P>(Source(text)).written_cases() == wanted_) {
                return std::nullopt;
            }
        } catch (const Refusal& refusal) {
            return concat("That edit would make the input unreadable. ", refusal.error.message);
        }
        return "That edit would change where one case ends and the next begins.";
    }

    const Document<P>& document_;
    int index_;
    int remove_;
    const std::vector<Case>& insert_;
    Strings written_;  ///< the inserted cases in the judge's form
    Strings wanted_;   ///< all cases after the edit, likewise
};

}  // namespace jumpboard
