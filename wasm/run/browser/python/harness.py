"""Checks and runs the user's program inside Pyodide.

Each call ends by writing its result to /dev/report, at which the host abandons the interpreter and
puts its memory back. So nothing here needs to be undone, and no `except` can keep a program going.
"""

import _thread
import ast
import atexit
import builtins
import errno
import json
import linecache
import os
import signal
import sys
import traceback
import types
import warnings
import weakref

NAME = "program.py"
PRELOADED = {
    "array", "bisect", "collections", "copy", "dataclasses", "decimal", "fileinput", "fractions",
    "functools", "heapq", "itertools", "math", "operator", "queue", "random", "re", "statistics",
    "string", "threading", "typing",
}  # fmt: skip
INSTALLED_ON_SOME_JUDGES = {"numpy", "scipy", "sympy", "networkx", "numba", "sortedcontainers"}

program = None
lines = []
opened = weakref.WeakSet()


def report(kind, line=None, name="", text="", *, dumps=json.dumps, write=os.write, open=os.open):
    # The defaults hold the real functions, whatever the program has done to their modules.
    result = dumps({"kind": kind, "line": line, "name": name, "text": text})
    write(open("/dev/report", os.O_WRONLY), result.encode())


def flush(stream):
    try:
        stream.flush()
    except Exception:
        pass


def imported_by(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def build():
    """Returns if standard input is valid Python. Imports are made now, to spare each run the time."""
    global program, lines
    source = open(0, encoding="utf-8-sig", closefd=False).read()
    warnings.simplefilter("ignore")
    try:
        program = compile(source, NAME, "exec")
    except SyntaxError as error:
        traceback.print_exception(error, limit=0)
        flush(sys.stderr)
        report("error", error.lineno, type(error).__name__, error.msg)

    lines = [line + "\n" for line in source.split("\n")]
    linecache.cache[NAME] = (len(source), None, lines, NAME)
    for name in PRELOADED.intersection(imported_by(ast.parse(source))):
        __import__(name)


def line_in(frames):
    own = [line for frame, line in frames if frame.f_code.co_filename == NAME]
    return own[-1] if own else None


def stop_late(_signal, frame):
    flush(sys.stdout)
    report("late", line_in(reversed(list(traceback.walk_stack(frame)))))


def refuse_threads(*_arguments, **_options):
    report("lacks", text="threads")


def lacked_by_browser(error):
    if isinstance(error, ModuleNotFoundError):
        module = (error.name or "").partition(".")[0]
        if module in sys.stdlib_module_names or module in INSTALLED_ON_SOME_JUDGES:
            return f"the module {module}"
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return "a service of the operating system"
    return None


def index_fault(error):
    """Gives "index 5 is outside a, which has 3 items", if that is known without running any code."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    if frame.filename != NAME or frame.lineno != frame.end_lineno:
        return None
    *_, (live, _line) = traceback.walk_tb(error.__traceback__)
    names = {**live.f_globals, **live.f_locals, "__builtins__": {}}
    plain = (ast.Name, ast.Constant, ast.Subscript, ast.BinOp, ast.UnaryOp)
    try:
        text = lines[frame.lineno - 1].encode()[frame.colno : frame.end_colno]
        node = ast.parse(text, mode="eval").body
        if all(isinstance(part, plain) for part in ast.walk(node) if isinstance(part, ast.expr)):
            name = ast.unparse(node.value)
            size, index = len(eval(name, names)), eval(ast.unparse(node.slice), names)
            if not -size <= index < size:
                return f"index {index} is outside {name}, whose length is {size}"
    except Exception:
        pass
    return None


def report_error(error):
    if lacked := lacked_by_browser(error):
        report("lacks", text=lacked)
    if isinstance(error, RecursionError) and str(error).startswith("Stack overflow"):
        report("deep")

    sys.setrecursionlimit(1000)
    flush(sys.stdout)
    own_frames = error.__traceback__.tb_next
    traceback.print_exception(type(error), error, own_frames, limit=-20, file=sys.__stderr__)
    flush(sys.__stderr__)
    text = isinstance(error, IndexError) and index_fault(error) or str(error)[:200]
    report("error", line_in(traceback.walk_tb(own_frames)), type(error).__name__, text)


def status_of(code):
    if code is None or isinstance(code, int):
        return (code or 0) % 256
    print(code, file=sys.stderr)
    return 1


def leave(status):
    report("exit", text=str(status))


def run(arguments):
    sys.argv = [NAME, *arguments]
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False, newline="\n")
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = NAME

    status = 0
    try:
        exec(program, vars(main))
    except SystemExit as request:
        status = status_of(request.code)
    except BaseException as error:
        report_error(error)

    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr, *opened):
        flush(stream)
    leave(status)


def open_and_remember(*arguments, real_open=open, **options):
    """Python flushes the files that a program leaves open, so the harness must too."""
    file = real_open(*arguments, **options)
    opened.add(file)
    return file


builtins.open = open_and_remember
os._exit = leave
os.environ["ONLINE_JUDGE"] = "true"
signal.signal(signal.SIGINT, stop_late)
_thread.start_new_thread = _thread.start_joinable_thread = refuse_threads
_thread.stack_size = lambda size=0: 0
sys.modules.pop("threading", None)

# A judge has no JavaScript, and memory taken there would escape the limit.
for bridge in ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core"):
    for loaded in [name for name in sys.modules if name.partition(".")[0] == bridge]:
        sys.modules[loaded] = None
    sys.modules[bridge] = None

# Printing a traceback imports much, which would otherwise be paid for in every run that fails.
try:
    {}[len(NAME)]
except KeyError as sample:
    traceback.format_exception(sample)
