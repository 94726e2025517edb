// Finding a program's mistakes. Each function has a source file of its own name.
#pragma once

#include <vector>

#include "judge/puzzle.hpp"
#include "puzzles/crypt-kicker/cipher.hpp"

namespace jumpboard::crypt_kicker {

Review review(const Message& message, const Attempt& attempt);
std::vector<Trap<Message>> traps();
std::vector<Message> generate(Random& random, Kind kind, const Judge& judge);
void shrink(const Message& message, Variants<Message>& variants);

}  // namespace jumpboard::crypt_kicker
