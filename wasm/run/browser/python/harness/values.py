"""A variable's value, as judge/steps/value.ts has it. None of the program's own code is called."""

import array
import collections
import numbers
import operator
from itertools import islice
from json.encoder import encode_basestring

SCALARS = {int, float, bool, type(None)}
ATOMS = {*SCALARS, str}
LISTS = (list, bytearray, array.array)
KINDS = {tuple: "tuple", set: "set", frozenset: "set", collections.deque: "list"}
DATA = (str, *LISTS, *KINDS, dict, bytes, range, numbers.Number)
# Python refuses to write a number of some thousand digits.
MOST_BITS = 1000
TOO_DEEP = "…"


def is_programs(kind):
    return kind.__module__ == "__main__"


def is_shown(value):
    """Functions, modules, files and iterators are not."""
    return type(value) in SCALARS or isinstance(value, DATA) or is_programs(type(value))


def fields_of(instance):
    def read(name):
        try:
            return [object.__getattribute__(instance, name)]
        except AttributeError:
            return []

    names = getattr(type(instance), "__slots__", ())
    slots = {name: value for name in names for value in read(name)}
    return slots or next(iter(read("__dict__")), {})


def copy_of(items, depth=3):
    if depth > 0 and type(items) is list and items and type(items[-1]) in LISTS:
        return [copy_of(item, depth - 1) for item in items]
    return items[:] if type(items) in LISTS else items


def is_identical(one, other):
    """Unlike ==, it calls no __eq__. It is several times slower."""
    if one is other or type(one) is not type(other):
        return one is other
    if type(one) is not list:
        return type(one) in (*LISTS, *ATOMS) and one == other
    if len(one) != len(other):
        return False
    return all(map(operator.is_, one, other)) or all(map(is_identical, one, other))


def is_fixed(value):
    """True if it can never change."""
    if type(value) is tuple:
        return len(value) <= 4 and ATOMS.issuperset(map(type, value))
    return type(value) in ATOMS


class ShortGroup(collections.namedtuple("ShortGroup", "kind items value")):
    def is_still(self, items):
        is_alike = type(items) is self.kind and len(items) == len(self.items)
        return is_alike and all(map(operator.is_, items, self.items))


class LongList:
    """Knows which items of one long list have changed last."""

    # Comparing a stretch at a time is far quicker than item by item.
    STRETCH = 512

    def __init__(self, items, most, is_same):
        self.items = items
        self.most = most
        self.is_same = is_same
        self.start_over()

    def start_over(self):
        like_the_last = self.items[-1:] * len(self.items)
        self.touched = self.differences_from(like_the_last)[: self.most]
        self.copy = copy_of(self.items)

    def differences_from(self, other):
        """Gives up once it has more than are kept."""
        found = list(range(len(other), len(self.items))[: self.most + 1])
        for start in range(0, min(len(self.items), len(other)), self.STRETCH):
            new, old = self.items[start : start + self.STRETCH], other[start : start + self.STRETCH]
            if not self.is_same(new, old):
                pairs = enumerate(zip(new, old), start)
                found += [index for index, pair in pairs if not self.is_same(*pair)]
            if len(found) > self.most:
                break
        return found

    def update(self):
        if self.is_same(self.items, self.copy):
            return
        changed = self.differences_from(self.copy)
        if len(changed) > self.most:
            return self.start_over()
        del self.copy[len(self.items) :]
        for index in sorted(changed):
            self.copy[index : index + 1] = copy_of(self.items[index : index + 1])
        earlier = [index for index in self.touched if index not in changed]
        self.touched = (earlier + changed)[-self.most :]


class Reader:
    def __init__(self, kept, has_own_eq):
        """steps/excerpts.ts says what is kept."""
        self.kept = kept
        self.is_same = is_identical if has_own_eq else operator.eq
        self.cells = 0
        # By id, what is known of the lists that this step has read, and that the last one had.
        self.known = {}
        self.earlier = {}

    def begin_step(self):
        self.earlier, self.known = self.known, {}

    def known_of(self, items, kind):
        known = self.known.get(id(items)) or self.earlier.get(id(items))
        return known if type(known) is kind else None

    def variable(self, value):
        self.cells = self.kept["cells"]
        try:
            return self.value(value, 0)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            return "(cannot be read)"

    def value(self, value, depth):
        kind = type(value)
        if kind in (list, tuple, set) and len(value) <= self.kept["items"] and depth <= 1:
            return self.short_group(value, depth + 1)
        if isinstance(value, (str, bytes)):
            return self.text(value)
        if kind is int and value.bit_length() > MOST_BITS:
            return f"(a number of {value.bit_length()} bits)"
        if kind in SCALARS or kind is range:
            return repr(value)
        if kind is not list and isinstance(value, numbers.Number) and not is_programs(kind):
            return str(value)
        if depth > self.kept["depth"]:
            return TOO_DEEP
        return self.group(value, depth + 1) if is_shown(value) else f"<{kind.__name__}>"

    def text(self, text):
        start = text[: self.kept["characters"]]
        written = encode_basestring(start) if isinstance(text, str) else repr(start)
        return written if len(start) == len(text) else f"{written}… ({len(text)} characters)"

    def short_group(self, items, depth):
        """Most steps leave most lists alone, which is far quicker to check than to read them."""
        known = self.known_of(items, ShortGroup)
        if known and known.is_still(items) and self.cells >= len(items):
            self.cells -= len(items)
        else:
            known = ShortGroup(type(items), tuple(items), self.group(items, depth))
            if self.cells <= 0 or not all(map(is_fixed, items)):
                return known.value
        self.known[id(items)] = known
        return known.value

    def group(self, value, depth):
        most = self.kept["items"]
        if type(value) in LISTS and len(value) > most:
            indexes = self.shown_indexes(value)
            shown = [value[index] for index in indexes]
            return self.items("list", len(value), shown, depth, indexes)

        # The base's own methods are used, since a class of the program's may have replaced them.
        if isinstance(value, dict):
            base = collections.OrderedDict if isinstance(value, collections.OrderedDict) else dict
            pairs = list(islice(base.items(value), most))
            keys = [self.key(key) for key, _item in pairs]
            shown = [item for _key, item in pairs]
            return self.items("map", dict.__len__(value), shown, depth, keys)
        for base in (*LISTS, *KINDS):
            if isinstance(value, base):
                first = list(islice(base.__iter__(value), most))
                return self.items(KINDS.get(base, "list"), base.__len__(value), first, depth)

        fields = fields_of(value)
        return self.items("record", len(fields), list(fields.values()), depth, list(fields))

    def items(self, kind, size, items, depth, keys=None):
        items = items[: max(0, self.cells)]
        self.cells -= len(items)
        values = self.flat(items) or [self.value(item, depth) for item in items]
        group = {"kind": kind, "size": size, "items": values}
        return group if keys is None else {**group, "keys": list(map(str, keys[: len(items)]))}

    def flat(self, items):
        """Writes short numbers, or short texts, all at once. Gives None for anything else."""
        kinds = set(map(type, items))
        if kinds == {str} and max(map(len, items)) <= self.kept["characters"]:
            return list(map(encode_basestring, items))
        if kinds and kinds <= {int, bool} and max(map(int.bit_length, items)) <= MOST_BITS:
            return list(map(repr, items))
        return None

    def key(self, key):
        if isinstance(key, tuple):
            return f"({', '.join(map(self.key, key))})"
        written = self.value(key, self.kept["depth"])
        return written if isinstance(written, str) else f"<{type(key).__name__}>"

    def shown_indexes(self, items):
        known = self.known_of(items, LongList)
        long_list = known or LongList(items, self.kept["items"], self.is_same)
        self.known[id(items)] = long_list
        long_list.update()
        indexes = {*range(self.kept["head"]), *long_list.touched, len(items) - 1}
        return sorted(index for index in indexes if index < len(items))
