#include "value/convert.hpp"

#include <cmath>
#include <limits>

#include "text/limits.hpp"

namespace jumpboard {

Value to_value(std::string_view text) {
    return Value::text(text);
}

Value to_value(const std::string& text) {
    return Value::text(text);
}

Value to_value(const Grid<char>& grid) {
    Value rows = Value::list();
    for (int row = 0; row < grid.rows(); ++row) {
        rows.add(Value::text(as_text(grid.row(row))));
    }
    return rows;
}

Value to_value(const StringList& strings) {
    Value list = Value::list();
    for (const std::string_view string : strings) {
        list.add(Value::text(string));
    }
    return list;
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
    if (columns == 0 || columns > most_squares_a_side || rows.size() > most_squares_a_side) {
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

void from_value(Value& value, std::string_view name, StringList& strings) {
    for (Value& item : value.as<Value::List>(name)) {
        strings.push_back(item.as<std::string>(name));
    }
}

}  // namespace jumpboard
