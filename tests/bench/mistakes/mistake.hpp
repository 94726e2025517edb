// Lets a right solution switch on one mistake at run time: `prog` is right, `prog NAME` makes the
// mistake NAME, and `prog --list` prints the names.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <cstring>

// Declare each one at file scope, and test it like a bool.
class Mistake {
public:
    explicit Mistake(const char* name) noexcept : name_(name) {
        *tail_ = this;
        tail_ = &next_;
    }
    Mistake(const Mistake&) = delete;
    Mistake& operator=(const Mistake&) = delete;

    operator bool() const { return this == chosen_; }

    static void print_names() {
        for (const Mistake* mistake = first_; mistake != nullptr; mistake = mistake->next_) {
            std::puts(mistake->name_);
        }
    }

    // False if no mistake has this name.
    static bool choose(const char* name) {
        chosen_ = first_;
        while (chosen_ != nullptr && std::strcmp(chosen_->name_, name) != 0) {
            chosen_ = chosen_->next_;
        }
        return chosen_ != nullptr;
    }

private:
    const char* name_;
    mutable const Mistake* next_ = nullptr;

    static inline const Mistake* first_ = nullptr;
    static inline const Mistake** tail_ = &first_;
    static inline const Mistake* chosen_ = nullptr;
};

// Stands in for a stray memory access, so that the mistake fails in the same way on every run.
inline void crash_if(bool condition) {
    if (condition) {
        std::abort();
    }
}

inline int read_int() {
    int value = 0;
    crash_if(std::scanf("%d", &value) != 1);
    return value;
}

inline int run_solution(int argc, char** argv, void (*solve)()) {
    if (argc == 2 && std::strcmp(argv[1], "--list") == 0) {
        Mistake::print_names();
        return 0;
    }
    if (argc > 2 || (argc == 2 && !Mistake::choose(argv[1]))) {
        std::fputs("Give the name of one mistake, or --list to see the names.\n", stderr);
        return 2;
    }
    solve();
    return 0;
}
