// The mistakes that every problem shares: right answers, laid out wrongly.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "puzzle/about.hpp"
#include "puzzle/layout.hpp"
#include "puzzle/mistake.hpp"

namespace jumpboard {

/// A whole output: the answers with their labels, and with what goes between them.
std::string lay_out(const Layout& layout, const Strings& answers, int first_number = 1);

struct WrongLayout {
    Mistake mistake;
    std::function<std::string(const Strings& answers)> output;
};

/// The layout mistakes that apply to this layout and that the site rejects.
std::vector<WrongLayout> wrong_layouts(const Layout& layout, Site site);

}  // namespace jumpboard
