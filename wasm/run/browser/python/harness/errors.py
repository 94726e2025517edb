"""What an uncaught exception means."""

import ast
import errno
import linecache
import re
import sys
import traceback

from .host import PROGRAM, lacks, line_in, report

SYSTEM_SERVICE = "a service of the operating system"
INSTALLED_ON_SOME_JUDGES = {
    "__pypy__", "networkx", "numba", "numpy", "pypyjit", "scipy", "sortedcontainers", "sympy",
}  # fmt: skip


def lacked_by_browser(error):
    if isinstance(error, ModuleNotFoundError):
        module = (error.name or "").partition(".")[0]
        if module in sys.stdlib_module_names or module in INSTALLED_ON_SOME_JUDGES:
            return f"the module {module}"
        # For some services, such as asyncio's loop, Pyodide's library turns to JavaScript.
        if module == "pyodide_js":
            return SYSTEM_SERVICE
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return SYSTEM_SERVICE
    if isinstance(error, OverflowError) and re.search("C (unsigned )?(long$|s?size_t)", str(error)):
        return "a size or a count of over 32 bits"
    return None


def index_fault(error):
    """Gives "index 5 is outside a, which has 3 items", if that is known without running any code."""
    (frame,) = traceback.extract_tb(error.__traceback__, limit=-1)
    if frame.filename != PROGRAM or frame.lineno != frame.end_lineno:
        return None
    *_, (live, _line) = traceback.walk_tb(error.__traceback__)
    names = {**live.f_globals, **live.f_locals, "__builtins__": {}}
    plain = (ast.Name, ast.Constant, ast.Subscript, ast.BinOp, ast.UnaryOp)
    try:
        text = linecache.getline(PROGRAM, frame.lineno).encode()[frame.colno : frame.end_colno]
        node = ast.parse(text, mode="eval").body
        if all(isinstance(part, plain) for part in ast.walk(node) if isinstance(part, ast.expr)):
            name = ast.unparse(node.value)
            size, index = len(eval(name, names)), eval(ast.unparse(node.slice), names)
            if not -size <= index < size:
                return f"index {index} is outside {name}, whose length is {size}"
    except Exception:
        pass
    return None


def describe(error):
    """Prints the traceback too. If the program is not to blame, this ends the run."""
    if lacked := lacked_by_browser(error):
        lacks(lacked)
    if isinstance(error, RecursionError) and str(error).startswith("Stack overflow"):
        report("deep")

    own_frames = error.__traceback__.tb_next
    traceback.print_exception(type(error), error, own_frames, limit=-20, file=sys.__stderr__)
    name = type(error).__name__
    # With 64 bits, the length in [0] * 10**10 is a valid size, but too much memory.
    if isinstance(error, OverflowError) and "index-sized" in str(error):
        name = "MemoryError"
    text = isinstance(error, IndexError) and index_fault(error) or str(error)[:200]
    return {"line": line_in(traceback.walk_tb(own_frames)), "name": name, "text": text}


# Printing a traceback imports much, which would otherwise be paid for in every run that fails.
try:
    {}[len(PROGRAM)]
except KeyError as sample:
    traceback.format_exception(sample)
