// The containers of GCC's pb_ds that contest programs use: the tree with order statistics, and the
// two hash tables. A program may define any plain name as a macro first, so the names are reserved.
#pragma once

#include <cstddef>
#include <functional>
#include <iterator>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace __gnu_pbds {

struct null_type {};
struct rb_tree_tag {};
struct splay_tree_tag {};
struct ov_tree_tag {};

template <class, class, class, class>
struct null_node_update {};
template <class, class, class, class>
struct tree_order_statistics_node_update {};

/// A treap: a search tree by its keys, and a heap by its random priorities.
template <class _Key, class _Mapped, class _Less = std::less<_Key>, class _Tag = rb_tree_tag,
          template <class, class, class, class> class _Update = null_node_update>
class tree {
    template <template <class, class, class, class> class>
    struct __policy {};
    static_assert(
        std::is_same_v<__policy<_Update>, __policy<null_node_update>> ||
            std::is_same_v<__policy<_Update>, __policy<tree_order_statistics_node_update>>,
        "pb_ds with a node update of the program's own");

    static constexpr bool __is_set = std::is_same_v<_Mapped, null_type>;

public:
    using key_type = _Key;
    using size_type = std::size_t;
    using value_type = std::conditional_t<__is_set, const _Key, std::pair<const _Key, _Mapped>>;

private:
    struct __node;

    /// The tree's head has only these. It stands for the end, and its first child is the root.
    struct __links {
        __links* __parent = nullptr;
        __node* __child[2] = {};
    };

    struct __node : __links {
        value_type __value;
        unsigned __priority;
        size_type __size = 1;
    };

public:
    class iterator {
    public:
        using iterator_category = std::bidirectional_iterator_tag;
        using value_type = std::remove_const_t<tree::value_type>;
        using difference_type = std::ptrdiff_t;
        using pointer = tree::value_type*;
        using reference = tree::value_type&;

        iterator(const __links* __at = nullptr) : __at_(const_cast<__links*>(__at)) {}

        reference operator*() const { return static_cast<__node*>(__at_)->__value; }
        pointer operator->() const { return &**this; }
        iterator& operator++() { return __step(1); }
        iterator& operator--() { return __step(0); }
        iterator operator++(signed) { return std::exchange(*this, ++iterator(*this)); }
        iterator operator--(signed) { return std::exchange(*this, --iterator(*this)); }
        bool operator==(const iterator& __other) const { return __at_ == __other.__at_; }
        bool operator!=(const iterator& __other) const { return __at_ != __other.__at_; }

    private:
        friend tree;

        iterator& __step(bool __side) {
            if (__at_->__child[__side] != nullptr) {
                __at_ = __furthest(__at_->__child[__side], !__side);
                return *this;
            }
            while (__at_->__parent != nullptr && __at_->__parent->__child[__side] == __at_) {
                __at_ = __at_->__parent;
            }
            __at_ = __at_->__parent == nullptr ? __at_ : __at_->__parent;
            return *this;
        }

        __links* __at_;
    };

    using const_iterator = iterator;
    using point_iterator = iterator;
    using point_const_iterator = iterator;
    using reverse_iterator = std::reverse_iterator<iterator>;

    tree(const _Less& __less = {}) : __less_(__less) {}

    template <class _Iterator>
    tree(_Iterator __first, _Iterator __last) {
        for (; __first != __last; ++__first) {
            insert(*__first);
        }
    }

    tree(const tree& __other) : __less_(__other.__less_) { __set_root(__copy(__other.__root())); }
    ~tree() { clear(); }

    tree& operator=(tree __other) {
        swap(__other);
        return *this;
    }

    size_type size() const { return __size_of(__root()); }
    bool empty() const { return __root() == nullptr; }
    iterator begin() const { return __furthest(&__head_, 0); }
    iterator end() const { return &__head_; }
    reverse_iterator rbegin() const { return reverse_iterator(end()); }
    reverse_iterator rend() const { return reverse_iterator(begin()); }

    iterator lower_bound(const _Key& __key) const {
        return find_by_order(
            __count_while([&](const _Key& __each) { return __less_(__each, __key); }));
    }

    iterator upper_bound(const _Key& __key) const {
        return find_by_order(__count_not_after(__key));
    }

    /// With less_equal, which makes a multiset, this finds nothing. That is so in GCC's too.
    iterator find(const _Key& __key) const {
        const iterator __found = lower_bound(__key);
        return __found == end() || __less_(__key, __key_of(*__found)) ? end() : __found;
    }

    iterator find_by_order(size_type __order) const {
        for (__node* __at = __root(); __at != nullptr;) {
            const size_type __before = __size_of(__at->__child[0]);
            if (__order == __before) {
                return __at;
            }
            __at = __at->__child[__order > __before];
            __order -= __order > __before ? __before + 1 : 0;
        }
        return end();
    }

    size_type order_of_key(const _Key& __key) const {
        return __count_while(
            [&](const _Key& __each) { return !__less_(__key, __each) && __less_(__each, __key); });
    }

    std::pair<iterator, bool> insert(const value_type& __value) {
        const _Key& __key = __key_of(__value);
        if (const iterator __found = find(__key); __found != end()) {
            return {__found, false};
        }
        __seed_ = (__seed_ * 1664525U) + 1013904223U;
        __node* const __added = new __node{{}, __value, __seed_};
        const auto [__left, __right] = __cut(__root(), order_of_key(__key));
        __set_root(__merge(__merge(__left, __added), __right));
        return {__added, true};
    }

    _Mapped& operator[](const _Key& __key) { return insert({__key, _Mapped()}).first->second; }

    iterator erase(iterator __place) {
        if (__place == end()) {
            return __place;
        }
        const iterator __next = std::next(__place);
        __node* const __gone = static_cast<__node*>(__place.__at_);
        __links* __above = __gone->__parent;
        __attach(__above, __above->__child[1] == __gone,
                 __merge(__gone->__child[0], __gone->__child[1]));
        for (; __above != &__head_; __above = __above->__parent) {
            --static_cast<__node*>(__above)->__size;
        }
        delete __gone;
        return __next;
    }

    bool erase(const _Key& __key) {
        const size_type __before = size();
        erase(find(__key));
        return size() < __before;
    }

    void clear() {
        __destroy(__root());
        __set_root(nullptr);
    }

    void swap(tree& __other) {
        __node* const __own = __root();
        __set_root(__other.__root());
        __other.__set_root(__own);
    }

    /// Moves the keys after this one to `__other`, in place of its own.
    void split(const _Key& __key, tree& __other) {
        __other.clear();
        const auto [__left, __right] = __cut(__root(), __count_not_after(__key));
        __set_root(__left);
        __other.__set_root(__right);
    }

    /// All of one tree's keys must come before all of the other's.
    void join(tree& __other) {
        if (!empty() && !__other.empty() &&
            __less_(__key_of(*__other.begin()), __key_of(*begin()))) {
            swap(__other);
        }
        __set_root(__merge(__root(), __other.__root()));
        __other.__set_root(nullptr);
    }

private:
    static const _Key& __key_of(const value_type& __value) {
        if constexpr (__is_set) {
            return __value;
        } else {
            return __value.first;
        }
    }

    static size_type __size_of(const __node* __top) { return __top == nullptr ? 0 : __top->__size; }

    static __links* __furthest(const __links* __from, bool __side) {
        return __from->__child[__side] == nullptr ? const_cast<__links*>(__from)
                                                  : __furthest(__from->__child[__side], __side);
    }

    static void __attach(__links* __above, bool __side, __node* __below) {
        __above->__child[__side] = __below;
        if (__below != nullptr) {
            __below->__parent = __above;
        }
    }

    static __node* __with_child(__node* __above, bool __side, __node* __below) {
        __attach(__above, __side, __below);
        __above->__size = 1 + __size_of(__above->__child[0]) + __size_of(__above->__child[1]);
        return __above;
    }

    static __node* __merge(__node* __left, __node* __right) {
        if (__left == nullptr || __right == nullptr) {
            return __left == nullptr ? __right : __left;
        }
        return __left->__priority > __right->__priority
                   ? __with_child(__left, 1, __merge(__left->__child[1], __right))
                   : __with_child(__right, 0, __merge(__left, __right->__child[0]));
    }

    /// The first `__count` nodes, and the others.
    static std::pair<__node*, __node*> __cut(__node* __top, size_type __count) {
        if (__top == nullptr) {
            return {};
        }
        const size_type __before = __size_of(__top->__child[0]);
        if (__count <= __before) {
            const auto [__left, __right] = __cut(__top->__child[0], __count);
            return {__left, __with_child(__top, 0, __right)};
        }
        const auto [__left, __right] = __cut(__top->__child[1], __count - __before - 1);
        return {__with_child(__top, 1, __left), __right};
    }

    static __node* __copy(const __node* __top) {
        if (__top == nullptr) {
            return nullptr;
        }
        __node* const __made = new __node{{}, __top->__value, __top->__priority};
        return __with_child(__with_child(__made, 0, __copy(__top->__child[0])), 1,
                            __copy(__top->__child[1]));
    }

    static void __destroy(__node* __top) {
        if (__top != nullptr) {
            __destroy(__top->__child[0]);
            __destroy(__top->__child[1]);
            delete __top;
        }
    }

    /// How many keys, from the first, pass the test.
    template <class _Test>
    size_type __count_while(_Test __passes) const {
        size_type __count = 0;
        for (__node* __at = __root(); __at != nullptr;) {
            const bool __has_passed = __passes(__key_of(__at->__value));
            __count += __has_passed ? __size_of(__at->__child[0]) + 1 : 0;
            __at = __at->__child[__has_passed];
        }
        return __count;
    }

    size_type __count_not_after(const _Key& __key) const {
        return __count_while([&](const _Key& __each) { return !__less_(__key, __each); });
    }

    __node* __root() const { return __head_.__child[0]; }
    void __set_root(__node* __top) { __attach(&__head_, 0, __top); }

    __links __head_;
    mutable _Less __less_;
    static inline unsigned __seed_ = 1;
};

template <class _Key, class _Mapped, class _Hash, class _Equal>
using __hash_table =
    std::conditional_t<std::is_same_v<_Mapped, null_type>, std::unordered_set<_Key, _Hash, _Equal>,
                       std::unordered_map<_Key, _Mapped, _Hash, _Equal>>;

template <class _Key, class _Mapped, class _Hash = std::hash<_Key>,
          class _Equal = std::equal_to<_Key>>
struct gp_hash_table : __hash_table<_Key, _Mapped, _Hash, _Equal> {
    using point_iterator = typename __hash_table<_Key, _Mapped, _Hash, _Equal>::iterator;

    gp_hash_table() = default;

    /// Programs give a first size as `table({}, {}, {}, {}, {1 << 16})`.
    gp_hash_table(const _Hash&, const _Equal&, null_type, null_type, size_t) {}
};

template <class _Key, class _Mapped, class _Hash = std::hash<_Key>,
          class _Equal = std::equal_to<_Key>>
using cc_hash_table = gp_hash_table<_Key, _Mapped, _Hash, _Equal>;

}  // namespace __gnu_pbds
