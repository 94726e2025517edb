// More members of libc++'s __hash_table, which make it grow, and so iterate, as GCC's does.
//
// Both keep all their nodes in one list, and a bucket points at the node before its first.
// __node_insert_multi_perform links a node after another or, given none, at the head of the list.

__next_pointer& __bucket_of(size_t __hash) {
    return __bucket_list_[std::__constrain_hash(__hash, bucket_count())];
}

/// Each node in turn goes to the front of its bucket. Where keys may repeat, neighbours that stay
/// in one bucket keep their order.
void __relink(size_type __count, bool __is_unique) {
    __pointer_allocator& __allocator = __bucket_list_.get_deleter().__alloc();
    __bucket_list_.reset(__pointer_alloc_traits::allocate(__allocator, __count));
    __bucket_list_.get_deleter().size() = __count;

    __next_pointer __previous = nullptr;
    for (__next_pointer __rest = __detach(); __rest != nullptr;) {
        const __next_pointer __moved = __rest;
        __rest = __rest->__next_;
        const __next_pointer& __bucket = __bucket_of(__moved->__hash());
        const bool __follows =
            !__is_unique && __previous && &__bucket_of(__previous->__hash()) == &__bucket;
        __node_insert_multi_perform(__moved->__upcast(), __follows ? __previous : __bucket);
        __previous = __moved;
    }
}

/// Leaves room for one more item. A table that was made with 0 buckets stays without any.
void __resize(size_type __least, bool __is_unique) {
    const size_type __needed = std::ceil(double(size() + 1) / max_load_factor());
    const size_type __count = __gcc::__bucket_count_for(std::max(__least, __needed));
    if (__count != bucket_count() && __least + bucket_count() > 0) {
        __relink(__count, __is_unique);
    }
}

/// A full table at least doubles. Its first buckets are for 11 items or more.
void __make_room(size_type __more, bool __is_unique) {
    const size_type __count = bucket_count();
    if (size() + __more > double(__count) * max_load_factor()) {
        const double __items = std::max<size_type>(size() + __more, __count == 0 ? 11 : 0);
        __resize(std::max<size_type>((__items / max_load_factor()) + 1, 2 * __count), __is_unique);
    }
}

/// For a table that is about to be given its whole content.
void __fit(size_type __items, bool __is_unique) {
    if (__items > std::max<size_type>(bucket_count(), 1) * max_load_factor()) {
        clear();
        __resize(std::ceil(__items / max_load_factor()), __is_unique);
    }
}

/// A range that can be read only once counts as one item.
template <class _Iterator>
static size_type __length(_Iterator __first, _Iterator __last) {
    if constexpr (__has_forward_iterator_category<_Iterator>::value) {
        return std::distance(__first, __last);
    }
    return __first == __last ? 0 : 1;
}

/// Makes room for one more item with a key that may repeat, and gives the node that it will follow.
/// It goes before its equals or, among 20 strings or fewer, after the first of them.
__next_pointer __place_for(size_t __hash, const value_type& __item) {
    if (is_same_v<key_type, string> && size() <= 20) {
        if (const iterator __equal = find(__item); __equal != end()) {
            __make_room(1, false);
            return __equal.__node_;
        }
    }
    __make_room(1, false);
    __next_pointer __before = __bucket_of(__hash);
    const __next_pointer __equal = find(__item).__node_;
    while (__equal != nullptr && __before->__next_ != __equal) {
        __before = __before->__next_;
    }
    return __before;
}

/// It goes after the hint, if that is its equal.
iterator __insert_near(const_iterator __hint, __node_pointer __added) {
    if (__hint == end() || !key_eq()(*__hint, __added->__get_value())) {
        return __node_insert_multi(__added);
    }
    __make_room(1, false);
    __added->__hash_ = __hint.__node_->__hash();
    __node_insert_multi_perform(__added, __hint.__node_);
    return iterator(__added->__ptr());
}

/// A copy has the same buckets and the same order.
void __copy_items(const __hash_table& __other) {
    clear();
    if (bucket_count() != __other.bucket_count()) {
        __relink(__other.bucket_count(), true);
    }

    __next_pointer __tail = __p1_.first().__ptr();
    for (const value_type& __item : __other) {
        const __node_pointer __copy = __construct_node(_NodeTypes::__get_value(__item)).release();
        if (__bucket_of(__copy->__hash()) == nullptr) {
            __bucket_of(__copy->__hash()) = __tail;
        }
        __node_insert_multi_perform(__copy, __tail);
        __tail = __copy->__ptr();
    }
}
