#include "puzzles/jolly-jumpers/evidence.hpp"
#include "puzzles/jolly-jumpers/hunting.hpp"

namespace jumpboard::jolly_jumpers {

Review review(const Numbers& numbers, const Attempt& /*attempt*/) {
    return {explain(numbers, {}).summary};
}

}  // namespace jumpboard::jolly_jumpers
