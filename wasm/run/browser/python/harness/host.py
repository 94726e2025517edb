"""What the harness tells the host.

A call ends with a report, at which the host abandons the interpreter and puts its memory back. So
nothing needs to be undone, and no `except` can keep a program going.
"""

import traceback
from json import dumps
from os import O_WRONLY, close, open, write

PROGRAM = "program.py"


def report(kind, **details):
    """Returns only for the kind "stack". runtime.ts lists the kinds."""
    channel = open("/dev/report", O_WRONLY)
    write(channel, dumps({"kind": kind, **details}).encode())
    close(channel)


def lacks(what):
    report("lacks", what=what)


def line_in(frames):
    """The last of the program's own lines."""
    own = [line for frame, line in frames if frame.f_code.co_filename == PROGRAM]
    return own[-1] if own else None


def line_at(frame):
    return line_in(reversed(list(traceback.walk_stack(frame))))
