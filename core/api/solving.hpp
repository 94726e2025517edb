// The operations that answer a whole input.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/value.hpp"
#include "text/diagnostic.hpp"
#include "text/language.hpp"

namespace jumpboard::api {

/// An input, and the id or alias of its puzzle, or "auto".
struct Input {
    std::string puzzle;
    Bytes input;

    static void fields(auto& self, auto& field) {
        field("puzzle", self.puzzle);
        field("input", self.input);
    }
};

struct SolveRequest : Input {
    bool strict = false;  ///< refuse what the judge would not send

    static void fields(auto& self, auto& field) {
        Input::fields(self, field);
        field("strict", self.strict);
    }
};

struct Solved {
    Bytes output;
    std::vector<Diagnostic> notes;

    static void fields(auto& self, auto& field) {
        field("output", self.output);
        field("notes", self.notes);
    }
};

Solved solve(SolveRequest request);

struct File {
    Bytes input;

    static void fields(auto& self, auto& field) { field("input", self.input); }
};

struct Detected {
    std::vector<std::string_view> candidates;  ///< puzzle ids; several if it cannot be told
    bool clear = false;     ///< one candidate, whose resemblance is more than weak
    bool readable = false;  ///< "auto" would choose the one candidate, and it reads the text
    std::optional<Language> language;  ///< set, with no candidate, if the text is a program

    static void fields(auto& self, auto& field) {
        field("candidates", self.candidates);
        field("clear", self.clear);
        field("readable", self.readable);
        field("language", self.language);
    }
};

Detected detect(File file);

struct Decoded {
    Bytes text;                           ///< UTF-8
    std::optional<std::string> encoding;  ///< null for UTF-8

    static void fields(auto& self, auto& field) {
        field("text", self.text);
        field("encoding", self.encoding);
    }
};

/// Converts a file to UTF-8 for a text box, and changes nothing else.
Decoded decode(File file);

}  // namespace jumpboard::api
