#include "judge/run.hpp"

#include <optional>
#include <utility>

#include "text/frame.hpp"
#include "text/phrase.hpp"
#include "text/reader.hpp"

namespace jumpboard {
namespace {

class Pass final : public Sink<AnyCase> {
public:
    Pass(const Edition& edition, Reader reader, Listener& listener)
        : edition_(edition),
          between_answers_(edition.layout().between_answers),
          reader_(std::move(reader)),
          listener_(listener) {}

    Solution finish() && {
        restart();
        output_.make_room(edition_.layout().echoes ? reader_.rest().size() + 1 : 0);
        edition_.entry.read(reader_, edition_.judge, *this);
        return {std::move(output_).take(), reader_.notes(), cases_};
    }

    void accept(const AnyCase& found, std::string_view text,
                std::span<const std::string_view> parts) override {
        if (cases_ > 0 && !between_answers_.empty()) {
            output_ << between_answers_;
        }
        const std::size_t answer_start = output_.text().size();
        AnswerSheet sheet{cases_ + 1, output_, reader_, parts};
        const Outcome outcome = found.answer(sheet);

        const std::size_t earlier = std::exchange(times_outside_, reader_.notes().times_outside());
        listener_.hear({.content = found,
                        .index = cases_++,
                        .text = text,
                        .answer = output_.text().substr(answer_start),
                        .outcome = outcome,
                        .judged = earlier == times_outside_});
    }

    void restart() override {
        output_.clear();
        cases_ = 0;
        times_outside_ = 0;
        listener_.start();
    }

private:
    const Edition& edition_;
    std::string_view between_answers_;
    Reader reader_;
    Listener& listener_;
    Writer output_;
    int cases_ = 0;
    std::size_t times_outside_ = 0;
};

/// The readings of one source, and the error of the last that failed.
class Readings {
public:
    Readings(const Edition& edition, const Source& source, Listener& listener)
        : edition_(edition), source_(source), listener_(listener) {}

    std::optional<Solution> whole() { return attempt(source_.text(), source_.notes()); }

    /// Does nothing if the text has no frame, or none that is new.
    std::optional<Solution> inside_frame(DataTest is_data) {
        Notes notes = source_.notes();
        const std::string_view inside = strip_frame(source_.text(), is_data, notes);
        return inside.size() == last_size_ ? std::nullopt : attempt(inside, std::move(notes));
    }

    [[nodiscard]] const std::optional<ReadError>& error() const { return error_; }

private:
    std::optional<Solution> attempt(std::string_view text, Notes notes) {
        last_size_ = text.size();
        try {
            if (is_nothing(text)) {
                fail_at(text, "Found only a heading or a fence, but expected the input itself.");
            }
            return Pass(edition_, Reader(text, std::move(notes)), listener_).finish();
        } catch (ReadError& error) {
            error_ = std::move(error);
            return std::nullopt;
        }
    }

    [[nodiscard]] bool is_nothing(std::string_view text) const {
        const bool blank_lines_are_data = edition_.entry.about().is_data("");
        if (blank_lines_are_data ? !text.empty() : !is_all_blank(text)) {
            return false;
        }
        if (is_all_blank(source_.text())) {
            refuse_empty_input();
        }
        return true;
    }

    const Edition& edition_;
    const Source& source_;
    Listener& listener_;
    std::size_t last_size_ = 0;
    std::optional<ReadError> error_;
};

}  // namespace

Solution run(const Edition& edition, const Source& source, Listener& listener) {
    Readings readings(edition, source, listener);

    // A frame can pass for data that is outside the statement, so such a reading may be bettered.
    std::optional<Solution> whole = readings.whole();
    if (whole && whole->notes.times_outside() == 0) {
        return std::move(*whole);
    }
    if (auto inside = readings.inside_frame(edition.entry.about().is_data)) {
        return std::move(*inside);
    }

    const std::optional<ReadError> error = readings.error();
    if (whole && error) {
        whole = readings.whole();  // again, as the listener has since heard a failed reading
    }
    if (whole) {
        return std::move(*whole);
    }

    // Since the text does not read, a heading that looked like data was a heading after all.
    if (auto inside = readings.inside_frame(never_data)) {
        return std::move(*inside);
    }
    const ReadError first = error.value_or(ReadError{});
    throw Refusal{source.error_at(first.place, first.message)};
}

Solution run(const Edition& edition, const Source& source) {
    Listener nobody;
    return run(edition, source, nobody);
}

void with_case(const Edition& edition, const Source& source, int index,
               const std::function<void(const AnyCase&)>& use) {
    struct Picker final : Listener {
        int wanted = 0;
        const std::function<void(const AnyCase&)>* take = nullptr;

        void hear(const AnsweredCase& answered) override {
            if (answered.index == wanted) {
                (*take)(answered.content);
            }
        }
    };

    Picker picker;
    picker.wanted = index;
    picker.take = &use;
    const int cases = run(edition, source, picker).cases;
    if (index < 0 || index >= cases) {
        refuse(phrase("There is no such case: the input has ", cases, '.'));
    }
}

}  // namespace jumpboard
