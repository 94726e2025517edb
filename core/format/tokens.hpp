// Cuts a format's text into names, numbers, quoted texts and signs.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/diagnostic.hpp"

namespace jumpboard::format {

enum class Notation : std::uint8_t {
    plain,
    statement,  ///< also TeX, mathematical signs, stock phrases, and digits in groups of three
};

struct Token {
    enum class Kind : std::uint8_t { name, number, text, sign, end };

    Kind kind = Kind::end;
    std::string text;  ///< in its plainest spelling, and without quotes
    Spot place;

    /// "mod" is of the kind `name`, since a field may be called that too.
    [[nodiscard]] bool is_remainder_sign() const;
};

/// Tokens to take one by one. A "#" starts a comment.
class Tokens {
public:
    /// `start` is the place of the text's first character.
    Tokens(std::string_view text, Notation notation, Spot start = {});

    /// Past the last token come ever more of the kind `end`.
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
    [[nodiscard]] bool at_end() const { return peek().kind == Token::Kind::end; }

    /// Whether a token is this name or sign.
    [[nodiscard]] bool is_next(std::string_view wanted, std::size_t ahead = 0) const;

    const Token& take();
    bool take(std::string_view wanted);
    const Token& expect(Token::Kind kind, std::string_view description);
    void expect(std::string_view wanted);

    /// Refuses the next token.
    [[noreturn]] void fail(std::string_view expected) const;

private:
    std::vector<Token> tokens_;
    std::size_t next_ = 0;
};

}  // namespace jumpboard::format
