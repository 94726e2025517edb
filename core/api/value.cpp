#include "api/value.hpp"

#include "text/diagnostic.hpp"
#include "text/sentence.hpp"

namespace jumpboard {

Value::Value() = default;
Value::Value(Content&& content) : content_(std::move(content)) {}
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value Value::record() {
    return Value(Record{});
}

Value Value::list() {
    return Value(List{});
}

Value Value::number(double number) {
    return Value(number);
}

Value Value::text(std::string_view text) {
    return Value(std::string(text));
}

void Value::set(std::string_view name, Value value) {
    auto& record = as<Record>(name);
    record.names.emplace_back(name);
    record.values.push_back(std::move(value));
}

void Value::add(Value value) {
    as<List>("list").push_back(std::move(value));
}

Value Value::take(std::string_view name) {
    auto& record = as<Record>(name);
    for (std::size_t index = 0; index < record.names.size(); ++index) {
        if (record.names[index] == name) {
            return std::move(record.values[index]);
        }
    }
    return {};
}

void Value::refuse_field(std::string_view field) {
    refuse(concat("The request has no usable \"", field, "\"."));
}

}  // namespace jumpboard
