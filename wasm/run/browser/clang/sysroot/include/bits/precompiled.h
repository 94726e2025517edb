// The precompiled header. Nothing calls these functions: the templates that they use are then
// instantiated and optimised once, and not in each program's build. They keep libc++'s own checks
// but lose the sanitizer's, so nothing that computes with a program's numbers belongs here.
#pragma once

#include <bits/stdc++.h>

namespace __precompiled {

template <class Item>
void use_vector() {
    const Item item{};
    std::vector<Item> empty;
    std::vector<Item> sized(1);
    std::vector<Item> filled(1, item);
    const std::vector<Item> copy(filled);
    empty = copy;
    empty = std::move(sized);
    filled.push_back(item);
    filled.push_back(Item{});
    filled.resize(copy.size());
    filled.assign(1, item);
    for (auto&& each : filled) {
        each = copy.empty() ? item : copy[0];
    }
    filled[0] = filled.back();
    filled.pop_back();
    filled.clear();
}

template <class Item>
void use_sort(std::vector<Item>& items) {
    std::sort(items.begin(), items.end());
    std::reverse(items.begin(), items.end());
}

template <class Key>
void use_set(const Key& key) {
    std::set<Key> keys;
    keys.insert(key);
    keys.insert(Key{});
    for (const Key& each : keys) {
        keys.erase(keys.count(each) == keys.size() ? key : *keys.find(key));
    }
    keys.clear();
}

template <class Key, class Value>
void use_map(const Key& key) {
    std::map<Key, Value> values;
    values[key] = values[Key{}];
    for (auto& entry : values) {
        entry.second = values.count(key) == values.size() ? Value{} : values.find(key)->second;
    }
    values.clear();
}

// Nothing here compares pairs, since a program may have its own < for them.
inline void use_containers(std::vector<int>& numbers, std::vector<long long>& wide_numbers) {
    use_vector<bool>();
    use_vector<char>();
    use_vector<int>();
    use_vector<long long>();
    use_vector<std::string>();
    use_vector<std::pair<int, int>>();
    use_vector<std::vector<char>>();
    use_vector<std::vector<int>>();
    use_sort(numbers);
    use_sort(wide_numbers);
    use_set<int>({});
    use_set<std::string>({});
    use_map<char, char>({});
    use_map<char, int>({});
    use_map<int, int>({});
    use_map<std::string, int>({});
}

inline void use_text(std::istream& in, std::ostream& out, std::string& text, char& letter) {
    std::getline(in, text);
    in >> text >> letter;
    out << text << letter << text.c_str() << std::endl;
    const std::istringstream words(text);
    const std::stringstream both(text);
    text = text + text + letter + "" + text.substr(1);
    text += text[0];
    text += text;
    if (text == text || text != "" || text < text || text.find(letter) == text.find(text)) {
        for (const char each : text) {
            letter = each;
        }
    }
}

}  // namespace __precompiled
