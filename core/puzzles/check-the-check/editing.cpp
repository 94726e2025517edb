#include "puzzles/check-the-check/editing.hpp"

namespace jumpboard::check_the_check {

Position starter() {
    Position position;
    read_fen("4k3/8/8/8/8/8/8/4K3", position);
    return position;
}

}  // namespace jumpboard::check_the_check
