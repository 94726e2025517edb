// The page always names its puzzle to the starter module, which can so leave detection out.
#include "api/detection.hpp"

jumpboard::Detection jumpboard::detect_puzzle(const Source& /*source*/) {
    refuse("Name the puzzle: the starter module cannot detect it.");
}
