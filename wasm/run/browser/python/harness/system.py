"""What a judge's operating system gives a program: time, limits and a thread with a large stack."""

import _thread
import math
import os
import signal
import sys
import threading
import time
import traceback
import types

from .host import PROGRAM, lacks, line_at, report

SIDE_BY_SIDE = "threads that run side by side"
UNLIMITED = -1
REAL_PLATFORM = sys.platform


class Clock:
    """The run's time is the judge's limit, stretched. Sleep is no slower here, so it counts more."""

    def __init__(self, seconds, slowdown):
        self.deadline = time.monotonic() + seconds
        self.slowdown = slowdown
        self.real_sleep, time.sleep = time.sleep, self.sleep
        signal.signal(signal.SIGINT, lambda _signal, frame: self.stop(frame))
        signal.alarm = signal.setitimer = lambda *_: lacks("a timer signal")

    def sleep(self, seconds):
        if time.monotonic() + seconds * self.slowdown > self.deadline:
            self.stop(sys._getframe())
        self.real_sleep(seconds)
        self.deadline -= seconds * (self.slowdown - 1)

    def stop(self, frame):
        # At a judge, the main thread would have gone on, and might have freed or outlived this one.
        if threads.is_in_helper():
            lacks(SIDE_BY_SIDE)
        flush(sys.stdout)
        report("stopped", line=line_at(frame))


def flush(stream):
    try:
        stream.flush()
    except Exception:
        pass


class RecursionLimit:
    """Leaves out the frames below the program's, which a judge does not have."""

    set_real = staticmethod(sys.setrecursionlimit)

    def __init__(self):
        self.limit = sys.getrecursionlimit()
        self.below = 0
        self.spare = 0
        sys.getrecursionlimit = lambda: self.limit
        sys.setrecursionlimit = self.set

    def set(self, limit):
        # This refuses what a judge refuses, such as 1e6 and 10**10.
        self.set_real(limit)
        self.set_real(min(limit + self.below + self.spare, 2**31 - 1))
        self.limit = limit

    def count_from(self, frame):
        self.below = sum(1 for _ in traceback.walk_stack(frame))
        self.set(self.limit)


recursion = RecursionLimit()


class EndedThread:
    def join(self, _timeout=None):
        pass

    def is_done(self):
        return True


class Lock:
    """A real lock that is taken would block where no signal reaches it."""

    def __init__(self):
        self.real = _thread.allocate_lock()
        self.release = self.real.release

    def __getattr__(self, name):
        return getattr(self.real, name)

    def acquire(self, blocking=True, timeout=-1):
        if self.real.acquire(False):
            return True
        return blocking and threads.wait(None if timeout < 0 else timeout)

    __enter__ = acquire

    def __exit__(self, *_error):
        self.release()


class Threads:
    """A thread runs to its end when it is started, which suits one that is there for its stack."""

    def __init__(self):
        self.started = 0
        self.running = [threading.get_ident()]
        self.stack_bytes = 0
        threading.get_ident = lambda: self.running[-1]
        threading.stack_size = _thread.stack_size = self.stack_size
        threading.Lock = Lock
        threading._ThreadHandle = EndedThread
        threading._start_joinable_thread = self.start
        threading.Condition.wait = lambda _condition, timeout=None: self.wait(timeout)
        _thread.start_new_thread = _thread.start_joinable_thread = self.refuse
        # Without its C part, every kind of queue waits through a Condition.
        sys.modules["_queue"] = None

    def stack_size(self, size=0):
        previous, self.stack_bytes = self.stack_bytes, size.__index__()
        return previous

    def start(self, function, **_options):
        report("stack", bytes=self.stack_bytes)
        below = recursion.below
        recursion.count_from(sys._getframe())
        self.started += 1
        self.running.append(self.running[0] + self.started)
        function()
        self.running.pop()
        recursion.below = below
        recursion.set(recursion.limit)

    def is_in_helper(self):
        """Whether a thread is running that was not started just for its larger stack."""
        is_for_stack = self.stack_bytes > 0 and not threading.current_thread().daemon
        return len(self.running) > 1 and not is_for_stack

    def wait(self, timeout):
        if len(self.running) > 1:
            self.refuse()
        # Every other thread has ended, so nothing will cut the wait short.
        time.sleep(math.inf if timeout is None else max(timeout, 0))
        return False

    def refuse(self, *_arguments, **_options):
        lacks(SIDE_BY_SIDE)


def supply_resource(stack_bytes):
    """The module `resource`, in which only the stack's limit has an effect."""
    resource = sys.modules["resource"] = types.ModuleType("resource")
    names = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS".split()
    vars(resource).update({f"RLIMIT_{name}": number for number, name in enumerate(names)})
    limits = [(UNLIMITED, UNLIMITED)] * len(names)
    limits[resource.RLIMIT_STACK] = (stack_bytes, UNLIMITED)

    def setrlimit(kind, pair):
        soft, hard = (limit.__index__() for limit in pair)
        if hard != UNLIMITED and not 0 <= soft <= hard:
            raise ValueError("current limit exceeds maximum limit")
        limits[kind] = (soft, hard)
        if kind == resource.RLIMIT_STACK:
            report("stack", bytes=sys.maxsize if soft < 0 else soft)

    def missing(name):
        if name.startswith("_"):
            raise AttributeError(name)
        lacks(f"resource.{name}")

    resource.RLIM_INFINITY = UNLIMITED
    resource.error = OSError
    resource.getrlimit = limits.__getitem__
    resource.setrlimit = setrlimit
    resource.__getattr__ = missing


def platform_for_caller(name):
    """A program may read a file unless it is on Linux. Python's own library must know the truth."""
    if name != "platform":
        raise AttributeError(f"module 'sys' has no attribute '{name}'")
    return "linux" if sys._getframe(1).f_code.co_filename == PROGRAM else REAL_PLATFORM


threads = Threads()

del sys.platform
sys.__getattr__ = platform_for_caller
os.uname = lambda: os.uname_result(("Linux", "judge", "", "", "x86_64"))
