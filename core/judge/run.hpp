// One pass over an input: read each case, answer it, and move on.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "judge/entry.hpp"
#include "text/notes.hpp"
#include "text/source.hpp"

namespace jumpboard {

/// A case just after it was answered. Its views last only for the call that is handed it.
struct AnsweredCase {
    const AnyCase& content;
    int index;
    std::string_view text;    ///< as it was written, a view into the source
    std::string_view answer;  ///< its lines of output
    Outcome outcome;
    bool judged;  ///< false for a case outside the statement
};

/// Sees the cases go by. This one ignores them.
class Listener {
public:
    virtual ~Listener() = default;

    /// A reading starts, and whatever was heard before is void.
    virtual void start() {}

    virtual void hear(const AnsweredCase& /*answered*/) {}
};

struct Solution {
    std::string output;
    Notes notes;  ///< they point into the source
    int cases = 0;
};

/// Tries the text as it stands, then without a frame. Throws a Refusal if nothing reads.
Solution run(const Edition& edition, const Source& source, Listener& listener);
Solution run(const Edition& edition, const Source& source);

/// Hands `use` one case of the input, or refuses if there is no such case.
void with_case(const Edition& edition, const Source& source, int index,
               const std::function<void(const AnyCase&)>& use);

}  // namespace jumpboard
