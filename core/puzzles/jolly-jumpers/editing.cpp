#include "puzzles/jolly-jumpers/editing.hpp"

#include "text/reader.hpp"
#include "text/source.hpp"

namespace jumpboard::jolly_jumpers {

Numbers starter() {
    return {{1, 3, 2}};
}

Numbers parse_number(const std::string& typed) {
    const Source source(typed);
    Reader reader(source.text(), {});
    try {
        return {{reader.integer(reader.line(), "a whole number")}};
    } catch (const ReadError& error) {
        refuse(error.message);
    }
}

}  // namespace jumpboard::jolly_jumpers
