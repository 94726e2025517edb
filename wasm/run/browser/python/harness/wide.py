"""Makes this 32-bit Python answer as a judge's 64-bit one does. objects.c does so for hashes."""

import gc

# What was filed before objects.c changed the hashes must be filed again, before anything looks for it.
for table in gc.get_objects():
    if type(table) in (dict, set) and any(isinstance(key, (tuple, int, float)) for key in table):
        entries = list(table.items() if type(table) is dict else table)
        table.clear()
        table.update(entries)

import array
import ast
import bisect
import fractions
import functools
import itertools
import random
import re
import struct
import sys

NARROW_MAX = sys.maxsize
hash_in_64_bits = vars(sys).pop("hash_in_64_bits")


def wide_len(items):
    if type(items) is range:
        return max(0, -((items.start - items.stop) // items.step))
    return len(items)


def wide_hash(value):
    # An object that stands for a value must be filed under that value's own hash.
    if sys._getframe(1).f_code.co_name == "__hash__":
        return hash(value)
    return hash_in_64_bits(value)


def builtins_for(tree):
    """These are slower than the real ones, so a program gets them only if it may need them."""

    def calls(node, name):
        return isinstance(node, ast.Call) and getattr(node.func, "id", None) == name

    nodes = list(ast.walk(tree))
    assigned = [node for node in nodes if isinstance(node, ast.Assign) and calls(node.value, "range")]
    ranges = {ast.unparse(target) for node in assigned for target in node.targets}
    measured = [value for node in nodes if calls(node, "len") for value in node.args]

    given = {}
    if any(calls(value, "range") or getattr(value, "id", None) in ranges for value in measured):
        given["len"] = wide_len
    if any(isinstance(node, ast.Name) and node.id == "hash" for node in nodes):
        given["hash"] = wide_hash
    return given


def narrowed(count):
    """No run lasts long enough to tell a count of 2**31 from a greater one."""
    return min(count, NARROW_MAX) if isinstance(count, int) else count


def with_narrowed_counts(function):
    """For a function whose first argument, which repeat() names `object`, is no count."""

    def call(*values, **named):
        named = {name: value if name == "object" else narrowed(value) for name, value in named.items()}
        return function(*values[:1], *map(narrowed, values[1:]), **named)

    return call


def with_wide_bounds(search, goes_after_equals):
    """A binary search over range(10**18) has indexes that the C version cannot hold."""

    def call(a, x, lo=0, hi=None, *, key=None):
        try:
            return search(a, x, lo, hi, key=key)
        except OverflowError:
            hi = wide_len(a) if hi is None else hi
        while lo < hi:
            middle = (lo + hi) // 2
            item = a[middle] if key is None else key(a[middle])
            is_before = not x < item if goes_after_equals else item < x
            lo, hi = (middle + 1, hi) if is_before else (lo, middle)
        return lo

    return call


class ArrayType(type):
    """Slices and sums of an array are of the real type, and must still count as arrays."""

    def __instancecheck__(cls, value):
        return isinstance(value, array.ArrayType) if cls is Array else super().__instancecheck__(value)


class Array(array.array, metaclass=ArrayType):
    def __new__(cls, typecode, *items):
        made = array.ArrayType if cls is Array else cls
        return array.ArrayType.__new__(made, {"l": "q", "L": "Q"}.get(typecode, typecode), *items)


def with_wide_format(function):
    """Only in the native layout do long, size_t and pointers depend on the machine."""
    wider = str.maketrans("lLnNP", "qQqQQ")

    def call(format, *others, **named):
        if isinstance(format, str) and not re.match("[=<>!]", format):
            format = format.translate(wider)
        return function(format, *others, **named)

    return call


def hash_of_fraction(numerator, denominator, usual=fractions._hash_algorithm):
    return hash(numerator) if denominator == 1 else usual(numerator, denominator)


sys.maxsize = 2**63 - 1
random.len = wide_len
array.array = Array
bisect.bisect_left = with_wide_bounds(bisect.bisect_left, goes_after_equals=False)
bisect.bisect = bisect.bisect_right = with_wide_bounds(bisect.bisect_right, goes_after_equals=True)
itertools.islice = with_narrowed_counts(itertools.islice)
itertools.repeat = with_narrowed_counts(itertools.repeat)
functools._lru_cache_wrapper = with_narrowed_counts(functools._lru_cache_wrapper)
for name in ("Struct", "calcsize", "iter_unpack", "pack", "pack_into", "unpack", "unpack_from"):
    setattr(struct, name, with_wide_format(getattr(struct, name)))

# Its long and its pointers have 32 bits, whatever is said here.
sys.modules["ctypes"] = None

# The usual algorithm takes hash() of an integer to be its remainder.
fractions.hash = lambda number: number % sys.hash_info.modulus
fractions._hash_algorithm = hash_of_fraction
