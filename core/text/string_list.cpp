#include "text/string_list.hpp"

namespace jumpboard {

StringList StringList::spliced(int first, int count, const StringList& inserted) const {
    StringList result;
    for (int index = 0; index < first; ++index) {
        result.push_back((*this)[index]);
    }
    for (const std::string_view string : inserted) {
        result.push_back(string);
    }
    for (int index = first + count; index < size(); ++index) {
        result.push_back((*this)[index]);
    }
    return result;
}

}  // namespace jumpboard
