"""Checks and runs the user's program inside Pyodide."""

from . import wide  # isort: skip

import __future__
import _io
import ast
import atexit
import builtins
import gc
import json
import linecache
import os
import random
import sys
import threading
import traceback
import types
import warnings

from . import meters
from .annotations import EagerAnnotations
from .errors import describe
from .host import PROGRAM, report
from .steps import Recorder
from .system import Clock, flush, recursion, supply_resource

PRELOADED = {
    "copy", "dataclasses", "decimal", "fileinput", "heapq", "queue", "statistics", "string", "typing",
}  # fmt: skip
BUILT_IN_STREAMS = (_io.TextIOWrapper, _io.BufferedWriter, _io.BufferedRandom, *meters.WRITERS)

program = None
main = types.ModuleType("__main__")
thread_errors = []


def imported_by(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def build(settings):
    """Returns if standard input is valid Python. Imports are made now, to spare each run the time."""
    global program
    source = open(0, encoding="utf-8-sig", closefd=False).read()
    warnings.simplefilter("ignore")
    try:
        program = compile(source, PROGRAM, "exec")
    except SyntaxError as error:
        traceback.print_exception(error, limit=0)
        flush(sys.stderr)
        details = {"line": error.lineno, "name": type(error).__name__, "text": error.msg}
        report("error", error=details)

    lines = [line + "\n" for line in source.split("\n")]
    linecache.cache[PROGRAM] = (len(source), None, lines, PROGRAM)
    tree = ast.parse(source)
    if not program.co_flags & __future__.annotations.compiler_flag:
        program = compile(EagerAnnotations().visit(tree), PROGRAM, "exec")
    for name in PRELOADED.intersection(imported_by(tree)):
        __import__(name)

    platform = json.loads(settings)
    os.environ.update(dict.fromkeys(platform["defines"], "true"))
    supply_resource(platform["stackMegabytes"] << 20)
    vars(main).update(wide.builtins_for(tree), __file__=PROGRAM, __builtins__=builtins)

    # From here on, the collector lists only what the program makes, for finalize() to look through.
    gc.freeze()
    gc.freeze = gc.unfreeze = lambda: None


def finalize():
    """Does what the program could notice of Python's own exit, which frees all and takes far longer."""
    atexit._run_exitfuncs()
    flush(sys.stdout)
    flush(sys.stderr)

    objects = gc.get_objects()
    kinds = {kind for kind in set(map(type, objects)) if hasattr(kind, "__del__")}
    mortal = [each for each in objects if type(each) in kinds]
    streams = [each for each in mortal if type(each) in BUILT_IN_STREAMS]
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__

    for stream in streams:
        flush(stream)
    # Python's own files stay open, since a __del__ may still write to them.
    for each in mortal:
        if type(each).__module__ not in ("_io", meters.__name__):
            try:
                each.__del__()
            except (Exception, SystemExit):
                pass
    for stream in streams:
        flush(stream)


def status_of(code):
    if code is None or isinstance(code, int):
        return (code or 0) % 256
    print(code, file=sys.stderr)
    return 1


def leave(status):
    report("exit", status=status, error=next(iter(thread_errors), None))


def note_thread_error(failure):
    """It ends only its thread, and leaves the exit status alone."""
    if not isinstance(failure.exc_value, SystemExit):
        thread_errors.append(describe(failure.exc_value))


def run(settings):
    options = json.loads(settings)
    if "record" in options:
        Recorder(program, vars(main), options["record"]).start()
    text = {"encoding": "utf-8", "errors": "surrogateescape", "newline": "\n", "closefd": False}
    sys.argv = [PROGRAM, *options["args"]]
    sys.stdin = sys.__stdin__ = open(0, **text)
    sys.stdout = sys.__stdout__ = open(1, "w", **text)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    sys.modules["__main__"] = main
    random.seed()
    Clock(options["seconds"], options["slowdown"])
    recursion.count_from(sys._getframe())

    status = 0
    try:
        exec(program, vars(main))
    except SystemExit as request:
        status = status_of(request.code)
    except BaseException as error:
        sys.setrecursionlimit(1000)
        flush(sys.stdout)
        report("error", error=describe(error))

    finalize()
    leave(status)


os._exit = leave
threading.excepthook = note_thread_error

# A judge has no JavaScript, and memory taken there would escape the limit.
for bridge in ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core"):
    for loaded in [name for name in sys.modules if name.partition(".")[0] == bridge]:
        sys.modules[loaded] = None
    sys.modules[bridge] = None
