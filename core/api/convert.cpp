#include "api/convert.hpp"

#include <cmath>
#include <limits>

#include "text/diagnostic.hpp"

namespace jumpboard {

Value to_value(const Grid<char>& grid) {
    Value rows = Value::list();
    for (int row = 0; row < grid.rows(); ++row) {
        rows.add(Value::text(as_text(grid.row(row))));
    }
    return rows;
}

void from_value(Value& value, std::string_view name, int& number) {
    const double given = value.as<double>(name);
    if (given != std::floor(given) || std::abs(given) > std::numeric_limits<int>::max()) {
        Value::refuse_field(name);
    }
    number = static_cast<int>(given);
}

void from_value(Value& value, std::string_view name, Grid<char>& grid) {
    auto& rows = value.as<Value::List>(name);
    const std::size_t columns = rows.empty() ? 0 : rows.front().as<std::string>(name).size();
    if (columns == 0 || columns > max_squares_a_side || rows.size() > max_squares_a_side) {
        Value::refuse_field(name);
    }

    grid.reset(static_cast<int>(columns));
    for (Value& row : rows) {
        const std::string& text = row.as<std::string>(name);
        if (text.size() != columns) {
            Value::refuse_field(name);
        }
        grid.add_row(text);
    }
}

}  // namespace jumpboard
