"""What the harness tells the host.

A call ends with a report, at which the host abandons the interpreter and puts its memory back. So
nothing needs to be undone, and no `except` can keep a program going.
"""

import traceback
from json import dumps
from os import O_WRONLY, close, open, write

PROGRAM = "program.py"
GOING_ON = ("stack", "steps")

before_end = []


def report(kind, **details):
    """Most kinds never return: runtime.ts lists them. Gives False if the host wants no more."""
    while kind not in GOING_ON and before_end:
        before_end.pop()()
    channel = open("/dev/report", O_WRONLY)
    size = write(channel, dumps({"kind": kind, **details}).encode())
    close(channel)
    return size > 0


def lacks(what):
    report("lacks", what=what)


def line_in(frames):
    """The last of the program's own lines."""
    own = [line for frame, line in frames if frame.f_code.co_filename == PROGRAM]
    return own[-1] if own else None


def line_at(frame):
    return line_in(reversed(list(traceback.walk_stack(frame))))
