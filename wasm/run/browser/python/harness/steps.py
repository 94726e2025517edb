"""Tells the host of each line, call and return of the program. python/steps.ts lists the events."""

import ast
import inspect
import linecache
import sys
import types

from . import host, meters
from .system import recursion
from .values import Reader, is_shown

TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events
# How many events are sent together. The host must soon learn of kept steps, to say when it is full.
BATCH = {"kept": 24, "counted": 2000}
# The recorder's own calls must not count against the program's limit.
OWN_CALLS = 60
MODULE = "<module>"
NOT_WRITTEN_OUT = ("<genexpr>", "__annotate__")


def functions_in(code):
    """The body of a class or a generator expression is part of the step that runs it."""
    is_function = code.co_flags & inspect.CO_OPTIMIZED and code.co_name not in NOT_WRITTEN_OUT
    if is_function or code.co_name == MODULE:
        yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from functions_in(constant)


def head_of(code):
    name = "" if code.co_name == MODULE else code.co_name.strip("<>")
    parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return {"name": name, "line": code.co_firstlineno, "parameters": parameters}


class Outline:
    """What the source says of its names and its loops."""

    def __init__(self):
        source = "".join(linecache.getlines(host.PROGRAM))
        nodes = list(ast.walk(ast.parse(source)))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        targets = [node.target for node in nodes if isinstance(node, ast.comprehension)]
        passing = {getattr(part, "id", "") for target in targets for part in ast.walk(target)}
        loops = [node for node in nodes if isinstance(node, (ast.For, ast.While))]

        self.has_own_eq = "__eq__" in source
        self.assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        self.one_line_loops = {loop.lineno for loop in loops if loop.lineno == loop.body[0].lineno}
        self.used_on = {}
        for name in names:
            if name.id not in passing:
                self.used_on.setdefault(name.lineno, set()).add(name.id)


class Call:
    def __init__(self, frame):
        self.frame = frame
        self.line = 0
        self.sent = {}


class Recorder:
    def __init__(self, program, scope, settings):
        self.codes = list(functions_in(program))
        # A code object's own hash is slow.
        self.indexes = {id(code): index for index, code in enumerate(self.codes)}
        self.scope = scope
        self.settings = settings
        self.outline = Outline()
        self.reader = Reader(settings["kept"], self.outline.has_own_eq)
        self.events = []
        self.stack = []
        self.globals = Call(None)
        self.to_skip = settings["skip"]
        self.is_full = False

    def start(self):
        lines = {line for code in self.codes for _start, _end, line in code.co_lines() if line}
        self.events.append(["outline", sorted(lines), list(map(head_of, self.codes))])
        meters.install(self.events.append)
        host.before_end.append(self.finish)
        recursion.spare = OWN_CALLS

        handlers = {
            EVENTS.PY_START: self.on_start,
            EVENTS.PY_RESUME: self.on_resume,
            EVENTS.LINE: self.on_line,
            EVENTS.JUMP: self.on_jump,
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_YIELD: self.on_yield,
        }
        exceptional = {EVENTS.PY_THROW: self.on_resume, EVENTS.PY_UNWIND: self.on_unwind}
        sys.monitoring.use_tool_id(TOOL, "steps")
        for event, handler in {**handlers, **exceptional}.items():
            sys.monitoring.register_callback(TOOL, event, handler)
        sys.monitoring.set_events(TOOL, sum(exceptional))
        for code in self.codes:
            sys.monitoring.set_local_events(TOOL, code, sum(handlers))

    def on_start(self, code, _offset):
        if len(self.stack) >= recursion.limit:
            raise RecursionError("maximum recursion depth exceeded")
        self.enter(code, sys._getframe(1), None)

    def on_resume(self, code, *_details):
        if id(code) in self.indexes:
            frame = sys._getframe(1)
            self.enter(code, frame, frame.f_lineno)

    def on_line(self, _code, line):
        self.end_step(line)
        self.stack[-1].line = line

    def on_jump(self, _code, source, target):
        line = self.stack[-1].line
        if target > source or line not in self.outline.one_line_loops:
            return sys.monitoring.DISABLE
        self.end_step(line)

    def on_return(self, _code, _offset, value):
        is_told = self.is_keeping() and value is not None
        returned = self.reader.variable(value) if is_told else None
        self.leave(["leave", "returns", returned])

    def on_yield(self, *_details):
        self.leave(["leave", "waits", None])

    def on_unwind(self, *_details):
        if self.stack and self.stack[-1].frame is sys._getframe(1):
            self.leave(["leave", "throws", None])

    def enter(self, code, frame, resumed_at):
        self.end_step(["enter", self.indexes[id(code)], resumed_at])
        self.stack.append(Call(frame))

    def leave(self, event):
        self.end_step(event)
        self.stack.pop()

    def is_keeping(self):
        return self.to_skip <= 0 and not self.is_full

    def end_step(self, event):
        is_keeping = self.is_keeping()
        if is_keeping:
            self.note_variables()
        self.to_skip -= 1
        self.events.append(event)
        if len(self.events) >= BATCH["kept" if is_keeping else "counted"]:
            self.send()

    def finish(self):
        if self.is_keeping():
            self.note_variables()
        self.send()

    def send(self):
        events = self.events[:]
        self.events.clear()
        self.is_full = not host.report("steps", events=events)

    def note_variables(self):
        self.reader.begin_step()
        assigned = self.outline.assigned
        own = {name: value for name, value in self.scope.items() if name in assigned}
        self.note(0, self.globals, own)

        depths = range(1, len(self.stack) + 1)
        ends = self.settings["callsRead"]
        for depth in {*depths[: ends["outermost"]], *depths[-ends["innermost"] :]}:
            call = self.stack[depth - 1]
            code = call.frame.f_code
            if code.co_name != MODULE:
                used = self.outline.used_on.get(call.line, set()).intersection(code.co_varnames)
                self.note(depth, call, dict(call.frame.f_locals), used)

    def note(self, depth, call, variables, used=()):
        """A local variable that has no value is listed while a line uses it."""
        read = self.reader.variable
        values = {name: read(value) for name, value in variables.items() if is_shown(value)}
        values.update({name: None for name in used if name not in variables})
        if values != call.sent:
            changed = [each for each in values.items() if call.sent.get(each[0], ()) != each[1]]
            self.events.append(["variables", depth, list(values), changed])
            call.sent = values
